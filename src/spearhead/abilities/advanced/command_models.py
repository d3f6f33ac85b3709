"""Champions, standard bearers and musicians. A model is one by having that name."""

from spearhead.abilities import YOURS, Passive, add, includes, kw, stats

COMMAND_MODELS = (
    Passive(kw.CHAMPION, add(YOURS, stats.CHAMPION_ATTACKS, 1)),
    Passive(kw.STANDARD_BEARER, add(YOURS & includes(kw.STANDARD_BEARER), stats.CONTROL_SCORE, 1)),
    Passive(kw.MUSICIAN, add(YOURS & includes(kw.MUSICIAN), stats.RALLY_DICE, 1)),
)

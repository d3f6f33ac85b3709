"""Champions, standard bearers and musicians. A model is one by having that name."""

from spearhead.abilities import FRIENDLY, Passive, add, includes, kw, stats

COMMAND_MODELS = (
    Passive(kw.CHAMPION, add(FRIENDLY, stats.CHAMPION_ATTACKS, 1)),
    Passive(
        kw.STANDARD_BEARER, add(FRIENDLY & includes(kw.STANDARD_BEARER), stats.CONTROL_SCORE, 1)
    ),
    Passive(kw.MUSICIAN, add(FRIENDLY & includes(kw.MUSICIAN), stats.RALLY_DICE, 1)),
)

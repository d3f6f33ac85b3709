"""The twelve battle tactics, each with its command."""

from spearhead.abilities import (
    A_GENERAL,
    ANY_COMBAT_PHASE,
    ANY_HERO_PHASE,
    ANY_MOVEMENT_PHASE,
    CAVALRY,
    CONTROLLED,
    D3,
    D6,
    DECLARED_TARGET,
    DECLARER,
    ENEMY,
    ENEMY_CHARGE_PHASE,
    ENEMY_HERO_PHASE,
    ENEMY_MOVEMENT_PHASE,
    ENEMY_TERRITORY,
    EVERY_UNIT,
    FLIPPED,
    FOUGHT,
    FRIENDLY,
    FRIENDLY_TERRITORY,
    HERO,
    INFANTRY,
    IS_DESTROYED,
    NOT_IN_COMBAT,
    OBJECTIVE,
    REPLACEABLE,
    SLAIN_MODELS,
    STARTING_MODELS,
    TARGET,
    THIS,
    UNIT,
    Ability,
    Afterwards,
    Deeds,
    Did,
    Every,
    Heal,
    MortalDamage,
    Move,
    On,
    Pick,
    Replace,
    Reroll,
    ReturnModels,
    Successes,
    UseAbility,
    add,
    beyond,
    can_use,
    cap,
    contested_by,
    count,
    flag,
    for_that_ability,
    hit_only_on,
    kw,
    opponent_declares,
    retreats_unharmed,
    stats,
    this_phase,
    this_turn,
    visible_within,
    ward,
    wholly_inside,
    within,
    you_declare,
)
from spearhead.battlepacks.words import ENEMY_EDGE, LARGE_TERRAIN, SHORT_EDGE, controlling
from spearhead.engine.cards import Tactic

_ATTACKED = Pick(FRIENDLY & DECLARED_TARGET)
_ENEMIES_LOST = Deeds(Did.DESTROYED, to=ENEMY)
_FRIENDS_LOST = Deeds(Did.DESTROYED, to=FRIENDLY)

WAR_OF_ATTRITION = Tactic(
    "War of Attrition",
    _ENEMIES_LOST > _FRIENDS_LOST,
    Ability(
        "Stand Guard",
        ENEMY_HERO_PHASE,
        declare=Pick(FRIENDLY),
        effect=this_turn(flag(TARGET, stats.STRIKE_FIRST)),
    ),
)
RAID = Tactic(
    "Raid",
    FRIENDLY.is_(wholly_inside(ENEMY_TERRITORY) & NOT_IN_COMBAT),
    Ability(
        "Steel Defence",
        opponent_declares(kw.ATTACK),
        declare=_ATTACKED,
        effect=this_phase(cap(UNIT, stats.REND, 0, against=TARGET)),
    ),
)
TAKE_THE_FLANKS = Tactic(
    "Take the Flanks",
    Every(SHORT_EDGE, within(3, FRIENDLY)),
    Ability(
        "Redeploy",
        ENEMY_MOVEMENT_PHASE,
        by=FRIENDLY,
        when=NOT_IN_COMBAT,
        effect=Move(THIS, D6, avoids_combat=True),
        keywords=(kw.MOVE, kw.RUN),
    ),
)
TAKE_WITHOUT_WARNING = Tactic(
    "Take Without Warning",
    OBJECTIVE.is_(FLIPPED & ~contested_by(UNIT & FOUGHT)),
    Ability(
        "Fight to the Last",
        opponent_declares(kw.ATTACK),
        declare=_ATTACKED,
        effect=this_phase(ward(TARGET, 5)),
    ),
)
HOLD_GROUND = Tactic(
    "Hold Ground",
    Every(LARGE_TERRAIN & wholly_inside(FRIENDLY_TERRITORY), CONTROLLED),
    Ability(
        "Rise to the Challenge", ANY_COMBAT_PHASE, declare=Pick(FRIENDLY & HERO), effect=Heal(D6)
    ),
)
CUT_OFF_THE_HEAD = Tactic(
    "Cut Off the Head",
    (EVERY_UNIT & ENEMY & A_GENERAL).is_(IS_DESTROYED) & (_ENEMIES_LOST >= 1),
    Ability(
        "Counter-charge",
        ENEMY_CHARGE_PHASE,
        declare=Pick(FRIENDLY & can_use(kw.CHARGE)),
        effect=UseAbility(kw.CHARGE, TARGET, must=True),
    ),
)
THE_IGNAX_DAIS = Tactic(
    "The Ignax Dais",
    controlling("Ignax"),
    Ability("Forward to Victory", you_declare(kw.CHARGE), effect=Reroll()),
)
THE_BEHEMAT_DAIS = Tactic(
    "The Behemat Dais",
    controlling("Behemat"),
    Ability(
        "Scroll of Arcane Bolt",
        ANY_HERO_PHASE,
        by=FRIENDLY & HERO,
        declare=Pick(ENEMY & visible_within(12)),
        effect=On(2, MortalDamage(D3)),
    ),
)
THE_DRACOTHION_DAIS = Tactic(
    "The Dracothion Dais",
    controlling("Dracothion"),
    Ability(
        "Go to Ground",
        opponent_declares(kw.SHOOT),
        declare=_ATTACKED,
        effect=(
            this_phase(hit_only_on(UNIT, 6, against=TARGET)),
            this_turn(flag(TARGET, stats.STRIKE_LAST)),
        ),
    ),
)
RAZE = Tactic(
    "Raze",
    FRIENDLY.is_(within(3, ENEMY_EDGE)),
    Ability(
        "Inspiring Presence",
        ANY_HERO_PHASE,
        declare=Pick(FRIENDLY & HERO),
        effect=this_turn(add(TARGET, stats.CONTROL_SCORE, D6)),
    ),
)
ATTACK_ON_TWO_FRONTS = Tactic(
    "Attack on Two Fronts",
    count(OBJECTIVE & FLIPPED) >= 2,
    Ability(
        "Call Reinforcements",
        ANY_MOVEMENT_PHASE,
        declare=Pick(REPLACEABLE & (INFANTRY | CAVALRY) & (STARTING_MODELS >= 5)),
        effect=Replace(TARGET, beyond(6), models=D3),
    ),
)
DO_NOT_WAVER = Tactic(
    "Do Not Waver",
    FRIENDLY.is_(FOUGHT) & _FRIENDS_LOST.equals(0),
    Ability(
        "Fall Back and Rally",
        you_declare(kw.RETREAT),
        effect=(
            for_that_ability(retreats_unharmed(DECLARER)),
            Afterwards(ReturnModels(Successes(SLAIN_MODELS(DECLARER), 5), DECLARER)),
        ),
    ),
)

TACTICS = (
    WAR_OF_ATTRITION,
    RAID,
    TAKE_THE_FLANKS,
    TAKE_WITHOUT_WARNING,
    HOLD_GROUND,
    CUT_OFF_THE_HEAD,
    THE_IGNAX_DAIS,
    THE_BEHEMAT_DAIS,
    THE_DRACOTHION_DAIS,
    RAZE,
    ATTACK_ON_TWO_FRONTS,
    DO_NOT_WAVER,
)

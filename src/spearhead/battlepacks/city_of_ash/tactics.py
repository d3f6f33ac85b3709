"""The twelve battle tactics, each with its command."""

from spearhead.abilities import (
    ALLIED, ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, ANY_HERO_PHASE, CENTRE, CHARGED, CONTROLLED, D3, D6,
    END_OF_ANY_TURN, ENEMY, ENEMY_CONTROLLED, ENEMY_MOVEMENT_PHASE, ENEMY_TERRITORY, EVERY_UNIT,
    IN_COMBAT, IT, MELEE, NOT_IN_COMBAT, RELIC, SUBJECT, THAT_OTHER, THIS, UNIT, Ability,
    Afterwards, Clear, Every, Gain, Mark, MortalDamage, Move, Passive, Pick, Said, SoleTargetOf,
    Span, Tactic, Told, add, at, can_charge, count, dice_showing, flag, gets, in_combat_with,
    inside, picked, some, stats, this_turn, whenever, within,
)  # fmt: skip
from spearhead.battlepacks.city_of_ash.relics import MoveRelic
from spearhead.battlepacks.shared_cards import (
    CUT_OFF_THE_HEAD, GRIND_THEM_TO_DUST, ON_BOTH_FLANKS, RAIDING, RAZING, REDEPLOY, controlling,
    last_gasp,
)  # fmt: skip

_PARRYING = whenever(
    stats.SAVE.after,
    THIS,
    Afterwards(MortalDamage(dice_showing(5, 6), THAT_OTHER)),
    weapons=MELEE,
    when=dice_showing(5, 6) >= 1,
)

PREPARED_RIPOSTE = Ability(
    "Prepared Riposte",
    ENEMY_MOVEMENT_PHASE,
    declare=Pick(ALLIED),
    effect=this_turn(flag(IT, stats.STRIKE_FIRST, when=in_combat_with(ENEMY & CHARGED))),
)
MOTIVATED_BY_GREED = Ability(
    "Motivated by Greed",
    ANY_HERO_PHASE,
    declare=Pick(ALLIED & within(6, RELIC)),
    effect=gets(D6, stats.CONTROL_SCORE, Span.UNTIL_YOUR_TURN),
)
RIGGED_EXPLOSIONS = Ability(
    "Rigged Explosions",
    END_OF_ANY_TURN,
    declare=Pick(RELIC),
    effect=MortalDamage(D3, UNIT & within(3, IT)),
)
RACE_FOR_THE_LOOT = Ability(
    "Race for the Loot",
    ANY_CHARGE_PHASE,
    declare=Pick(RELIC),
    effect=this_turn(can_charge(ALLIED, picked("that relic"))),
)
SLIP_AWAY = Ability(
    "Slip Away",
    ANY_COMBAT_PHASE,
    declare=Pick(ALLIED & IN_COMBAT),
    effect=Told('it can move up to 5", and must end out of combat', Move(IT, 5, NOT_IN_COMBAT)),
)
COVETOUS_FRENZY = Ability(
    "Covetous Frenzy",
    ANY_COMBAT_PHASE,
    declare=Pick(RELIC),
    effect=this_turn(add(ALLIED & within(3, IT), stats.HIT, 1)),
)
GO_DOWN_FIGHTING = Ability(
    "Go Down Fighting",
    ANY_HERO_PHASE,
    by=ALLIED,
    effect=Told(
        "this turn, each of its unmodified saves of 5+ in melee deals the attacker 1 "
        "mortal damage, once that fight is over",
        this_turn(_PARRYING),
    ),
)
FOOLS_GOLD = Ability("Fool's Gold", END_OF_ANY_TURN, declare=Pick(RELIC), effect=MoveRelic())


_ITS_ENEMY = ALLIED & SUBJECT.is_(ENEMY) | ENEMY & SUBJECT.is_(ALLIED)
GUARDED = Mark("guarded the loot", 1, Span.TURN, shared=True, internal=True)
LOOT_GUARDS = Passive(
    "Loot Guards",
    whenever(
        stats.DESTROYED,
        UNIT,
        Gain(GUARDED, to=THAT_OTHER),
        against=_ITS_ENEMY & within(3, RELIC),
        quiet=True,
    ),
    at(stats.TURN_BEGAN, Clear(GUARDED), quiet=True),
    told="For Protect the Loot, a unit is marked for the turn if it destroys an enemy unit while "
    'within 3" of a relic.',
)

RELIC_TAKEN = Said(
    "you control a relic within enemy territory", RELIC.is_(CONTROLLED & inside(ENEMY_TERRITORY))
)
MURDEROUS = Said(
    "2 allied units aimed all their melee attacks at the same unit this turn",
    some(EVERY_UNIT & SoleTargetOf(ALLIED, 2, ranged=False)),
)
LOOT_PROTECTED = Said(
    'an allied unit within 3" of a relic destroyed an enemy unit this turn',
    (EVERY_UNIT & ALLIED).is_(GUARDED.marked),
)
CENTRE_HELD = Said(
    '2 allied units are within 3" of the centre of the battlefield',
    count(ALLIED & within(3, CENTRE)) >= 2,
)
RICHER = Said(
    "you control more relics than your opponent",
    count(RELIC & CONTROLLED) > count(RELIC & ENEMY_CONTROLLED),
)

TACTICS = (
    Tactic("Take What's Theirs", RELIC_TAKEN, PREPARED_RIPOSTE),
    Tactic("Pitiless Murder", MURDEROUS, MOTIVATED_BY_GREED),
    Tactic("Take the Flanks", ON_BOTH_FLANKS, RIGGED_EXPLOSIONS),
    CUT_OFF_THE_HEAD,
    Tactic("Raid", RAIDING, RACE_FOR_THE_LOOT),
    Tactic("Protect the Loot", LOOT_PROTECTED, last_gasp("Last-ditch Effort")),
    Tactic("Hold the Centre", CENTRE_HELD, SLIP_AWAY),
    Tactic("Raze", RAZING, COVETOUS_FRENZY),
    Tactic("Dais of the Comet", controlling("Twin-Tailed Comet"), GO_DOWN_FIGHTING),
    Tactic("Dais of the Hammer", controlling("Ghal Maraz"), FOOLS_GOLD),
    Tactic("Comb the Area", Every(ALLIED, within(3, RELIC)), REDEPLOY),
    Tactic("Material Gains", RICHER, GRIND_THEM_TO_DUST),
)

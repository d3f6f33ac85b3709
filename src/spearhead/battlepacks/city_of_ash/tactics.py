"""The twelve battle tactics, each with its command."""

from typing import Any

from spearhead.abilities import (
    ALLIED,
    ANY_CHARGE_PHASE,
    ANY_COMBAT_PHASE,
    ANY_HERO_PHASE,
    CHARGED,
    CONTROLLED,
    D3,
    D6,
    END_OF_ANY_TURN,
    ENEMY,
    ENEMY_CONTROLLED,
    ENEMY_MOVEMENT_PHASE,
    ENEMY_TERRITORY,
    EVERY_UNIT,
    IN_COMBAT,
    MELEE,
    NOT_IN_COMBAT,
    THAT_OTHER,
    THIS,
    UNIT,
    Ability,
    Afterwards,
    Clear,
    Deeds,
    Did,
    Every,
    Fact,
    Gain,
    Mark,
    MortalDamage,
    Move,
    Pick,
    Span,
    add,
    at,
    count,
    dice_showing,
    flag,
    in_combat_with,
    inside,
    stats,
    this_turn,
    whenever,
    within,
)
from spearhead.abilities.modifiers import modifier
from spearhead.abilities.selectors import The
from spearhead.battlepacks.city_of_ash.relics import A_RELIC, MoveRelic
from spearhead.battlepacks.shared_cards import (
    CUT_OFF_THE_HEAD,
    GRIND_THEM_TO_DUST,
    ON_BOTH_FLANKS,
    RAIDING,
    RAZING,
    REDEPLOY,
    last_gasp,
)
from spearhead.battlepacks.wording import IT, Said, Told, ToldPassive, gets
from spearhead.battlepacks.words import controlling
from spearhead.engine.battlefield import Area
from spearhead.engine.cards import Tactic
from spearhead.engine.context import Context
from spearhead.engine.language import Computed
from spearhead.engine.modifiers import Op
from spearhead.engine.unit import Unit
from spearhead.geometry import Circle, Shape


class _TargetShapes(Computed):
    def value(self, context: Context, it: Any) -> list[Shape]:
        return [thing.shape for thing in context.picked()]

    def describe(self, it: str = "it") -> str:
        return "that relic"


_CHARGING_THE_RELIC = modifier(
    ALLIED,
    stats.CHARGE_ENDS,
    Op.GRANT,
    _TargetShapes(),
    '{who} can end a charge within ½" of that relic, in place of an enemy',
    {},
)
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
    declare=Pick(ALLIED & within(6, A_RELIC)),
    effect=gets(D6, stats.CONTROL_SCORE, Span.UNTIL_YOUR_TURN),
)
RIGGED_EXPLOSIONS = Ability(
    "Rigged Explosions",
    END_OF_ANY_TURN,
    declare=Pick(A_RELIC),
    effect=MortalDamage(D3, UNIT & within(3, IT)),
)
RACE_FOR_THE_LOOT = Ability(
    "Race for the Loot",
    ANY_CHARGE_PHASE,
    declare=Pick(A_RELIC),
    effect=this_turn(_CHARGING_THE_RELIC),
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
    declare=Pick(A_RELIC),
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
FOOLS_GOLD = Ability("Fool's Gold", END_OF_ANY_TURN, declare=Pick(A_RELIC), effect=MoveRelic())


def _ganged_up(context: Context, it: Any) -> bool:
    targets: dict[int | None, list[int | None]] = {}
    for deed in Deeds(Did.TARGETED, by=ALLIED, ranged=False).matching(context):
        targets.setdefault(deed.unit, []).append(deed.other)
    sole = [aimed[0] for aimed in targets.values() if len(set(aimed)) == 1]
    return len(set(sole)) < len(sole)


def _is_foe_of_subject(context: Context, unit: Unit) -> bool:
    return context.subject is not None and unit.side != context.subject.side


def _centre(context: Context) -> Area:
    field = context.state.battlefield
    return Area("point/centre", "centre", Circle(field.width / 2, field.height / 2, 0.0))


GUARDED = Mark("guarded the loot", 1, Span.TURN, shared=True)
LOOT_GUARDS = ToldPassive(
    "Loot Guards",
    "For Protect the Loot, a unit is marked for the turn if it destroys an enemy unit while "
    'within 3" of a relic.',
    whenever(
        stats.DESTROYED,
        UNIT,
        Gain(GUARDED, to=THAT_OTHER),
        against=UNIT & Fact("{it} is its enemy", _is_foe_of_subject) & within(3, A_RELIC),
        quiet=True,
    ),
    at(stats.TURN_BEGAN, Clear(GUARDED), quiet=True),
)

RELIC_TAKEN = Said(
    "you control a relic within enemy territory", A_RELIC.is_(CONTROLLED & inside(ENEMY_TERRITORY))
)
MURDEROUS = Fact(
    "2 allied units aimed all their melee attacks at the same unit this turn", _ganged_up
)
LOOT_PROTECTED = Said(
    'an allied unit within 3" of a relic destroyed an enemy unit this turn',
    (EVERY_UNIT & ALLIED).is_(GUARDED.marked),
)
CENTRE_HELD = Said(
    '2 allied units are within 3" of the centre of the battlefield',
    count(ALLIED & within(3, The("the centre", _centre))) >= 2,
)
RICHER = Said(
    "you control more relics than your opponent",
    count(A_RELIC & CONTROLLED) > count(A_RELIC & ENEMY_CONTROLLED),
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
    Tactic("Comb the Area", Every(ALLIED, within(3, A_RELIC)), REDEPLOY),
    Tactic("Material Gains", RICHER, GRIND_THEM_TO_DUST),
)

"""The twists of the Shattered Crossroads and of the Ashen Bastion."""

from spearhead.abilities import (
    ALLIED,
    CONTROLLED,
    EDGE,
    ENEMY,
    NOT_IN_COMBAT,
    OBJECTIVE,
    TARGET,
    UNIT,
    Clear,
    Fact,
    Gain,
    If,
    Mark,
    May,
    Move,
    On,
    Pick,
    Span,
    add,
    after_running,
    beyond,
    kw,
    only_if,
    some,
    stats,
    this_round,
    wholly_inside,
    within,
)
from spearhead.abilities.selectors import Noun, Things
from spearhead.battlepacks.boards import Piece
from spearhead.battlepacks.city_of_ash.relics import (
    A_RELIC,
    BARREL,
    BARRICADE,
    CALTROPS,
    CRATE,
    MANHOLE,
    PlaceRelic,
)
from spearhead.battlepacks.terrain_placement import near
from spearhead.battlepacks.twist_words import (
    ENEMY_RUIN_HELD,
    HUNTED,
    PRIZED,
    PRIZES_HELD,
    QUARRY_DESTROYED,
    Opponent,
    arming,
    bears,
    each_player,
    favoured,
    marking,
    underdog,
)
from spearhead.battlepacks.wording import IT, Said, Told, called, control_capped, gets, one_for_each
from spearhead.battlepacks.words import THERE_IS_AN_UNDERDOG, controlling
from spearhead.engine.battlefield import Area, Terrain
from spearhead.engine.cards import Twist
from spearhead.engine.context import Context
from spearhead.engine.language import Condition, Step
from spearhead.engine.unit import Unit

OBSTRUCTED = Mark("obstructed", 1, Span.ROUND)


def _roads(context: Context) -> list[Area]:
    """The Junction counts as road."""
    field = context.state.battlefield
    return [*field.areas, *(place for place in field.objectives if place.name == "Junction")]


def _was_not_yours(context: Context, relic: Terrain) -> bool:
    return context.state.control_at_start.get(relic.key) != context.side


def _began_as_theirs(context: Context, relic: Terrain) -> bool:
    return relic.placed_by == 1 - context.side


def _has_company(context: Context, unit: Unit) -> bool:
    friends = (friend.shape for friend in context.state.on_table(unit.side) if friend is not unit)
    return near(unit.shape, friends, 3)


def _found(relic: Piece) -> Step:
    return favoured(PlaceRelic(relic))


def _disputed(things: Things, mark: Mark) -> tuple[Step, Step]:
    """Each player marks one of the things, and the underdog may try to undo the other's pick."""
    others = called(f"different {things.phrase('').strip()}", things & ~bears(mark))
    again = Opponent(If(some(others), Pick(others), Clear(mark), Gain(mark, to=TARGET)))
    dispute = Told("roll a D6, and on a 3+ make the opponent pick another", On(3, again))
    return each_player(marking(things, mark)), underdog(Told(f"can {dispute.text}", May(dispute)))


def _rush(ends: Condition | None) -> tuple[Step, Step]:
    return Pick(ALLIED & NOT_IN_COMBAT, 2, up_to=True), Move(TARGET, 3, ends)


_ADRENALINE = Told(
    'each player, the underdog first, can move up to 2 of their units that are not in combat 3". '
    "Only an underdog's units can end in combat",
    If(
        THERE_IS_AN_UNDERDOG,
        underdog(*_rush(None), Opponent(*_rush(NOT_IN_COMBAT))),
        otherwise=each_player(*_rush(NOT_IN_COMBAT)),
    ),
)
_ON_THE_ROADS = UNIT & Said("{it} is wholly on the roads", wholly_inside(Noun("road", _roads)))
_STOCKPILED = one_for_each(
    "relic that you gained control of this turn",
    A_RELIC & CONTROLLED & Fact("{it} was not yours", _was_not_yours),
)

CROSSROADS = (
    Twist(
        "Assassinate",
        (_found(MANHOLE), each_player(marking(ENEMY, HUNTED))),
        at_round_end=QUARRY_DESTROYED,
    ),
    Twist("Aggressive Valuation", _disputed(ALLIED, HUNTED), at_round_end=QUARRY_DESTROYED),
    Twist("Stockpiling Drive", _found(BARRICADE), each_turn=_STOCKPILED),
    Twist("Crux Point", _found(CALTROPS), each_turn=only_if(1, controlling("Junction"))),
    Twist("Adrenaline Rush", _ADRENALINE),
    Twist(
        "Rapid Manoeuvres",
        (
            this_round(after_running(_ON_THE_ROADS, kw.CHARGE)),
            arming(kw.ANTI_CHARGE),
        ),
    ),
)

_CURSE = each_player(Pick(ENEMY & within(3, A_RELIC)), control_capped(IT, Span.ROUND))
_OBSTRUCTING = Told(
    "can obstruct one battlefield edge", Pick(EDGE, up_to=True), Gain(OBSTRUCTED, to=TARGET)
)
_EXITS = one_for_each(
    'unobstructed edge with no enemy unit within 3"', EDGE & ~bears(OBSTRUCTED) & beyond(3)
)
_IN_COMPANY = UNIT & Fact('{it} is within 3" of another of its side', _has_company)
_PLUNDERED = Said(
    "you control the relic that your opponent placed before the battle",
    A_RELIC.is_(CONTROLLED & Fact("{it} began as theirs", _began_as_theirs)),
)

BASTION = (
    Twist("Staging Posts", _disputed(OBJECTIVE, PRIZED), each_turn=PRIZES_HELD),
    Twist("Cursed Treasure", (_found(CALTROPS), _CURSE)),
    Twist("Equivalent Escalades", _found(BARREL), each_turn=ENEMY_RUIN_HELD),
    Twist("A Timely Exit", underdog(_OBSTRUCTING), each_turn=_EXITS),
    Twist("Got Your Back", (_found(CRATE), this_round(add(_IN_COMPANY, stats.SAVE, 1)))),
    Twist(
        "We'll Have That!",
        underdog(Pick(ALLIED), gets(2, stats.CHARGE_ROLL, Span.ROUND)),
        each_turn=only_if(1, _PLUNDERED),
    ),
)

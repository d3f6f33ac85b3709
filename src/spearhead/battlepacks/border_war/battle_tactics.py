"""The six battle tactics of the Advanced Rules, and Tactical Gambit."""

from dataclasses import dataclass
from typing import Any

from spearhead.abilities import (
    CONTROLLED,
    DESTROYED_THIS_TURN,
    ENEMY_TERRITORY,
    EVERY_UNIT,
    FLIPPED,
    FOUGHT,
    FRIENDLY,
    FRIENDLY_TERRITORY,
    NOT_IN_COMBAT,
    OBJECTIVE,
    ONCE_PER_ROUND,
    SET_UP_THIS_TURN,
    START_OF_YOUR_TURN,
    Ability,
    Deeds,
    Did,
    Every,
    Fact,
    Mark,
    OneOf,
    Option,
    Pick,
    Span,
    count,
    inside,
    some,
    wholly_inside,
    within,
)
from spearhead.abilities.advanced.deployment import ANY_TERRAIN, regiment_of
from spearhead.abilities.selectors import Noun, The
from spearhead.battlepacks.words import SHORT_EDGE
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Area, Objective
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Condition, Selector, Step
from spearhead.engine.unit import Unit
from spearhead.geometry import Circle

POINTS = 4

_GOAL = Mark("goal of the battle tactic", 1, Span.TURN)


@dataclass(frozen=True, eq=False)
class Attempt(Step):
    """Take on a battle tactic for this turn. It `needs` something, often of a `goal` picked now."""

    name: str
    needs: Condition
    goal: Selector | None = None

    @property
    def attempting(self) -> Mark:
        return Mark(f"attempting {self.name}", 1, Span.TURN)

    def is_fresh(self, context: Context, it: Any) -> bool:
        return self.name not in context.state.players[context.player].did

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        self.attempting.write(battle, use, None, 1)
        state, player = battle.state, battle.state.players[use.player]
        state.players[use.player] = player._replace(did=player.did | {self.name: state.clock})
        for goal in use.picked():
            _GOAL.write(battle, use, goal, 1)
        return done()

    def describe(self) -> str:
        return f"score {POINTS} VP as your turn ends if {self.needs.says('it')}"

    def as_option(self) -> Option:
        fresh = Fact("you have not attempted it", self.is_fresh)
        if self.goal is None:
            return Option(self.name, self, when=fresh)
        return Option(self.name, Pick(self.goal), self, when=fresh & some(self.goal))


def _entourage(context: Context) -> list[Unit]:
    state = context.state
    generals = (unit for unit in state.units if unit.general and unit.side != context.side)
    return [unit for general in generals for unit in regiment_of(state, general) if unit.alive]


def _centre(context: Context) -> Area:
    field = context.state.battlefield
    return Area("area/centre", "centre", Circle(field.width / 2, field.height / 2, 0.0))


def _is_gained(context: Context, place: Objective) -> bool:
    state = context.state
    return state.control.get(place.key) == context.side != state.control_at_start.get(place.key)


def _took_double_turn(context: Context, it: Any) -> bool:
    return context.state.seized == context.side


_FEATURE = Noun("terrain feature", ANY_TERRAIN.select)
_GAINED = OBJECTIVE & Fact("{it} was gained by you this turn", _is_gained)
_OUTFLANKING = FRIENDLY & ~wholly_inside(FRIENDLY_TERRITORY) & ~SET_UP_THIS_TURN

BATTLE_TACTICS = (
    Attempt(
        "Seize the Centre",
        count(FRIENDLY & within(3, The("the centre", _centre)) & NOT_IN_COMBAT) >= 2,
    ),
    Attempt("Take the Flanks", Every(SHORT_EDGE, within(6, _OUTFLANKING))),
    Attempt(
        "Do Not Waver",
        (count(FRIENDLY & FOUGHT) >= 2) & Deeds(Did.DESTROYED, to=FRIENDLY).equals(0),
    ),
    Attempt("Attack on Two Fronts", (count(_GAINED) >= 2) & OBJECTIVE.is_(FLIPPED)),
    Attempt(
        "Slay the Entourage",
        (EVERY_UNIT & _GOAL.marked).is_(DESTROYED_THIS_TURN),
        Noun("unit of the enemy general's regiment", _entourage),
    ),
    Attempt(
        "Take Their Land",
        (_FEATURE & _GOAL.marked).is_(CONTROLLED),
        _FEATURE & inside(ENEMY_TERRITORY) & ~inside(FRIENDLY_TERRITORY),
    ),
)

TACTICAL_GAMBIT = Ability(
    "Tactical Gambit",
    START_OF_YOUR_TURN,
    ONCE_PER_ROUND,
    when=~Fact("you have chosen to take two turns in a row", _took_double_turn),
    effect=OneOf(*(tactic.as_option() for tactic in BATTLE_TACTICS)),
)


def completed(context: Context) -> list[tuple[str, int]]:
    attempts = (tactic for tactic in BATTLE_TACTICS if tactic.attempting.read(context))
    return [(tactic.name, POINTS) for tactic in attempts if tactic.needs.holds(context, None)]

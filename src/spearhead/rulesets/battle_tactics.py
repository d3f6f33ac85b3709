"""The six battle tactics of the Advanced Rules, and Tactical Gambit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from spearhead.abilities import (
    A_GENERAL, ANY_TERRAIN, CENTRE, CONTROLLED, DESTROYED_THIS_TURN, ENEMY, ENEMY_TERRITORY,
    EVERY_UNIT, FLIPPED, FOUGHT, FRIENDLY, FRIENDLY_TERRITORY, GAINED, MODELS, NOT_IN_COMBAT,
    OBJECTIVE, ONCE_PER_ROUND, SET_UP_THIS_TURN, SHORT_EDGE, START_OF_YOUR_TURN,
    YOU_SEIZED_THE_INITIATIVE, Ability, Deeds, Did, Every, Mark, OneOf, Option, Pick, Span, called,
    count, inside, only_if, some, wholly_inside, within,
)  # fmt: skip
from spearhead.abilities.advanced.regiments import RegimentOf
from spearhead.abilities.marks import KeepsMarks
from spearhead.abilities.wording import the
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battleplan import Score
from spearhead.engine.context import Context, Use
from spearhead.engine.grammar import HAS_DONE, Claim, Clause, sentence
from spearhead.engine.language import Condition, Selector, Step
from spearhead.engine.terms import Name, Term

POINTS = 4

_GOAL = Mark("goal of the battle tactic", 1, Span.TURN)


@dataclass(frozen=True)
class Attempted(Condition):
    name: str

    def holds(self, context: Context, it: Any) -> bool:
        return self.name in context.state.players[context.player].did

    def claim(self) -> Claim:
        return Clause(HAS_DONE, "attempted it", "you", plural=True)


@dataclass(frozen=True)
class Attempt(KeepsMarks, Step):
    """Take on a battle tactic for this turn. It `needs` something, often of a `goal` picked now."""

    name: str
    needs: Condition
    goal: Selector | None = None

    @cached_property
    def attempting(self) -> Mark:
        return Mark(f"attempting {self.name}", 1, Span.TURN, told=sentence(self.describe()))

    def binds(self) -> Mapping[Name, Term | None]:
        return {_GOAL.binding: None}

    def keeps(self) -> tuple[Mark]:
        return (self.attempting,)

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
        fresh = ~Attempted(self.name)
        if self.goal is None:
            return Option(self.name, self, when=fresh)
        return Option(self.name, Pick(self.goal), self, when=fresh & some(self.goal))


_FEATURE = called("terrain feature", ANY_TERRAIN)
_ENTOURAGE = called(
    "unit",
    RegimentOf(EVERY_UNIT & ENEMY & A_GENERAL) & (MODELS >= 1),
    "of the enemy general's regiment",
)
_GAINED = OBJECTIVE & GAINED
_OUTFLANKING = FRIENDLY & ~wholly_inside(FRIENDLY_TERRITORY) & ~SET_UP_THIS_TURN

BATTLE_TACTICS = (
    Attempt(
        "Seize the Centre",
        count(FRIENDLY & within(3, CENTRE) & NOT_IN_COMBAT) >= 2,
    ),
    Attempt("Take the Flanks", Every(SHORT_EDGE, within(6, _OUTFLANKING))),
    Attempt(
        "Do Not Waver",
        (count(FRIENDLY & FOUGHT) >= 2) & Deeds(Did.DESTROYED, to=FRIENDLY).equals(0),
    ),
    Attempt("Attack on Two Fronts", (count(_GAINED) >= 2) & OBJECTIVE.is_(FLIPPED)),
    Attempt(
        "Slay the Entourage",
        the("that unit", EVERY_UNIT & _GOAL.marked).is_(DESTROYED_THIS_TURN),
        _ENTOURAGE,
    ),
    Attempt(
        "Take Their Land",
        the("that terrain feature", _FEATURE & _GOAL.marked).is_(CONTROLLED),
        _FEATURE & inside(ENEMY_TERRITORY) & ~inside(FRIENDLY_TERRITORY),
    ),
)

_OPTIONS = [tactic.as_option() for tactic in BATTLE_TACTICS]
TACTICAL_GAMBIT = Ability(
    "Tactical Gambit",
    START_OF_YOUR_TURN,
    ONCE_PER_ROUND,
    when=~YOU_SEIZED_THE_INITIATIVE,
    effect=OneOf(*_OPTIONS),
    told="Unless you chose to take two turns in a row, pick a battle tactic that you have not "
    "attempted." + "".join(f"\n{option.name}: {sentence(option.inner)}" for option in _OPTIONS),
)


SCORING = tuple(
    Score(tactic.name, only_if(POINTS, tactic.attempting.held & tactic.needs))
    for tactic in BATTLE_TACTICS
)

"""Watches a battle choice by choice, and adds up what a player would call blunders."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from spearhead.abilities.picks import Pick
from spearhead.agents.estimates.futility import is_futile, is_futile_pick, is_scarce
from spearhead.agents.estimates.ratings import rating
from spearhead.analysis.arena import pairings
from spearhead.analysis.blunders.aftermath import Spent, came_to_nothing
from spearhead.analysis.seeds import battle_seed
from spearhead.analysis.simulation import Fixture, Outcome, play
from spearhead.engine import events
from spearhead.engine import keywords as kw
from spearhead.engine.ability import Origin
from spearhead.engine.decisions import (
    PASS,
    Choice,
    ChooseAbility,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    MoveKind,
    Offer,
)
from spearhead.engine.unit import Status
from spearhead.game import Game
from spearhead.rules.availability import is_compulsory

_COUNTS = (
    "retreats",
    "fatal_retreats",
    "generals",
    "generals_lost_in_round_1",
    "charges_that_reached",
    "charges_declined",
    "charges_made",
    "gun_line_charges",
    "scarce_uses",
)
_NAMED = ("futile", "came_to_nothing", "futile_but_free")


@dataclass
class Blunders:
    """One battle's counts, and for each kind of wasted use, how many there were of each ability.

    A scarce use is one of a command or a once-per-battle ability. It is `futile` if it could change
    nothing, and `came_to_nothing` if it did change nothing, whether by bad luck or bad judgement.
    `futile_but_free` has the futile uses of all other abilities.
    """

    counts: Counter[str] = field(default_factory=Counter)
    futile: Counter[str] = field(default_factory=Counter)
    came_to_nothing: Counter[str] = field(default_factory=Counter)
    futile_but_free: Counter[str] = field(default_factory=Counter)


class Onlooker:
    """Shown each choice just before it is applied, to a game that keeps its log."""

    def __init__(self) -> None:
        self._found = Blunders()
        self._spent: list[Spent] = []
        self._unjudged: Offer | None = None  # Its picks may yet make it futile.

    def __call__(self, game: Game, choice: Choice) -> None:
        decision = game.decision
        if isinstance(decision, ChooseAbility):
            if choice != PASS:
                self._see_use(game, decision.options[choice])
        elif isinstance(decision, ChooseOne | ChooseMany):
            self._see_pick(decision, (choice,) if isinstance(choice, str) else choice)
        elif isinstance(decision, ChooseMove) and decision.kind is MoveKind.CHARGE:
            reached = choice is not None or decision.any() is not None
            self._found.counts["charges_that_reached"] += reached
            self._found.counts["charges_declined"] += reached and choice is None

    def _see_use(self, game: Game, offer: Offer) -> None:
        scarce = is_scarce(offer.held)
        if is_compulsory(offer) or (offer.held.origin is Origin.UNIVERSAL and not scarce):
            return
        if scarce:
            self._found.counts["scarce_uses"] += 1
            self._spent.append(Spent.of(offer, len(game.log)))
        self._unjudged = offer
        if is_futile(offer):
            self._note_futile(offer)

    def _see_pick(self, decision: ChooseOne | ChooseMany, keys: tuple[str, ...]) -> None:
        offer, context, pick = self._unjudged, decision.context, decision.asker
        if offer and context and context.held is offer.held and isinstance(pick, Pick):
            picked = tuple(key for key in keys if key != PASS)
            if is_futile_pick(context, pick, picked):
                self._note_futile(offer)

    def _note_futile(self, offer: Offer) -> None:
        found, self._unjudged = self._found, None
        (found.futile if is_scarce(offer.held) else found.futile_but_free)[offer.held.name] += 1

    def blunders(self, game: Game) -> Blunders:
        """Call it once, when the game has been played."""
        wasted = (spent for spent in self._spent if came_to_nothing(spent, game.log))
        self._found.came_to_nothing.update(spent.context.held.name for spent in wasted)
        self._found.counts.update(_logged(game))
        return self._found


def _logged(game: Game) -> Counter[str]:
    state, round_number, retreating = game.state, 0, None
    counts = Counter(generals=sum(unit.general and not unit.replacement for unit in state.units))
    for event in game.log:
        match event:
            case events.PhaseBegan():
                round_number = event.round
            case events.Declared(passive=False) if event.ability.name == kw.RETREAT:
                counts["retreats"] += 1
                retreating = event.unit
            case events.Resolved() if event.ability.name == kw.RETREAT:
                retreating = None
            case events.Removed() if event.status == Status.DESTROYED:
                counts["fatal_retreats"] += event.unit == retreating
                general = state.thing(event.unit.key).general
                counts["generals_lost_in_round_1"] += general and round_number == 1
            case events.Moved() if event.kind == MoveKind.CHARGE:
                counts["charges_made"] += 1
                counts["gun_line_charges"] += rating(state.thing(event.unit.key)).gun_line
    return counts


def fixtures(
    agent: str, armies: Sequence[str], games: int, seed: int, battlepack: str
) -> list[Fixture]:
    """The agent against itself, with every army playing about equally often."""
    return [
        Fixture(pairing, (agent, agent), battle_seed(seed, number), battlepack)
        for number, pairing in enumerate(islice(pairings(armies, seed), games))
    ]


def count_blunders(fixture: Fixture) -> tuple[Outcome, Blunders]:
    onlooker = Onlooker()
    game, outcome = play(fixture, log=True, onlooker=onlooker)
    return outcome, onlooker.blunders(game)


def totals(battles: Sequence[Blunders]) -> dict[str, Any]:
    """Every count, and each kind of wasted use by ability, the commonest first."""
    counts = {name: sum(battle.counts[name] for battle in battles) for name in _COUNTS}
    named = {kind: sum((getattr(b, kind) for b in battles), Counter[str]()) for kind in _NAMED}
    ranked = {
        kind: dict(sorted(uses.items(), key=lambda use: (-use[1], use[0])))
        for kind, uses in named.items()
    }
    return {"games": len(battles), **counts, **ranked}

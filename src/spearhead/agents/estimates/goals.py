"""Finds how a card or twist is scored, by trying its own condition on made-up positions."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, cast

from spearhead.abilities.conditions import OfUnit
from spearhead.abilities.deeds import Deeds
from spearhead.abilities.selectors import Units
from spearhead.agents.estimates.ground import Ground
from spearhead.engine import keywords as kw
from spearhead.engine.army import unit as entry_of
from spearhead.engine.cards import Tactic, Twist
from spearhead.engine.declarations import parts_of
from spearhead.engine.state import Did, State
from spearhead.engine.terms import Term
from spearhead.engine.unit import Status, Unit
from spearhead.engine.warscroll import Warscroll
from spearhead.geometry import Group
from spearhead.geometry.memory import remember
from spearhead.geometry.shapes import Point
from spearhead.rules import scoring
from spearhead.rulesets.battle_tactics import BATTLE_TACTICS, TACTICAL_GAMBIT, Attempt

_STAND_IN = entry_of(
    Warscroll("Stand-in", move=6, health=1, save=4, control=1, keywords=(), base=25, weapons=())
)


class Task(IntEnum):
    """Something to do in a turn. To TAKE a site is to hold one that the enemy began it with."""

    STAND = auto()
    FIGHT = auto()
    HOLD = auto()
    TAKE = auto()
    DESTROY = auto()
    BEHEAD = auto()


class Feat(NamedTuple):
    """`at` is the number of the site to hold or take, or of the region to stand in."""

    task: Task
    at: int = 0


Way = tuple[Feat, ...]
"""Feats that together score a card."""


@cache
def as_card(attempt: Attempt) -> Tactic:
    """A battle tactic of Border War, in the form of a card."""
    return Tactic(attempt.name, attempt.needs, TACTICAL_GAMBIT)


def attempts(state: State, side: int) -> list[Tactic]:
    """The battle tactics of Border War that the side is attempting this turn."""
    if not state.plan.matched_play:
        return []
    context = scoring.side_context(state, state.plan.abilities[0], side)
    return [as_card(attempt) for attempt in BATTLE_TACTICS if attempt.attempting.read(context)]


def ways_to_score(
    state: State, ground: Ground, side: int, cards: list[Tactic]
) -> list[tuple[Way, ...]]:
    """For each card, the simplest ways to score it; none if it asks for something unusual."""
    known = cast(dict[Tactic, tuple[Way, ...]], ground.ways[side])
    for card in cards:
        if card not in known:
            found = (
                tuple(way for way in ways if _scores(state, ground, side, card, way))
                for ways in _simplest_first(ground, side)
            )
            known[card] = next(filter(None, found), ())
    return [known[card] for card in cards]


def _simplest_first(ground: Ground, side: int) -> Iterator[list[Way]]:
    objectives = sum(site.objective for site in ground.sites)
    counts = {
        Task.STAND: len(ground.regions[side]),
        Task.HOLD: len(ground.sites),
        Task.TAKE: objectives,
    }
    for size in (1, 2):
        for task in Task:
            feats = [Feat(task, at) for at in range(counts.get(task, 1))]
            yield list(combinations(feats, size))


def _scores(state: State, ground: Ground, side: int, card: Tactic, way: Way) -> bool:
    samples = 2 if way[0].task is Task.STAND else 1
    scenes = (_imagine(state, ground, side, way, sample) for sample in range(samples))
    return all(scoring.would_score(scene, card, side) for scene in scenes)


def _imagine(real: State, ground: Ground, side: int, way: Way, sample: int) -> State:
    """An empty battlefield on which nothing has happened but these feats."""
    state = State(real.plan, ground.field, real.players, real.sides, round=2, active=side)
    general = enlist(state, 1 - side, None)
    general.general = True
    for task, at in way:
        if task is Task.STAND:
            enlist(state, side, ground.regions[side][at].samples[sample])
        elif task is Task.FIGHT:
            fighter = enlist(state, side, (-10.0, -10.0))
            fighter.note(state.clock, kw.FIGHT)
            state.note(Did.FOUGHT, fighter, None)
        elif task in (Task.HOLD, Task.TAKE):
            site = ground.sites[at]
            state.control[site.place.key] = side
            state.control_at_start[site.place.key] = side if task is Task.HOLD else 1 - side
            if not site.objective:
                enlist(state, side, site.place.shape.centre)
        else:
            _destroy(state, general if task is Task.BEHEAD else enlist(state, 1 - side, None))
    return state


def enlist(state: State, side: int, point: Point | None) -> Unit:
    number, scroll, models = len(state.units), _STAND_IN.warscroll, _STAND_IN.models
    player = state.overlord(side)
    unit = Unit(number, f"u{number}", "", player, side, scroll, _STAND_IN, models, (0,), {})
    state.units.append(unit)
    if point is not None:
        state.stand(unit, Group((models[0].at(*point, 0),)))
    return unit


def _destroy(state: State, unit: Unit) -> None:
    state.note(Did.DESTROYED, None, unit)
    unit.alive = ()
    unit.note(state.clock, Status.DESTROYED)
    state.take_off(unit, Status.DESTROYED)


def twist_for_holding(state: State, ground: Ground, side: int) -> tuple[float, ...]:
    """The victory points that this round's twist adds for each site."""
    twist = scoring.current_twist(state)
    if twist is None or twist.each_turn is None:
        return (0.0,) * len(ground.sites)
    began = state.control_at_start if state.active == side else state.control
    marks = {key: count for key, count in state.marks.items() if "/" in key.holder}
    facts = (twist, side, frozenset(began.items()), frozenset(marks.items()))
    if facts not in ground.findings:
        scene = State(state.plan, ground.field, state.players, state.sides, round=1, active=side)
        scene.twists, scene.marks, scene.control_at_start = (twist.key,), marks, began
        remember(ground.findings, facts, _points_by_site(scene, ground, side))
    return cast(tuple[float, ...], ground.findings[facts])


def _points_by_site(scene: State, ground: Ground, side: int) -> tuple[float, ...]:
    for site in ground.sites:
        if not site.objective:
            enlist(scene, side, site.place.shape.centre)
    keys = [site.place.key for site in ground.sites]

    def points(held: list[str]) -> int:
        scene.control = dict.fromkeys(held, side)
        return scoring.twist_points(scene, side)

    most = points(keys)
    losses = [most - points([other for other in keys if other != key]) for key in keys]
    # Points that need two sites are shared between them.
    return tuple(loss * min(1.0, most / max(1, sum(losses))) for loss in losses)


def twist_for_destroying(state: State, unit: Unit) -> int:
    """The victory points that this round's twist would give the unit's enemy for its death."""
    twist, side = scoring.current_twist(state), 1 - unit.side
    if twist is None or not unit.on_table:
        return 0
    if not _counts_losses(twist):
        return 0
    if not (twist.at_round_end or (twist.each_turn and state.active == side)):
        return 0
    scene = replace(state, units=state.units.copy())
    scene.units[unit.id] = unit.copy()
    _destroy(scene, scene.units[unit.id])
    at_round_end = twist.at_round_end is not None
    gain = scoring.twist_points(scene, side, at_round_end)
    return max(0, gain - scoring.twist_points(state, side, at_round_end))


@lru_cache(maxsize=256)
def _counts_losses(twist: Twist) -> bool:
    """Whether it looks at units at all, other than through the places that they hold."""
    words = parts_of((twist.each_turn, twist.at_round_end), Term)
    return any(isinstance(word, Deeds | OfUnit | Units) for word in words)

"""Computer players fighting battles, on one core or many, with the same results either way."""

import gc
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from spearhead import battlepacks
from spearhead.agents import make_agent
from spearhead.analysis.seeds import agent_seed
from spearhead.analysis.workers import in_workers
from spearhead.armies import register
from spearhead.armies.loading import load_army
from spearhead.engine.decisions import ChooseOne, Topic
from spearhead.game import Game
from spearhead.geometry.kernel import compile_all
from spearhead.rosters.imported import ArmyProfile, build_army

T = TypeVar("T")

MOST_DECISIONS = 20_000

Preset = tuple[int | None, Topic, int]
"""A player (or whoever is asked), a topic, and which option to take, counting round from 0."""


@dataclass(frozen=True)
class Fixture:
    """One battle to be played, complete enough to send to another process."""

    armies: tuple[str, ...]
    agents: tuple[str, ...]
    seed: int
    battlepack: str = battlepacks.DEFAULT
    modules: tuple[str, ...] = ()
    presets: tuple[Preset, ...] = ()
    army_files: tuple[Path, ...] = ()
    board: battlepacks.Overrides | None = None
    imported: tuple[Mapping[str, object], ...] = ()


@dataclass(frozen=True)
class Outcome:
    """`uses` counts abilities by name. `cpu_seconds` leaves out starting up and compiling."""

    winner: int | None
    vp: tuple[int, int]
    decisions: int
    cpu_seconds: float
    uses: Counter[str]


@cache
def _prepare(army_files: tuple[Path, ...]) -> None:
    compile_all()
    for path in army_files:
        load_army(path)
    # What is loaded by now lasts for good, and sweeping it took 3% of every battle.
    gc.collect()
    gc.freeze()


def play(fixture: Fixture, log: bool = False) -> tuple[Game, Outcome]:
    _prepare(fixture.army_files)
    for profile in fixture.imported:
        register(build_army(ArmyProfile.model_validate(profile)))
    agents = [
        make_agent(name, agent_seed(fixture.seed, n)) for n, name in enumerate(fixture.agents)
    ]
    game = Game(
        *fixture.armies,
        battlepack=fixture.battlepack,
        modules=fixture.modules,
        seed=fixture.seed,
        log=log,
        board=fixture.board,
    )
    began, decisions = time.process_time(), 0
    views = [game.view(player) for player in range(len(agents))]
    presets = {(player, topic): option for player, topic, option in fixture.presets}
    while (decision := game.decision) is not None:
        decisions += 1
        if decisions > MOST_DECISIONS:
            raise RuntimeError(f"The battle has stalled: over {MOST_DECISIONS} decisions.")
        player, topic = decision.player, decision.topic
        option = presets.get((player, topic), presets.get((None, topic))) if presets else None
        if option is not None and isinstance(decision, ChooseOne):
            game.apply(list(decision.options)[option % len(decision.options)])
        else:
            game.apply(agents[player].choose(views[player]))
    result = game.result
    assert result is not None
    names = {held.key: held.name for p in game.state.players for held in p.repertoire.all}
    uses: Counter[str] = Counter()
    for key, times in game.uses.items():
        uses[names.get(key, key)] += times
    return game, Outcome(result.winner, result.vp, decisions, time.process_time() - began, uses)


def outcome_of(fixture: Fixture) -> Outcome:
    return play(fixture)[1]


def run_all(
    task: Callable[[Fixture], T], fixtures: Sequence[Fixture], jobs: int
) -> Generator[T, None, None]:
    """Each fixture's result, in order. `task` must be something that can be pickled."""
    if jobs == 1 or len(fixtures) < 2:
        yield from map(task, fixtures)
        return
    _prepare(fixtures[0].army_files)  # Compile once, so that the workers find the cache filled.
    yield from in_workers(task, fixtures, min(jobs, len(fixtures)))


def summary(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    played = list(outcomes)
    winners = [outcome.winner for outcome in played]
    uses = sum((outcome.uses for outcome in played), Counter[str]())
    return {
        "games": len(played),
        "wins": [winners.count(0), winners.count(1)],
        "draws": winners.count(None),
        "mean_vp": [sum(outcome.vp[side] for outcome in played) / len(played) for side in (0, 1)],
        "decisions": sum(outcome.decisions for outcome in played),
        "cpu_seconds": sum(outcome.cpu_seconds for outcome in played),
        "abilities_used": dict(sorted(uses.items())),
    }

"""Computer players fighting battles, on one core or many, with the same results either way."""

import gc
import time
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from spearhead import battlepacks
from spearhead.agents import make_agent
from spearhead.analysis.intervals import wilson
from spearhead.analysis.seeds import agent_seed
from spearhead.analysis.workers import in_workers
from spearhead.armies import register
from spearhead.armies.loading import load_army
from spearhead.engine.decisions import Choice, ChoiceError, ChooseOne, Topic
from spearhead.game import Game
from spearhead.geometry.kernel import compile_all
from spearhead.rosters.imported import ArmyProfile, build_army
from spearhead.rules import scoring

T = TypeVar("T")

MOST_DECISIONS = 20_000

Preset = tuple[int | None, Topic, int]
"""A player (or whoever is asked), a topic, and which option to take, counting round from 0."""

Onlooker = Callable[[Game, Choice], None]
"""It is shown each legal choice of an agent's, just before that is applied."""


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
    battleplan: battlepacks.Chosen = None


@dataclass(frozen=True)
class Forfeit:
    """A bot raised an error or answered illegally, so its side lost there and then."""

    side: int
    agent: str
    error: str

    def __str__(self) -> str:
        return f"{self.agent} forfeits a battle.\n{self.error}"


@dataclass(frozen=True)
class Outcome:
    """`uses` counts abilities by name. `cpu_seconds` leaves out starting up and compiling."""

    winner: int | None
    vp: tuple[int, int]
    decisions: int
    cpu_seconds: float
    uses: Counter[str]
    forfeit: Forfeit | None = None


class _ForfeitedError(Exception):
    """Its arguments are the player whose bot failed, and how."""


def is_bot(agent: str) -> bool:
    """Whether it is a user's class. A fault in an agent of ours is a fault in the program."""
    module, colon, _ = agent.partition(":")
    return bool(colon) and module.strip().lower() != "search"


@cache
def _prepare(army_files: tuple[Path, ...]) -> None:
    compile_all()
    for path in army_files:
        load_army(path)
    # What is loaded by now lasts for good, and sweeping it took 3% of every battle.
    gc.collect()
    gc.freeze()


def play(
    fixture: Fixture, log: bool = False, onlooker: Onlooker | None = None
) -> tuple[Game, Outcome]:
    """A bot that fails forfeits. Any other error is raised."""
    _prepare(fixture.army_files)
    for profile in fixture.imported:
        register(build_army(ArmyProfile.model_validate(profile)))
    game = Game(
        *fixture.armies,
        battlepack=fixture.battlepack,
        battleplan=fixture.battleplan,
        modules=fixture.modules,
        seed=fixture.seed,
        log=log,
        board=fixture.board,
    )
    began, decisions, forfeit = time.process_time(), 0, None
    presets = {(player, topic): option for player, topic, option in fixture.presets}
    try:
        seats = [_Seat(fixture, game, player) for player in range(len(fixture.agents))]
        while (decision := game.decision) is not None:
            decisions += 1
            if decisions > MOST_DECISIONS:
                raise RuntimeError(f"The battle has stalled: over {MOST_DECISIONS} decisions.")
            player, topic = decision.player, decision.topic
            option = presets.get((player, topic), presets.get((None, topic))) if presets else None
            if option is not None and isinstance(decision, ChooseOne):
                game.apply(list(decision.options)[option % len(decision.options)])
            else:
                seats[player].decide(onlooker)
    except _ForfeitedError as failure:
        player, how = failure.args
        forfeit = Forfeit(game.state.players[player].side, fixture.agents[player], how)
    except Exception as error:
        error.add_note(f"The fault is in a rule or a built-in agent. Its seed: {fixture.seed}.")
        raise
    seconds = time.process_time() - began
    if forfeit is not None:
        winner, vp = 1 - forfeit.side, scoring.points(game.state)
        return game, Outcome(winner, vp, decisions, seconds, _uses(game), forfeit)
    result = game.result
    assert result is not None
    return game, Outcome(result.winner, result.vp, decisions, seconds, _uses(game))


class _Seat:
    """An agent at the table, which answers for its own failures if it is a bot."""

    def __init__(self, fixture: Fixture, game: Game, player: int) -> None:
        name = fixture.agents[player]
        self._game, self._view, self._is_bot = game, game.view(player), is_bot(name)
        self._agent = self._running(make_agent, name, agent_seed(fixture.seed, player))

    def decide(self, onlooker: Onlooker | None) -> None:
        choice = self._running(self._agent.choose, self._view)
        try:
            if onlooker is not None and self._game.decision is not None:
                onlooker(self._game, self._game.decision.accept(choice))
            self._game.apply(choice)
        except ChoiceError as error:
            if not self._is_bot:
                raise
            raise _ForfeitedError(self._view.player, f"Its answer was refused: {error}") from error

    def _running(self, code: Callable[..., T], *arguments: object) -> T:
        try:
            return code(*arguments)
        except (Exception, SystemExit) as error:
            if not self._is_bot:
                raise
            how = traceback.format_exc(limit=-4).rstrip()
            raise _ForfeitedError(self._view.player, how) from error


def _uses(game: Game) -> Counter[str]:
    names = {held.key: held.name for p in game.state.players for held in p.repertoire.all}
    uses: Counter[str] = Counter()
    for key, times in game.uses.items():
        uses[names.get(key, key)] += times
    return uses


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


def forfeited(agent: str, times: int, battles: int) -> str:
    return (
        f"{agent} forfeited {times:,} of the {battles:,} battles, by an error or an illegal "
        "answer. A forfeit counts as a loss."
    )


def summary(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    played = list(outcomes)
    winners = [outcome.winner for outcome in played]
    uses = sum((outcome.uses for outcome in played), Counter[str]())
    forfeits = [outcome.forfeit.side for outcome in played if outcome.forfeit]
    score = (winners.count(0) + winners.count(None) / 2) / len(played)
    return {
        "games": len(played),
        "wins": [winners.count(0), winners.count(1)],
        "draws": winners.count(None),
        "forfeits": [forfeits.count(0), forfeits.count(1)],
        "score": score,
        "interval": list(wilson(score, len(played))),
        "mean_vp": [sum(outcome.vp[side] for outcome in played) / len(played) for side in (0, 1)],
        "decisions": sum(outcome.decisions for outcome in played),
        "cpu_seconds": sum(outcome.cpu_seconds for outcome in played),
        "abilities_used": dict(sorted(uses.items())),
    }

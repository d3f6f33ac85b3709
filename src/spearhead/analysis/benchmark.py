"""How fast the engine is, beside python-chess as a yardstick for the machine."""

import random
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from spearhead.agents import make_agent
from spearhead.analysis.simulation import Fixture, outcome_of
from spearhead.game import Game
from spearhead.geometry.kernel import is_compiled

SPREAD = (
    ("vigilant-brotherhood", "gnawfeast-clawpack"),
    ("castelite-company", "bloodbound-gore-pilgrims"),
    ("glittering-phalanx", "bloodcrave-hunt"),
    ("skyhammer-task-force", "bad-moon-madmob"),
    ("starscale-warhost", "fluxblade-coven"),
    ("bitterbark-copse", "slasher-host"),
    ("saga-axeband", "tyrants-bellow"),
    ("heartflayer-troupe", "wallsmasher-stomp"),
)
AGENTS = ("random", "greedy")

_CHESS_GAMES = 8
_COPIES = 500


def measure(rounds: int) -> dict[str, Any]:
    """Each round plays the spread and some chess, so that a busy spell slows both alike."""
    seconds = dict.fromkeys(("chess", *AGENTS), 0.0)
    has_chess = find_spec("chess") is not None
    for number in range(-1, rounds):
        for agent in AGENTS:
            fixtures = (
                Fixture(pair, (agent, agent), number * 100 + n) for n, pair in enumerate(SPREAD)
            )
            seconds[agent] += sum(outcome_of(fixture).cpu_seconds for fixture in fixtures)
        if has_chess:
            seconds["chess"] += _timed(_chess_game(random.Random(number)), _CHESS_GAMES)
        if number < 0:  # That round only warmed the caches.
            seconds = dict.fromkeys(seconds, 0.0)
    chess = rounds * _CHESS_GAMES / seconds["chess"] if has_chess else None
    rates = {agent: rounds * len(SPREAD) / seconds[agent] for agent in AGENTS}
    game = _mid_battle()
    return {
        "compiled": is_compiled(),
        "chess_per_second": chess,
        "battles_per_second": rates,
        "share_of_chess": {agent: rate / chess for agent, rate in rates.items()} if chess else None,
        "copy_microseconds": _timed(game.copy, _COPIES) / _COPIES * 1e6,
        "copy_and_ask_microseconds": _timed(lambda: game.copy().decision, _COPIES) / _COPIES * 1e6,
    }


def _timed(task: Callable[[], object], times: int) -> float:
    began = time.process_time()
    for _ in range(times):
        task()
    return time.process_time() - began


def _chess_game(rng: random.Random) -> Callable[[], None]:
    chess = import_module("chess")

    def play() -> None:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))

    return play


def _mid_battle() -> Game:
    """The starter armies between abilities in round 2's first movement phase."""
    game, agent = Game(*SPREAD[0], seed=0), make_agent("greedy", 0)
    while decision := game.decision:
        if (game.state.round, game.state.phase, decision.top_level) == (2, "movement", True):
            break
        game.apply(agent.choose(game.view(decision.player)))
    return game

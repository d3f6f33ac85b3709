"""`search` against `greedy` where `spearhead arena` does not go, with its longest thoughts.

Run `python benchmarks/opponent.py KIND BATTLES SEED`, where KIND is `two` (a pair of armies),
`doubles` or `full-size` (the Handbook, between ready-made lists of 2,000 points, which needs the
fetched data). As on the server, each decision is made by a new agent, which remembers nothing.
"""

import random
import sys
import time
from collections import Counter
from statistics import fmean

from spearhead import Game
from spearhead.agents import make_agent
from spearhead.analysis.arena import interval
from spearhead.armies import army_ids
from spearhead.engine.army import Army
from spearhead.geometry.kernel import compile_all
from spearhead.rosters import army_of, find_data, read_roster
from spearhead.rosters.starters import starters


def armies_for(kind: str, rng: random.Random) -> list[str] | list[Army]:
    if kind != "full-size":
        return rng.sample(army_ids(), {"two": 2, "doubles": 4}[kind])
    names = rng.sample([name for name in starters() if name.endswith("-2k")], 2)
    data = find_data()
    lists = (read_roster(starters()[name].text.encode(), data) for name in names)
    return [army_of(roster, controls=False) for roster in lists]


def play(game: Game, side: int, seed: int) -> tuple[float, int, float, float]:
    """`search`'s score and margin, and the seconds of its longest decision and turn."""
    greedy, longest, turns = make_agent("greedy", seed), 0.0, Counter[int]()
    while decision := game.decision:
        view, began = game.view(decision.player), time.perf_counter()
        agent = make_agent("search", seed) if view.side == side else greedy
        choice = agent.choose(view)
        if view.side == side:
            longest = max(longest, seconds := time.perf_counter() - began)
            turns[game.state.turn_began] += round(1000 * seconds)
        game.apply(choice)
    assert game.result is not None
    winner, vp, _ = game.result
    score = 0.5 if winner is None else float(winner == side)
    return score, vp[side] - vp[1 - side], longest, max(turns.values()) / 1000


def main(kind: str, battles: int, seed: int) -> None:
    compile_all()
    rng, results = random.Random(seed), []
    battlepack = "handbook-2026" if kind == "full-size" else None
    for _ in range(battles // 2):
        armies, dice = armies_for(kind, rng), rng.getrandbits(32)
        for side in (0, 1):
            game = Game(*armies, battlepack=battlepack, seed=dice, log=False)
            results.append(play(game, side, rng.getrandbits(32)))
        scores, margins, decisions, turns = zip(*results, strict=True)
        low, high = interval(scores)
        print(
            f"{len(scores)} battles: {fmean(scores):.1%} ({low:.1%} to {high:.1%}), "
            f"{fmean(margins):+.1f} VP. At most {max(decisions):.2f} s a decision, "
            f"{max(turns):.1f} s a turn.",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))

"""How long the judge takes over a move in a 2,000-point battle of over 200 models.

Run `python benchmarks/big_move.py [BATTLES]`. Each side is `skaven-1000` twice over, with two units
of 40 Clanrats. While 200 models or more are on the table, every move that the `random` agent makes
is timed as the server meets it: as plain lists, read and judged afresh. The target is 100 ms.
"""

import json
import statistics
import sys
import time
from dataclasses import replace

from spearhead import Game
from spearhead.agents import make_agent
from spearhead.armies import find_army
from spearhead.engine.army import Army, Composition
from spearhead.engine.decisions import ChooseMove
from spearhead.geometry.kernel import compile_all

LEAST_MODELS = 200


def horde() -> Army:
    half = find_army("skaven-1000")
    general, rats, *rest = (entry for entry in half.units if entry.warscroll.is_unit)
    units = (replace(rats, models=rats.models * 2), *rest)
    pieces = (entry for entry in half.units if not entry.warscroll.is_unit)
    return replace(
        half,
        units=(general, *units, *units, *pieces),
        composition=Composition(2000, 2000, ((0, 1, 2),)),
    )


def timings(seed: int) -> list[tuple[float, int, int]]:
    """For each move: milliseconds, the models moved, and the models on the table."""
    game = Game(horde(), horde(), battlepack="border-war", seed=seed, log=False)
    agent, found = make_agent("random", seed), []
    while (decision := game.decision) is not None:
        choice = agent.choose(game.view(decision.player))
        standing = sum(len(unit.alive) for unit in game.state.on_table())
        if isinstance(decision, ChooseMove) and choice and standing >= LEAST_MODELS:
            sent = json.loads(json.dumps(choice))
            began = time.process_time()
            decision.accept(sent)
            found.append(((time.process_time() - began) * 1000, len(sent), standing))
        game.apply(choice)
    return found


def main(battles: int = 2) -> None:
    compile_all()
    times, moved, standing = zip(
        *(row for seed in range(battles) for row in timings(seed)), strict=True
    )
    print(f"{len(times)} moves of up to {max(moved)} models")
    print(f"{min(standing)} to {max(standing)} models on the table")
    print(f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms of CPU time")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

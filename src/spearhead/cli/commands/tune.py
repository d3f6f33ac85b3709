"""`spearhead tune`: trains the search agent's value by self-play, and fits `win_chance`."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Any

import typer

from spearhead.cli import battles
from spearhead.cli.output import print_json, print_note
from spearhead.errors import BadInputError

app = typer.Typer()

Out = Annotated[Path, typer.Option(help="The folder for weights.npz and chances.npz.")]
Generations = Annotated[
    int, typer.Option(min=0, max=1000, help="Of self-play. With 0, today's network is kept.")
]
SetUps = Annotated[int, typer.Option(min=1, max=1000, help="Pairs of armies in a generation.")]
Games = Annotated[
    int, typer.Option(min=5, max=battles.MOST_GAMES, help="Real battles, to fit win_chance to.")
]


@app.command()
def tune(
    out: Out = Path("."),
    generations: Generations = 50,
    set_ups: SetUps = 40,
    games: Games = 1200,
    seed: battles.Seed = 0,
    jobs: battles.Jobs = None,
) -> None:
    """Train the search agent's network, fit the chance of winning, and print its accuracy."""
    if find_spec("autograd") is None:
        raise BadInputError("Training needs the `train` extra: pip install -e '.[train]'.")
    import numpy as np

    from spearhead.agents.value import network
    from spearhead.analysis.simulation import run_all
    from spearhead.analysis.training import calibration, fitting
    from spearhead.analysis.workers import Workers

    try:
        out.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=out).close()
    except OSError as error:
        raise BadInputError(f"{out} cannot be written to: {error.strerror}.") from error
    weights, cores = network.trained(), battles.cores(jobs)
    workers = Workers(cores)

    def play(task: Callable[..., Any], inputs: list[Any]) -> Iterator[Any]:
        return map(workers.result, [workers.start(task, (each,)) for each in inputs])

    try:
        trained = fitting.generations(generations, set_ups, seed, map if cores == 1 else play)
        for number, each in enumerate(trained, 1):
            weights = each.weights
            print_note(f"Generation {number} of {generations}: out by {each.error:.2f} points.")
    finally:
        workers.close()
    np.savez(out / "weights.npz", allow_pickle=False, **weights)
    planned, task = calibration.fixtures(games, seed), calibration.Forecasts(weights)
    with battles.playing(run_all(task, planned, cores), games) as played:
        fitted, accuracy = calibration.calibrate(list(played))
    np.savez(out / "chances.npz", allow_pickle=False, **fitted)
    print_json(accuracy)

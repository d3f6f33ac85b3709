"""`spearhead tune`: fits the search agent's evaluation by self-play."""

import typer

from spearhead.cli import battles
from spearhead.cli.output import print_json

app = typer.Typer()


@app.command()
def tune(games: battles.Games = 800, seed: battles.Seed = 0, jobs: battles.Jobs = None) -> None:
    """Fit the search agent's evaluation to self-play, and print its weights as JSON."""
    from spearhead.analysis.arena import fixtures
    from spearhead.analysis.simulation import run_all
    from spearhead.analysis.tuning import fit, samples_of
    from spearhead.armies import army_ids
    from spearhead.battlepacks import DEFAULT

    # With one agent in both seats, the second battle of each pair would repeat the first.
    planned = fixtures(("greedy", "greedy"), army_ids(), games, seed, DEFAULT)[::2]
    with battles.playing(run_all(samples_of, planned, battles.cores(jobs)), games) as played:
        samples = list(played)
    print_json(fit(samples))

"""`spearhead arena`: how strong one computer player is against another."""

from typing import Annotated, Any

import typer

from spearhead.cli import battles
from spearhead.cli.output import JsonFlag, print_json, print_table, print_text
from spearhead.errors import BadInputError

app = typer.Typer()

Agent = Annotated[str, typer.Argument(help=f"{battles.AGENTS}.")]
Armies = Annotated[
    list[str] | None, typer.Argument(help="The armies to play with. By default, all of them.")
]


@app.command()
def arena(
    first: Agent,
    second: Agent,
    armies: Armies = None,
    games: battles.Games = 100,
    seed: battles.Seed = 0,
    battlepack: battles.Battlepack = "fire-and-jade",
    jobs: battles.Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure one agent against another. Each battle is played from both seats."""
    from spearhead.agents import make_agent
    from spearhead.analysis.arena import fixtures, standings
    from spearhead.analysis.simulation import outcome_of, run_all
    from spearhead.armies import army_ids, find_army
    from spearhead.game import Game

    if games % 2:
        raise BadInputError(f"Battles are played in pairs, so --games must be even, not {games}.")
    for name in (first, second):
        make_agent(name, 0)
    ids = [find_army(name).id for name in armies] if armies else army_ids()
    Game(ids[0], ids[-1], battlepack=battlepack, seed=seed)  # Refuses a bad battlepack at once.
    planned = fixtures((first, second), ids, games // 2, seed, battlepack)
    with battles.playing(run_all(outcome_of, planned, battles.cores(jobs)), games) as played:
        outcomes = list(played)
    results = standings((first, second), outcomes)
    if as_json:
        print_json(results)
    else:
        _show(results)
    battles.exit_on_forfeits(outcomes, as_json)


def _show(results: dict[str, Any]) -> None:
    columns, (low, high) = ["Agent", "Wins", "Mean VP"], results["interval"]
    rows = zip(results["agents"], results["wins"], results["mean_vp"], strict=True)
    print_table(columns, [(name, wins, f"{vp:.1f}") for name, wins, vp in rows], right=columns[1:])
    print_text(
        f"\n{results['agents'][0]} scores {results['score']:.1%} "
        f"(95% interval {low:.1%} to {high:.1%}) over {results['games']} battles, "
        f"{results['draws']} of them drawn, in {results['cpu_seconds']:.0f} CPU-s."
    )

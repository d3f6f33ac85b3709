"""`spearhead blunders`: how often a computer player does what no good player would."""

from typing import Annotated, Any

import typer

from spearhead.cli import battles
from spearhead.cli.output import JsonFlag, print_json, print_table, print_text

app = typer.Typer()

Agent = Annotated[str, typer.Argument(help=f"{battles.AGENTS}.")]

_RATES = {
    "Retreats that killed the unit": ("fatal_retreats", "retreats"),
    "Generals lost in round 1": ("generals_lost_in_round_1", "generals"),
    "Charges that reached, and were declined": ("charges_declined", "charges_that_reached"),
    "Charges by gun lines": ("gun_line_charges", "charges_made"),
    "Commands and once-per-battle abilities that could change nothing": ("futile", "scarce_uses"),
    "Those that came to nothing, by luck or not": ("came_to_nothing", "scarce_uses"),
}
_NAMED = {
    "Could change nothing": "futile",
    "Came to nothing": "came_to_nothing",
    "Other abilities that could change nothing": "futile_but_free",
}


@app.command()
def blunders(
    agent: Agent = "greedy",
    games: battles.Games = 100,
    seed: battles.Seed = 0,
    battlepack: battles.Battlepack = "fire-and-jade",
    jobs: battles.Jobs = None,
    as_json: JsonFlag = False,
) -> None:
    """Count an agent's blunders as it plays itself with many armies."""
    from spearhead.agents import make_agent
    from spearhead.analysis.blunders import count_blunders, fixtures, totals
    from spearhead.analysis.simulation import run_all
    from spearhead.armies import army_ids, matched_play_armies
    from spearhead.battlepacks import find_battleplan

    make_agent(agent, 0)
    matched_play = find_battleplan(battlepack).matched_play
    ids = [army.id for army in matched_play_armies()] if matched_play else army_ids()
    planned = fixtures(agent, ids, games, seed, battlepack)
    with battles.playing(run_all(count_blunders, planned, battles.cores(jobs)), games) as played:
        outcomes, found = zip(*played, strict=True)
    results = {"agent": agent, **totals(found)}
    if as_json:
        print_json(results)
    else:
        _show(results)
    battles.exit_on_forfeits(outcomes, as_json)


def _show(results: dict[str, Any]) -> None:
    counts = results | {key: sum(results[key].values()) for key in _NAMED.values()}
    rows = (
        (label, counts[part], counts[whole], f"{counts[part] / (counts[whole] or 1):.1%}")
        for label, (part, whole) in _RATES.items()
    )
    columns = [f"{results['agent']}, in {results['games']} battles", "Times", "Out of", "Rate"]
    print_table(columns, rows, right=columns[1:])
    for label, key in _NAMED.items():
        if uses := results[key]:
            print_text(f"\n{label}: {', '.join(f'{name} ({n})' for name, n in uses.items())}.")

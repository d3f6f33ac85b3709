"""`spearhead benchmark`: how fast the engine is on this machine."""

from typing import Annotated

import typer

from spearhead.cli.output import JsonFlag, print_json, print_table, print_text

app = typer.Typer()


@app.command()
def benchmark(
    rounds: Annotated[int, typer.Option(min=1, max=1000, help="Times to play the spread.")] = 5,
    as_json: JsonFlag = False,
) -> None:
    """Measure battles a CPU-second, beside random games of python-chess."""
    from spearhead.analysis.benchmark import measure

    figures = measure(rounds)
    if as_json:
        print_json(figures)
        return
    shares, chess = figures["share_of_chess"], figures["chess_per_second"]
    rows = [
        (f"{agent} battles", f"{rate:.1f}", f"{shares[agent]:.2f}" if shares else "-")
        for agent, rate in figures["battles_per_second"].items()
    ]
    rows += [("python-chess games", f"{chess:.1f}", "1.00")] if chess else []
    columns = ["Compiled" if figures["compiled"] else "Plain Python", "A CPU-second", "Share"]
    print_table(columns, rows, right=columns[1:])
    copy, asked = figures["copy_microseconds"], figures["copy_and_ask_microseconds"]
    print_text(f"\nA mid-battle copy takes {copy:.0f} µs, or {asked:.0f} µs with its decision.")
    if not chess:
        print_text("Install the `bench` extra to compare with python-chess.")

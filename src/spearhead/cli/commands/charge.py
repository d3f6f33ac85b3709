"""`spearhead charge`: the exact chance of making a charge."""

from typing import Annotated, Literal

import typer

from spearhead.cli.output import JsonFlag, print_json, print_table
from spearhead.errors import BadInputError

app = typer.Typer()

_FURTHEST = 100
_NEAREST_LISTED = 3


@app.command()
def charge(
    gap: Annotated[
        float | None, typer.Argument(help="Inches to the enemy. Leave it out to list every roll.")
    ] = None,
    dice: Annotated[int, typer.Option(help="How many dice are rolled.")] = 2,
    keep: Annotated[int | None, typer.Option(help="Count only this many of the best.")] = None,
    mod: Annotated[int, typer.Option(min=-10, max=10, help="The sum of the modifiers.")] = 0,
    reroll: Annotated[
        Literal["none", "one", "all"], typer.Option(help="Which dice may be re-rolled.")
    ] = "none",
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact odds of a charge."""
    from spearhead.cli.chances import percent
    from spearhead.odds import ChargeRoll, Reroll, roll_needed

    if gap is not None and not 0 <= gap <= _FURTHEST:
        raise BadInputError(f"The gap must be from 0 to {_FURTHEST} inches.")
    roll = ChargeRoll(dice, keep, mod, Reroll(reroll))
    listed = range(_NEAREST_LISTED, max(_NEAREST_LISTED, roll.most) + 1)
    chances = {need: roll.chance(need) for need in (listed if gap is None else [roll_needed(gap)])}
    if as_json:
        print_json({"charges": [{"needed": n, "chance": chance} for n, chance in chances.items()]})
    else:
        columns = ["Roll needed", "Chance"]
        print_table(columns, [(n, percent(chance)) for n, chance in chances.items()], right=columns)

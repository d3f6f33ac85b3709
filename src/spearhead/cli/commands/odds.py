"""`spearhead odds`: the exact chances of damage and of models slain."""

from typing import Annotated

import typer
from typer.models import OptionInfo

from spearhead.cli.output import JsonFlag, print_json, print_note

app = typer.Typer()


def _option(metavar: str, description: str) -> OptionInfo:
    option: OptionInfo = typer.Option(metavar=metavar, help=description)
    return option


@app.command()
def odds(
    *,
    attacks: Annotated[str, _option("DICE", "Attacks for each model, such as 2 or D3+1.")],
    models: Annotated[str, _option("N", "How many models attack.")] = "1",
    hit: Annotated[str, _option("N", "Hit, such as 3+.")],
    wound: Annotated[str, _option("N", "Wound, such as 4+.")],
    rend: Annotated[str, _option("N", "Rend. 1 and -1 mean the same.")] = "-",
    damage: Annotated[str, _option("DICE", "Damage, such as 2 or D6.")],
    ability: Annotated[
        list[str] | None, _option("TEXT", "A weapon ability, such as 'Crit (Mortal)'. Repeatable.")
    ] = None,
    crit_on: Annotated[str, _option("N", "The least unmodified roll for a critical hit.")] = "6",
    hit_mod: Annotated[str, _option("N", "The sum of the modifiers to hit rolls.")] = "0",
    wound_mod: Annotated[str, _option("N", "The sum of the modifiers to wound rolls.")] = "0",
    charged: Annotated[bool, typer.Option("--charged", help="The attackers charged.")] = False,
    save: Annotated[str, _option("N", "The target's Save.")] = "-",
    save_mod: Annotated[str, _option("N", "The sum of the save modifiers, without Rend.")] = "0",
    ward: Annotated[str, _option("N", "The target's Ward.")] = "-",
    health: Annotated[str, _option("N", "The target's Health.")] = "1",
    target_models: Annotated[str, _option("N", "The target's models, to destroy it.")] = "-",
    keyword: Annotated[
        list[str] | None, _option("WORD", "A keyword of the target, for Anti-. Repeatable.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact odds of an attack."""
    from spearhead.cli.chances import print_attack_odds
    from spearhead.odds.typed import TypedAttack, typed_odds

    typed = TypedAttack(
        attacks=attacks,
        models=models,
        hit=hit,
        wound=wound,
        rend=rend,
        damage=damage,
        abilities=ability or (),
        crit_on=crit_on,
        hit_mod=hit_mod,
        wound_mod=wound_mod,
        charged=charged,
        save=save,
        save_mod=save_mod,
        ward=ward,
        health=health,
        target_models=target_models,
        keywords=keyword or (),
    )
    result, notes = typed_odds(typed)
    for note in notes:
        print_note(note)
    if as_json:
        print_json(result.to_json())
    else:
        print_attack_odds(result)

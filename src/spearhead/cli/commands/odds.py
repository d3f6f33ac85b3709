"""`spearhead odds`: the exact chances of damage and of models slain."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer.models import OptionInfo

from spearhead.cli import battles
from spearhead.cli.lists import Data, import_list
from spearhead.cli.output import JsonFlag, print_json, print_note, print_table, print_text
from spearhead.errors import BadInputError

if TYPE_CHECKING:
    from spearhead.odds.duel import Duel
    from spearhead.odds.typed import TypedAttack

app = typer.Typer()

_NEEDED = ("attacks", "hit", "wound", "damage")
_FOR_PROFILES = (
    *_NEEDED,
    *("rend", "ability", "crit_on", "hit_mod", "wound_mod"),
    *("save", "save_mod", "ward", "health", "keyword"),
)
_FOR_BOTH = ("attacker", "defender", "models", "target_models", "charged", "as_json")


def _option(metavar: str, description: str) -> OptionInfo:
    option: OptionInfo = typer.Option(metavar=metavar, help=description)
    return option


def _switch(name: str, description: str) -> OptionInfo:
    option: OptionInfo = typer.Option(name, help=description)
    return option


Unit = Annotated[str | None, typer.Argument(help="A unit's name, or army/unit.")]
Names = list[str] | None


@app.command()
def odds(
    context: typer.Context,
    attacker: Unit = None,
    defender: Unit = None,
    *,
    models: Annotated[str | None, _option("N", "How many models attack.")] = None,
    target_models: Annotated[str | None, _option("N", "How many models the target has.")] = None,
    charged: Annotated[bool, _switch("--charged", "The attackers charged.")] = False,
    shooting: Annotated[bool, _switch("--shooting", "Units: use ranged weapons.")] = False,
    moved: Annotated[bool, _switch("--moved", "Units: the attackers moved.")] = False,
    cover: Annotated[bool, _switch("--cover", "Units: the target has Cover.")] = False,
    battle_round: Annotated[int, _switch("--round", "Units: the battle round.")] = 1,
    damaged: Annotated[int, _option("N", "Units: damage on the attackers.")] = 0,
    regiment_ability: Annotated[str | None, _option("NAME", "Units: the attacker's.")] = None,
    enhancement: Annotated[str | None, _option("NAME", "Units: the attacker's.")] = None,
    effect: Annotated[Names, _option("NAME", "Units: the attacker's. Repeatable.")] = None,
    target_charged: Annotated[bool, _switch("--target-charged", "Units: it charged.")] = False,
    target_damaged: Annotated[int, _option("N", "Units: damage on the target.")] = 0,
    target_regiment_ability: Annotated[str | None, _option("NAME", "Units: the target's.")] = None,
    target_enhancement: Annotated[str | None, _option("NAME", "Units: the target's.")] = None,
    target_effect: Annotated[Names, _option("NAME", "Units: the target's. Repeatable.")] = None,
    list_effects: Annotated[bool, _switch("--list-effects", "Units: list the effects.")] = False,
    battlepack: Annotated[str | None, _option("ID", "Units: whose commands to offer.")] = None,
    army_files: battles.ArmyFiles = None,
    list_files: Annotated[
        list[Path] | None,
        typer.Option("--list", metavar="FILE", help="Units: an army list. Repeatable."),
    ] = None,
    data: Data = None,
    attacks: Annotated[str, _option("DICE", "Attacks for each model, such as 2 or D3+1.")] = "",
    hit: Annotated[str, _option("N", "Hit, such as 3+.")] = "",
    wound: Annotated[str, _option("N", "Wound, such as 4+.")] = "",
    rend: Annotated[str, _option("N", "Rend. 1 and -1 mean the same.")] = "-",
    damage: Annotated[str, _option("DICE", "Damage, such as 2 or D6.")] = "",
    ability: Annotated[
        Names, _option("TEXT", "A weapon ability, such as 'Crit (Mortal)'. Repeatable.")
    ] = None,
    crit_on: Annotated[str, _option("N", "The least unmodified roll for a critical hit.")] = "6",
    hit_mod: Annotated[str, _option("N", "The sum of the modifiers to hit rolls.")] = "0",
    wound_mod: Annotated[str, _option("N", "The sum of the modifiers to wound rolls.")] = "0",
    save: Annotated[str, _option("N", "The target's Save.")] = "-",
    save_mod: Annotated[str, _option("N", "The sum of the save modifiers, without Rend.")] = "0",
    ward: Annotated[str, _option("N", "The target's Ward.")] = "-",
    health: Annotated[str, _option("N", "The target's Health.")] = "1",
    keyword: Annotated[
        Names, _option("WORD", "A keyword of the target, for Anti-. Repeatable.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact odds of an attack.

    Name two units, or type a profile with --attacks, --hit, --wound and --damage.
    """
    _check_form(context, units=attacker is not None)
    if attacker is None:
        from spearhead.odds.typed import TypedAttack

        typed = TypedAttack(
            attacks=attacks,
            models="1" if models is None else models,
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
            target_models=target_models or "-",
            keywords=keyword or (),
        )
        return _show_typed(typed, as_json)
    if defender is None:
        raise BadInputError("Name the defender too: spearhead odds ATTACKER DEFENDER.")
    from spearhead.odds.duel import Combatant, Duel, find_unit

    battles.load_armies(army_files)
    guests = [import_list(file, data) for file in list_files or ()]
    (first, notes), (second, more_notes) = find_unit(attacker, guests), find_unit(defender, guests)
    attacking = Combatant(
        first,
        models=_count("Models", models),
        damage=damaged,
        charged=charged,
        moved=moved,
        regiment_ability=regiment_ability,
        enhancement=enhancement,
        effects=tuple(effect or ()),
    )
    defending = Combatant(
        second,
        models=_count("The target's models", target_models),
        damage=target_damaged,
        charged=target_charged,
        regiment_ability=target_regiment_ability,
        enhancement=target_enhancement,
        effects=tuple(target_effect or ()),
    )
    duel = Duel(
        attacking,
        defending,
        shooting=shooting,
        cover=cover,
        round=battle_round,
        battlepack=battlepack,
    )
    for note in dict.fromkeys([*notes, *more_notes]):
        print_note(note)
    return (_show_effects if list_effects else _show_duel)(duel, as_json)


def _check_form(context: typer.Context, units: bool) -> None:
    """An option of the other form is refused, since ignoring it would give a wrong answer."""
    flags = {option.name: option.opts[0] for option in context.command.params if option.name}
    sources = {name: context.get_parameter_source(name) for name in flags}
    given = [n for n, s in sources.items() if s and s.name == "COMMANDLINE"]
    for name in given:
        if name not in _FOR_BOTH and (name in _FOR_PROFILES) == units:
            form = "a typed profile, not with named units" if units else "two named units"
            raise BadInputError(f"{flags[name]} goes with {form}.")
    if not units and (missing := [flags[name] for name in _NEEDED if name not in given]):
        raise BadInputError(f"Name two units, or type a profile. Missing: {', '.join(missing)}.")


def _count(label: str, text: str | None) -> int | None:
    from spearhead.odds.typed.attack import MOST_MODELS
    from spearhead.odds.typed.fields import read_optional

    return read_optional(label, text or "", 1, MOST_MODELS)


def _show_typed(typed: TypedAttack, as_json: bool) -> None:
    from spearhead.cli.chances import print_attack_odds
    from spearhead.odds.typed import typed_odds

    result, notes = typed_odds(typed)
    for note in notes:
        print_note(note)
    if as_json:
        print_json(result.to_json())
    else:
        print_attack_odds(result)


def _show_duel(duel: Duel, as_json: bool) -> None:
    from spearhead.cli.chances import print_chances
    from spearhead.odds.duel import duel_odds

    result = duel_odds(duel)
    for note in result.notes:
        print_note(note)
    if as_json:
        return print_json(result.to_json())
    first, second = (
        f"{side.models or len(side.unit.entry.models)} {side.unit.name}" for side in duel.sides
    )
    print_text(f"{first} {'shooting at' if duel.shooting else 'fighting'} {second}.")
    if result.applied:
        print_text(f"Applied: {', '.join(result.applied)}.")
    return print_chances(result.damage, result.slain, result.destroy_chance)


def _show_effects(duel: Duel, as_json: bool) -> None:
    from spearhead.odds.duel import effects_on_offer

    ours, theirs = ([effect.to_json() for effect in side] for side in effects_on_offer(duel))
    if as_json:
        return print_json({"attacker": ours, "defender": theirs})
    rows = [
        (f"{flag} {effect['key']}", effect["source"].replace("_", " "), effect["text"])
        for flag, effects in (("--effect", ours), ("--target-effect", theirs))
        for effect in effects
    ]
    if rows:
        return print_table(["Switch", "From", "What it does"], rows)
    return print_text("Neither army has an effect that bears on this attack.")

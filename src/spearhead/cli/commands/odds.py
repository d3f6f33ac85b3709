"""`spearhead odds`: the exact chances of damage and of models slain."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer.models import OptionInfo

from spearhead.cli import battles
from spearhead.cli.lists import Data, KeepChanged, import_list
from spearhead.cli.output import JsonFlag, print_json, print_note
from spearhead.errors import BadInputError

if TYPE_CHECKING:
    from spearhead.odds.duel import OwnModifier
    from spearhead.odds.typed import TypedAttack

app = typer.Typer()

_NEEDED = ("attacks", "hit", "wound", "damage")
_FOR_PROFILES = (*_NEEDED, "rend", "save", "health", "keyword")
_FOR_BOTH = (
    *("attacker", "defender", "models", "target_models", "charged", "as_json"),
    *("ability", "crit_on", "hit_mod", "wound_mod", "save_mod", "ward"),
    *("reroll_hits", "reroll_wounds", "reroll_saves", "reroll_wards"),
)
_AS_MODIFIERS = ("attacks", "hit", "wound", "rend", "damage", "save")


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
    bare: Annotated[bool, _switch("--bare", "Units: leave out what is not enforced.")] = False,
    battlepack: Annotated[str | None, _option("ID", "Units: whose commands to offer.")] = None,
    army_files: battles.ArmyFiles = None,
    list_files: Annotated[
        list[Path] | None,
        typer.Option("--list", metavar="FILE", help="Units: an army list. Repeatable."),
    ] = None,
    data: Data = None,
    keep_changed: KeepChanged = False,
    attacks: Annotated[str, _option("DICE", "Attacks for each model, such as 2 or D3+1.")] = "",
    hit: Annotated[str, _option("N", "Hit, such as 3+.")] = "",
    wound: Annotated[str, _option("N", "Wound, such as 4+.")] = "",
    rend: Annotated[str, _option("N", "Rend. 1 and -1 mean the same.")] = "-",
    damage: Annotated[str, _option("DICE", "Damage, such as 2 or D6.")] = "",
    ability: Annotated[
        Names, _option("TEXT", "A weapon ability, such as 'Crit (Mortal)'. Repeatable.")
    ] = None,
    crit_on: Annotated[Names, _option("N", "The least unmodified roll for a critical hit.")] = None,
    hit_mod: Annotated[Names, _option("N", "A modifier to hit rolls.")] = None,
    wound_mod: Annotated[Names, _option("N", "A modifier to wound rolls.")] = None,
    rend_mod: Annotated[Names, _option("N", "Units: a modifier to Rend.")] = None,
    attacks_mod: Annotated[Names, _option("N", "Units: a modifier to Attacks.")] = None,
    damage_mod: Annotated[Names, _option("N", "Units: a modifier to Damage.")] = None,
    reroll_hits: Annotated[Names, _option("ones|failed", "Re-roll these hit rolls.")] = None,
    reroll_wounds: Annotated[Names, _option("ones|failed", "Re-roll these wound rolls.")] = None,
    reroll_saves: Annotated[Names, _option("ones|failed", "Re-roll these save rolls.")] = None,
    reroll_wards: Annotated[Names, _option("ones|failed", "Re-roll these ward rolls.")] = None,
    save: Annotated[str, _option("N", "The target's Save.")] = "-",
    save_mod: Annotated[Names, _option("N", "A modifier to save rolls, apart from Rend.")] = None,
    ward: Annotated[Names, _option("N", "The target's Ward.")] = None,
    health: Annotated[str, _option("N", "The target's Health.")] = "1",
    keyword: Annotated[
        Names, _option("WORD", "A keyword of the target, for Anti-. Repeatable.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact odds of an attack.

    Name two units, or type a profile with --attacks, --hit, --wound and --damage.
    With named units, a modifier can be for one weapon: --ability "Gauntlets: Crit (D6 Hits)".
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
            crit_on=_last(crit_on, "6"),
            hit_mod=_last(hit_mod),
            wound_mod=_last(wound_mod),
            charged=charged,
            save=save,
            save_mod=_last(save_mod),
            ward=_last(ward),
            health=health,
            target_models=target_models or "-",
            keywords=keyword or (),
            reroll_hits=_last(reroll_hits),
            reroll_wounds=_last(reroll_wounds),
            reroll_saves=_last(reroll_saves),
            reroll_wards=_last(reroll_wards),
        )
        return _show_typed(typed, as_json)
    if defender is None:
        raise BadInputError("Name the defender too: spearhead odds ATTACKER DEFENDER.")
    from spearhead.battlepacks import find_battleplan
    from spearhead.cli.chances import print_duel, print_effects
    from spearhead.odds.duel import Combatant, Duel, find_units

    battles.load_armies(army_files)
    guests = [import_list(file, data, keep_changed) for file in list_files or ()]
    matched_play = data is not None or bool(battlepack and find_battleplan(battlepack).matched_play)
    first, second, notes = find_units(attacker, defender, guests, matched_play)
    attacking = Combatant(
        first,
        models=_count("Models", models),
        damage=damaged,
        charged=charged,
        moved=moved,
        regiment_ability=regiment_ability,
        enhancement=enhancement,
        effects=tuple(effect or ()),
        modifiers=_own(
            hit=hit_mod,
            wound=wound_mod,
            rend=rend_mod,
            attacks=attacks_mod,
            damage=damage_mod,
            ability=ability,
            crit_on=crit_on,
            reroll_hits=reroll_hits,
            reroll_wounds=reroll_wounds,
        ),
    )
    defending = Combatant(
        second,
        models=_count("The target's models", target_models),
        damage=target_damaged,
        charged=target_charged,
        regiment_ability=target_regiment_ability,
        enhancement=target_enhancement,
        effects=tuple(target_effect or ()),
        modifiers=_own(
            save=save_mod, ward=ward, reroll_saves=reroll_saves, reroll_wards=reroll_wards
        ),
    )
    duel = Duel(
        attacking,
        defending,
        shooting=shooting,
        cover=cover,
        round=battle_round,
        battlepack=battlepack,
        bare=bare,
    )
    for note in notes:
        print_note(note)
    return (print_effects if list_effects else print_duel)(duel, as_json)


def _check_form(context: typer.Context, units: bool) -> None:
    """An option of the other form is refused, since ignoring it would give a wrong answer."""
    flags = {option.name: option.opts[0] for option in context.command.params if option.name}
    sources = {name: context.get_parameter_source(name) for name in flags}
    given = [n for n, s in sources.items() if s and s.name == "COMMANDLINE"]
    for name in given:
        if name not in _FOR_BOTH and (name in _FOR_PROFILES) == units:
            form = "a typed profile, not with named units" if units else "two named units"
            instead = f" Did you mean {flags[name]}-mod?" * (name in _AS_MODIFIERS)
            raise BadInputError(f"{flags[name]} goes with {form}.{instead}")
    if not units and (missing := [flags[name] for name in _NEEDED if name not in given]):
        raise BadInputError(f"Name two units, or type a profile. Missing: {', '.join(missing)}.")


def _last(given: Names, otherwise: str = "-") -> str:
    return given[-1] if given else otherwise


def _own(**given: Names) -> tuple[OwnModifier, ...]:
    """Each value may begin with a weapon's name and a colon. Commas part several values."""
    from spearhead.odds.duel import Kind, OwnModifier

    typed = ((kind, *text.rpartition(":")) for kind, texts in given.items() for text in texts or ())
    return tuple(
        OwnModifier(Kind(kind), value, weapon)
        for kind, weapon, _, values in typed
        for value in values.split(",")
    )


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

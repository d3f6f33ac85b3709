"""Warscrolls and weapons (Core Rules 4). They never change, and every battle shares them."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from spearhead.dice import Dice
from spearhead.engine import keywords as kw

if TYPE_CHECKING:
    from spearhead.engine.ability import Ability, Passive

BaseSize = float | tuple[float, float]
"""In millimetres: a diameter, or an oval's length and width."""


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower().replace("'", "")).strip("-")


class PieceKind(StrEnum):
    UNIT = "unit"
    MANIFESTATION = "manifestation"
    FACTION_TERRAIN = "faction terrain"


@dataclass(eq=False, slots=True)
class Weapon:
    """One row of a warscroll. `hit` or `wound` is 0 where an ability replaces that roll.

    Names of the form "Cannon: Grapeshot" are alternative profiles of one weapon.
    """

    name: str
    range: int | None
    attacks: Dice
    hit: int
    wound: int
    rend: int
    damage: Dice
    abilities: tuple[str, ...] = ()
    ranged: bool = field(init=False)
    companion: bool = field(init=False)
    profile_of: str | None = field(init=False)
    key: str = field(init=False)

    def __post_init__(self) -> None:
        self.ranged = self.range is not None
        self.companion = kw.COMPANION in self.abilities
        self.profile_of = self.name.split(": ")[0] if ": " in self.name else None
        self.key = f"{'ranged' if self.ranged else 'melee'}/{slug(self.name)}"


def melee(
    name: str,
    attacks: int | Dice,
    hit: int,
    wound: int,
    rend: int,
    damage: int | Dice,
    *abilities: str,
) -> Weapon:
    """A melee weapon, with its figures in the printed order."""
    return Weapon(name, None, Dice.of(attacks), hit, wound, rend, Dice.of(damage), abilities)


def ranged(
    name: str,
    inches: int,
    attacks: int | Dice,
    hit: int,
    wound: int,
    rend: int,
    damage: int | Dice,
    *abilities: str,
) -> Weapon:
    """A ranged weapon, with its figures in the printed order."""
    return Weapon(name, inches, Dice.of(attacks), hit, wound, rend, Dice.of(damage), abilities)


@dataclass(eq=False, slots=True)
class Warscroll:
    """A unit's, or else (see `kind`) a manifestation's or a faction terrain feature's."""

    name: str
    _: KW_ONLY
    move: int | Dice
    health: int
    save: int
    control: int
    keywords: tuple[str, ...]
    base: BaseSize
    weapons: tuple[Weapon, ...]
    ward: int | None = None
    abilities: tuple[Ability | Passive, ...] = ()
    kind: PieceKind = PieceKind.UNIT
    banishment: int | None = None
    terrain_abilities: tuple[str, ...] = ()
    id: str = ""
    is_unit: bool = field(init=False)
    immobile: bool = field(init=False)

    def __post_init__(self) -> None:
        self.id = self.id or slug(self.name)
        self.is_unit = self.kind is PieceKind.UNIT
        self.immobile = not self.is_unit and not self.move

    def height_on(self, base_mm: float) -> float:
        """How tall a model stands for sight, in inches. Inferred: see docs/rulings.md."""
        if kw.MONSTER in self.keywords or kw.IMPASSABLE in self.terrain_abilities:
            height = 5.0
        elif kw.CAVALRY in self.keywords or kw.WAR_MACHINE in self.keywords:
            height = 3.0
        else:
            height = 1.5 if base_mm <= 32 else 2.0 if base_mm <= 40 else 2.5
        return height + (kw.FLY in self.keywords)

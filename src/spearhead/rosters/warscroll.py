"""An imported warscroll: all that a battle needs to know about a unit."""

import re
from dataclasses import dataclass

COMMAND_MODELS = ("Champion", "Standard Bearer", "Musician")


def plain_keyword(keyword: str) -> str:
    """The keyword without its value: WIZARD for WIZARD (2)."""
    return keyword.partition(" (")[0]


@dataclass(frozen=True, slots=True)
class AbilityText:
    """An ability in the words of the user's own data."""

    name: str
    kind: str  # "Passive", "Activated", "Spell", "Prayer", "Command" or a faction's own kind
    timing: str
    declare: str
    effect: str
    used_by: str = ""
    keywords: tuple[str, ...] = ()
    value: int | None = None  # the casting value, chanting value or cost

    @property
    def text(self) -> str:
        parts = (("Used by", self.used_by), ("Declare", self.declare), ("Effect", self.effect))
        return "\n".join(f"{label}: {words}" for label, words in parts if words)


@dataclass(frozen=True, slots=True)
class Weapon:
    """A weapon profile. A characteristic is None where an ability decides it."""

    name: str
    range: int | None  # inches, or None for a melee weapon
    attacks: str | None  # a dice expression, such as "2" or "D3+1"
    hit: int | None
    wound: int | None
    rend: int
    damage: str | None
    abilities: tuple[str, ...] = ()  # such as "Crit (Mortal)" and "Anti-Hero (+1 Rend)"


@dataclass(frozen=True, slots=True)
class Grant:
    """A keyword that a unit is given, unless it has one of some others."""

    keyword: str
    unless: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Wargear:
    """Equipment that a list may name."""

    name: str
    weapons: tuple[Weapon, ...] = ()
    abilities: tuple[AbilityText, ...] = ()
    standard: bool = False  # carried unless the list says otherwise
    replaces: tuple[str, ...] = ()  # the wargear that a model gives up for this
    most: int | None = None  # how many models of an unreinforced unit may have it
    least: int = 0  # how many models of an unreinforced unit must have it
    role: str = ""  # the command model that always has it, such as "Champion"
    grants: tuple[Grant, ...] = ()


@dataclass(frozen=True, slots=True)
class Base:
    """A base size, and the share of the models that stand on it."""

    mm: tuple[float, float]  # length and width, which are equal for a round base
    share: float = 1.0
    champion: bool = False


@dataclass(frozen=True, slots=True)
class Model:
    """One kind of model in a unit."""

    name: str
    count: int
    bases: tuple[Base, ...]  # empty where the model has no base
    wargear: tuple[Wargear, ...]
    roles: tuple[str, ...] = ()  # the command models that one of this kind can be


@dataclass(frozen=True, slots=True)
class Warscroll:
    """A unit, a manifestation or a faction terrain feature. None stands for a printed dash."""

    name: str
    move: str | None  # inches, as a dice expression
    health: int | None
    save: int | None
    control: int | None
    banishment: int | None
    keywords: tuple[str, ...]  # in capitals, with their values: "WARD (5+)"
    models: tuple[Model, ...]
    abilities: tuple[AbilityText, ...]
    terrain_rules: str = ""  # the data's sentence on which terrain abilities apply
    nested: tuple["Warscroll", ...] = ()  # what comes with it, for its abilities to set up

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)

    @property
    def ward(self) -> int | None:
        return self.keyword_value("WARD")

    def has(self, keyword: str) -> bool:
        return any(plain_keyword(own) == keyword for own in self.keywords)

    def keyword_value(self, keyword: str) -> int | None:
        """The last number in a keyword's brackets: 2 for WIZARD (2), 20 for MUSICIAN (1/20)."""
        for own in self.keywords:
            if found := re.fullmatch(rf"{re.escape(keyword)} \((?:\d+/)?(\d{{1,4}})\+?\)", own):
                return int(found[1])
        return None

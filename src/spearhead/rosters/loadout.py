"""Working out what each model of a unit carries and stands on."""

from dataclasses import dataclass, field

from spearhead.rosters.roster import RosterUnit
from spearhead.rosters.text import key
from spearhead.rosters.warscroll import AbilityText, Base, Model, Wargear, Weapon


@dataclass(frozen=True, slots=True)
class EquippedModel:
    name: str
    base_mm: tuple[float, float] | None
    weapons: tuple[Weapon, ...]
    abilities: tuple[AbilityText, ...]  # those that its wargear brings


@dataclass(frozen=True, slots=True)
class Loadout:
    """A unit's models. Options go to the last of them first, so the first suits a champion."""

    models: tuple[EquippedModel, ...]
    refused: tuple[str, ...]  # the wargear that the list gives to more models than may have it


@dataclass(slots=True)
class _Carrier:
    model: Model
    base_mm: tuple[float, float] | None
    picked: list[Wargear] = field(default_factory=list)

    def offer(self, name: str) -> Wargear | None:
        """The item, unless this model has it already or has picked something in its place."""
        taken = {other for item in self.picked for other in (item.name, *item.replaces)}
        offered = (item for item in self.model.wargear if item.name == name)
        return None if name in taken else next(offered, None)

    def equipped(self) -> EquippedModel:
        given_up = {name for item in self.picked for name in item.replaces}
        carried = [
            item
            for item in self.model.wargear
            if item in self.picked or (item.standard and item.name not in given_up)
        ]
        return EquippedModel(
            name=self.model.name,
            base_mm=self.base_mm,
            weapons=tuple(weapon for item in carried for weapon in item.weapons),
            abilities=tuple(ability for item in carried for ability in item.abilities),
        )


def equip(unit: RosterUnit) -> Loadout:
    """Give each model its standard wargear, except where the list names another item."""
    scale = 2 if unit.reinforced else 1
    carriers = [
        _Carrier(model, base)
        for model in _models(unit)
        for base in _bases(model.bases, model.count * scale)
    ]
    refused = []
    # Items with a number go first, so that one without takes the models that are left.
    for name, count in sorted(unit.wargear, key=lambda item: item[1] is None):
        offers = [(each, item) for each in reversed(carriers) if (item := each.offer(name))]
        if offers and (most := offers[0][1].most):
            had = sum(item.name == name for each in carriers for item in each.picked)
            offers = offers[: most * scale - had]
        if len(offers) < (1 if count is None else count):
            refused.append(name)
        for carrier, item in offers[:count]:
            carrier.picked.append(item)
    return Loadout(tuple(each.equipped() for each in carriers), tuple(refused))


def wargear_names(unit: RosterUnit | None) -> list[str]:
    return [item.name for model in _models(unit) for item in model.wargear]


def wargear_called(name: str, unit: RosterUnit) -> str | None:
    """The data's name for an item. Builders differ in plurals and in the order of a pair."""
    return next((each for each in wargear_names(unit) if _items(each) == _items(name)), None)


def _items(name: str) -> set[str]:
    return {key(part).removesuffix("s") for part in name.lower().split(" and ")}


def _models(unit: RosterUnit | None) -> tuple[Model, ...]:
    return unit.profile.warscroll.models if unit and unit.profile else ()


def _bases(bases: tuple[Base, ...], count: int) -> list[tuple[float, float] | None]:
    """One base for each model. The data's shares do not always add up, so the last size fills."""
    sizes: list[tuple[float, float] | None] = []
    for base in sorted(bases, key=lambda each: not each.champion):
        whole = base.champion and base.share == 1 and len(bases) > 1
        sizes += [base.mm] * (1 if whole else round(base.share * count))
    return (sizes + [bases[-1].mm if bases else None] * count)[:count]

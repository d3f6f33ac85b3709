"""The content that a battle used, as its record tells it: each unit whole, and the rest by id."""

from functools import lru_cache
from itertools import groupby
from typing import Annotated, Self

from pydantic import BeforeValidator, Field

from spearhead.abilities import Mark
from spearhead.dice import Dice
from spearhead.engine.ability import HeldAbility
from spearhead.engine.army import Army, Entry, ModelProfile
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.declarations import parts_of
from spearhead.engine.warscroll import PieceKind, Warscroll, Weapon
from spearhead.records.fingerprints import fingerprint
from spearhead.records.reading import Count, Saved

SCORING = "battleplan/the-scoring"
"""It is fingerprinted beside the abilities."""

Few = Field(max_length=100)
DiceText = Annotated[str, BeforeValidator(str)]


class SavedWeapon(Saved):
    name: str
    range: Count | None
    attacks: DiceText
    hit: Count
    wound: Count
    rend: Count
    damage: DiceText
    abilities: tuple[str, ...]

    def load(self) -> Weapon:
        figures = Dice.parse(self.attacks), self.hit, self.wound, self.rend, Dice.parse(self.damage)
        return Weapon(self.name, self.range, *figures, self.abilities)


class SavedWarscroll(Saved):
    """Its figures, which are all that is left of it if its army drops it."""

    name: str
    move: DiceText
    health: Annotated[int, Field(ge=1)]
    save: Count
    control: Count
    ward: Count | None
    keywords: tuple[str, ...]
    kind: PieceKind
    banishment: Count | None
    terrain_abilities: tuple[str, ...]
    weapons: Annotated[tuple[SavedWeapon, ...], Few]

    def load(self, key: str, base: float) -> Warscroll:
        move, figures = Dice.parse(self.move), dict(self)
        figures["move"] = move if move.count else move.plus
        figures["weapons"] = tuple(weapon.load() for weapon in self.weapons)
        return Warscroll(**figures, base=base, id=key)


class SavedModels(Saved):
    """Some alike models, which stand together in their unit's roster."""

    number: Annotated[int, Field(ge=1, le=100)]
    name: str
    base_mm: Annotated[tuple[Annotated[float, Field(gt=0)], ...], Field(min_length=1, max_length=2)]
    weapons: tuple[str, ...]

    def load(self, scroll: Warscroll, was: SavedWarscroll) -> list[ModelProfile]:
        """They also carry any weapon that is new to the warscroll, which may be one renamed."""
        left_behind = {weapon.load().key for weapon in was.weapons} - set(self.weapons)
        carried = tuple(weapon for weapon in scroll.weapons if weapon.key not in left_behind)
        height = scroll.height_on(self.base_mm[0])
        return [ModelProfile(self.name, self.base_mm, height, carried)] * self.number


class SavedEntry(Saved):
    """It has no `models` where format 1 did not know them, which was for a player's own army."""

    warscroll: str
    general: bool
    models: Annotated[tuple[SavedModels, ...], Few] | None = None
    tokens: tuple[tuple[str, Count], ...] = ()

    @classmethod
    def of(cls, entry: Entry) -> Self:
        runs = [(model, len(list(run))) for model, run in groupby(entry.models)]
        models = tuple(
            SavedModels(
                number=number,
                name=model.name,
                base_mm=model.base_mm,
                weapons=tuple(sorted(weapon.key for weapon in model.weapons)),
            )
            for model, number in runs
        )
        tokens = tuple(sorted(entry.tokens.items()))
        return cls(
            warscroll=entry.warscroll.id, general=entry.general, models=models, tokens=tokens
        )


class SavedUnits(Saved):
    """An army's units. The rest of the record refers to them by their places here.

    If the army had already changed, `told_of` is the fingerprint of what it had changed to.
    """

    entries: Annotated[tuple[SavedEntry, ...], Few]
    warscrolls: dict[str, SavedWarscroll] = Field(default_factory=dict)
    told_of: str = ""


class Content(Saved):
    """`units` has None for an imported army, whose profile says as much.

    `abilities` and `marks` give each one's fingerprint by its id. Format 1 had neither.
    """

    units: Annotated[list[SavedUnits | None], Field(max_length=4)]
    abilities: dict[str, str] | None = None
    marks: dict[str, str] = Field(default_factory=dict)


@lru_cache(maxsize=64)
def units_of(army: Army) -> SavedUnits:
    return SavedUnits(
        entries=tuple(map(SavedEntry.of, army.units)),
        warscrolls={scroll.id: SavedWarscroll.model_validate(scroll) for scroll in army.warscrolls},
        told_of=line_up(army.original) if army.original else "",
    )


def line_up(army: Army) -> str:
    return fingerprint(sorted(entry.model_dump_json() for entry in units_of(army).entries))


@lru_cache(maxsize=64)
def content_of(plan: BattleRules, armies: tuple[Army, ...]) -> Content:
    helds = helds_of(plan, armies).values()
    cards = {tactic.held.key: tactic for tactic in plan.tactics}
    twists = {twist.held.key: twist for twist in plan.twist.values()}
    declared: dict[str, object] = {**{h.key: h.ability for h in helds}, **cards, **twists}
    declared[SCORING] = plan.scoring, plan.battleplan.tiebreaks, plan.rounds
    marks = parts_of([held.ability for held in helds], Mark)
    return Content(
        units=[None if army.profile else units_of(army) for army in armies],
        abilities={key: fingerprint(each) for key, each in declared.items()},
        marks={mark.name: fingerprint(mark) for mark in marks},
    )


def helds_of(plan: BattleRules, armies: tuple[Army, ...]) -> dict[str, HeldAbility]:
    cards = [t.held for t in plan.tactics] + [t.held for t in plan.twist.values()]
    of_armies = (held for army in armies for held in army.abilities)
    return {held.key: held for held in (*plan.abilities, *cards, *of_armies)}

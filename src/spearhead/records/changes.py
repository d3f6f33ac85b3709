"""Finding in today's content what a saved battle used, and saying what has changed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from spearhead.engine.ability import HeldAbility
from spearhead.engine.army import Army, Entry, ModelProfile
from spearhead.engine.warscroll import Warscroll
from spearhead.errors import BadInputError
from spearhead.records.content import (
    Content,
    SavedEntry,
    SavedUnits,
    SavedWarscroll,
    line_up,
    units_of,
)
from spearhead.records.renamed import known_renames, paired


@dataclass
class Changes:
    """`told` has a sentence for each change. `renames` takes old ids to today's."""

    told: list[str] = field(default_factory=list)
    renames: dict[str, str] = field(default_factory=known_renames)

    def tell(self, sentence: str) -> None:
        if sentence not in self.told:
            self.told.append(sentence)

    def fielded(self, army: Army, saved: SavedUnits | None) -> Army:
        """Today's army, with the units that it had in the saved battle, in that order."""
        if saved is None or saved == units_of(army):
            return army
        scrolls, told = self._warscrolls(army, saved), len(self.told)
        old = [
            entry.model_copy(update={"warscroll": scrolls[entry.warscroll].id})
            for entry in saved.entries
        ]
        places = _places(old, units_of(army).entries)
        units = tuple(
            self._entry(
                entry,
                scrolls[entry.warscroll],
                saved.warscrolls.get(entry.warscroll),
                army.units[places[place]] if place in places else None,
            )
            for place, entry in enumerate(saved.entries)
        )
        for place, entry in enumerate(army.units):
            if place not in places.values():
                self.tell(f"{army.name} has gained {entry.warscroll.name}, but not in this battle.")
        if saved.told_of == line_up(army):
            del self.told[told:]
        return army if units == army.units else army.with_units(units)

    def _warscrolls(self, army: Army, saved: SavedUnits) -> dict[str, Warscroll]:
        """By their saved ids. One with a new id and the same figures has been renamed."""
        today, figures = {s.id: s for s in army.warscrolls}, units_of(army).warscrolls
        ids = dict.fromkeys(entry.warscroll for entry in saved.entries)
        now = {key: new for key in ids if (new := self.renames.get(key, key)) in today}
        known = {**figures, **saved.warscrolls}
        gone = [key for key in ids if key not in now and key in known]
        fresh = [key for key in today if key not in now.values()]
        now |= paired(gone, fresh, lambda key: known[key].model_copy(update={"name": ""}))
        for key, was in saved.warscrolls.items():
            for change in _differences(was, figures[now[key]]) if key in now else ():
                self.tell(change)
        return {key: today[now[key]] if key in now else self._dropped(key, saved) for key in ids}

    def _dropped(self, key: str, saved: SavedUnits) -> Warscroll:
        if key not in saved.warscrolls:
            raise BadInputError(f"This battle has a unit, {key}, that its army no longer has.")
        figures = saved.warscrolls[key]
        models = next(entry.models for entry in saved.entries if entry.warscroll == key) or ()
        return figures.load(key, models[0].base_mm[0])

    def _entry(
        self, saved: SavedEntry, scroll: Warscroll, was: SavedWarscroll | None, today: Entry | None
    ) -> Entry:
        if saved.models is None or was is None:
            if today is None:
                raise BadInputError(f"This battle has more {scroll.name} than their army now has.")
            return today
        models = tuple(model for run in saved.models for model in run.load(scroll, was))
        if today is None:
            self.tell(f"A unit of {scroll.name} has left its army, but plays on in this battle.")
            return Entry(scroll, models, dict(saved.tokens), saved.general)
        if Counter(models) != Counter(today.models):
            if _bodies(models) == _bodies(today.models):
                self.tell(f"The weapons of {scroll.name} changed.")
                models = today.models
            else:
                sizes = f"{len(today.models)} in the army now, and {len(models)} in this battle"
                self.tell(f"A unit of {scroll.name} keeps its old models: {sizes}.")
        return replace(today, models=models, general=saved.general)

    def compare(self, saved: Content, today: Content, helds: Mapping[str, HeldAbility]) -> None:
        """An ability or mark with a new id and the same fingerprint has been renamed."""
        self._renamed(saved.marks, today.marks)
        if saved.abilities is None or today.abilities is None:
            return
        self._renamed(saved.abilities, today.abilities)
        kept = {self.renames.get(key, key): each for key, each in saved.abilities.items()}
        for key, each in today.abilities.items():
            if kept.get(key) != each:
                name = helds[key].name if key in helds else name_in(key)
                self.tell(f"{name} {'has changed' if key in kept else 'is new'}.")
        for key in kept:
            if key not in today.abilities:
                self.tell(f"{name_in(key)} is gone.")

    def _renamed(self, saved: Mapping[str, str], today: Mapping[str, str]) -> None:
        gone = [key for key in saved if self.renames.get(key, key) not in today]
        fresh = [key for key in today if key not in saved and key not in self.renames.values()]
        prints = {**saved, **today}
        self.renames |= paired(
            gone, fresh, lambda key: (prints[key], name_in(key)), lambda key: prints[key]
        )


def name_in(key: str) -> str:
    """The nearest thing to a name that is left of an ability that is gone."""
    return key.rpartition("/")[2].replace("-", " ").title()


def _places(old: list[SavedEntry], new: tuple[SavedEntry, ...]) -> dict[int, int]:
    """Each saved entry's place in today's army: an entry just like it, or else of its warscroll."""
    places: dict[int, int] = {}
    for likeness in (None, {"warscroll", "general"}, {"warscroll"}):
        for place, entry in enumerate(old):
            wanted = entry.model_dump(include=likeness)
            free = (n for n in range(len(new)) if n not in places.values())
            alike = (n for n in free if new[n].model_dump(include=likeness) == wanted)
            if place not in places and (found := next(alike, None)) is not None:
                places[place] = found
    return places


def _bodies(models: tuple[ModelProfile, ...]) -> list[object]:
    return [(model.name, model.base_mm) for model in models]


def _differences(was: SavedWarscroll, now: SavedWarscroll) -> Iterator[str]:
    for name, old in was:
        new, figure = getattr(now, name), f"The {name.replace('_', ' ')} of {was.name}"
        if isinstance(old, tuple):
            if set(old) != set(new):
                yield f"{figure} changed."
        elif old != new:
            yield f"{figure} changed from {old or 'none'} to {new or 'none'}."

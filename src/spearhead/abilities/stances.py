"""Marks of which a player holds one at a time, each of which turns on some passive ability."""

from collections.abc import Mapping
from dataclasses import dataclass

from spearhead.abilities.marks import Mark
from spearhead.dice import D6
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.grammar import indefinite, listed
from spearhead.engine.language import Step
from spearhead.engine.stats import RollName
from spearhead.engine.terms import Name, Term
from spearhead.rules import rolls
from spearhead.rules.choosing import choose


@dataclass(frozen=True)
class Stances(Step):
    marks: tuple[Mark, ...]

    def binds(self) -> Mapping[Name, Term | None]:
        return {mark.binding: None for mark in self.marks}


@dataclass(frozen=True)
class PickStance(Stances):
    """The player changes to another. A mark is on offer if they have an ability of its name."""

    noun: str

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        texts = {held.name: held.text for held in use.state.players[use.player].repertoire.all}
        others = (mark.name for mark in self.marks if mark.name in texts and not mark.read(use))
        options = [Word(name, name, texts[name]) for name in others]
        prompt = f"{use.held.name}: pick {indefinite(self.noun)}"
        chosen = yield from choose(
            use.player, Topic.OPTION, prompt, options, context=use, asker=self
        )
        for mark in self.marks:
            mark.write(battle, use, None, int(mark.name == chosen.key))

    def describe(self) -> str:
        return f"change to a different one of your {self.noun}s"


@dataclass(frozen=True)
class NextStance(Stances):
    """The player moves on to the next, in a circle. A D6 picks the first."""

    roll: RollName

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        marks = self.marks
        number = next((n for n, mark in enumerate(marks, 1) if mark.read(use)), None)
        if number is not None:
            marks[number - 1].write(battle, use, None, 0)
            number = number % len(marks) + 1
        while number is None or number > len(marks):
            number = (yield from rolls.roll_dice(battle, self.roll, D6, use.player)).total
        marks[number - 1].write(battle, use, None, 1)

    def describe(self) -> str:
        stages = listed(f"{mark} ({n})" for n, mark in enumerate(self.marks, 1))
        return f"move on to the next of {stages}, in a circle; a D6 picks the first"

"""Steps that offer a choice of effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from spearhead.abilities.blocks import Block
from spearhead.abilities.marks import Gain, Mark
from spearhead.abilities.rolling import RollDice
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.clock import Span
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Picked as PickedEvent
from spearhead.engine.events import Tag
from spearhead.engine.grammar import sentence
from spearhead.engine.language import Condition, Step
from spearhead.engine.terms import Name, Term
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import slug
from spearhead.rules.choosing import choose
from spearhead.rules.triggers import follow


def announce(battle: Battle, use: Use, things: Sequence[Any]) -> None:
    if battle.log is not None and things:
        tags = tuple(Tag(thing.key, thing.name) for thing in things)
        battle.emit(PickedEvent(battle.state.players[use.player].tag, tags))


@dataclass(frozen=True, init=False)
class Option(Block):
    """One alternative of `OneOf`, on offer only `when` that holds."""

    name: str
    when: Condition | None
    steps: tuple[Step, ...]

    def __init__(self, name: str, *steps: Step, when: Condition | None = None) -> None:
        self._fill(name=name, when=when, steps=steps)

    @cached_property
    def key(self) -> str:
        return slug(self.name)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return follow(battle, self.steps, use)

    def describe(self) -> str:
        return self._headed(f" (if {self.when.says('this unit')})" if self.when else "")

    def _headed(self, proviso: str) -> str:
        """An option that gives the mark of its own name needs no heading."""
        gives = any(isinstance(step, Gain) and step.mark.name == self.name for step in self.steps)
        if gives and not proviso:
            return self.inner
        return f"{self.name}{proviso}: {self.inner or 'nothing happens'}"


@dataclass(frozen=True, init=False)
class Once(Option):
    """An option that the player can pick just once in `span`."""

    span: Span
    used: Mark

    def __init__(self, name: str, *steps: Step, span: Span = Span.BATTLE) -> None:
        used = Mark(f"{name} used", 1, None if span is Span.BATTLE else span)
        self._fill(name=name, when=~used.held, steps=steps, span=span, used=used)

    def binds(self) -> Mapping[Name, Term | None]:
        return {self.used.binding: None}

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        self.used.write(battle, use, None, 1)
        return super().run(battle, use)

    def describe(self) -> str:
        return self._headed("")


@dataclass(frozen=True, init=False)
class OneOf(Block):
    """The player, or with `opponent` their opponent, picks one of the options."""

    steps: tuple[Option, ...]
    opponent: bool

    def __init__(self, *options: Option, opponent: bool = False) -> None:
        self._fill(steps=options, opponent=opponent)

    @property
    def options(self) -> tuple[Option, ...]:
        return self.steps

    def on_offer(self, context: Context) -> list[Option]:
        return [o for o in self.options if o.when is None or o.when.holds(context, context.user)]

    def obstacle(self, context: Context) -> str | None:
        return None if self.on_offer(context) else "None of its options is left"

    def mends(self) -> bool:
        return all(option.mends() for option in self.options)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        options = {o.key: o for o in self.on_offer(use)}
        if options:
            chooser = use.as_player(_opponent(use)) if self.opponent else use
            words = [Word(o.key, o.name, sentence(o.inner)) for o in options.values()]
            prompt = f"{use.held.name}: pick one"
            chosen = yield from choose(
                chooser.player, Topic.OPTION, prompt, words, context=use, asker=self
            )
            announce(battle, chooser, [chosen])
            yield from options[chosen.key].run(battle, use)

    def describe(self) -> str:
        who = "your opponent picks" if self.opponent else "pick"
        spans = [option.span for option in self.options if isinstance(option, Once)]
        fresh = f" that you have not picked this {spans[0].name.lower()}" if spans else ""
        lettered = zip(ascii_lowercase, self.options, strict=False)
        options = "; ".join(f"({letter}) {option.describe()}" for letter, option in lettered)
        return f"{who} one{fresh}: {options}"


def _opponent(use: Use) -> int:
    """The player whose unit is the target, or else the other side's overlord."""
    enemies = (t for t in use.picked() if isinstance(t, Unit) and t.side != use.side)
    return next((unit.player for unit in enemies), use.state.overlord(1 - use.side))


@dataclass(frozen=True, init=False)
class RollOnTable(OneOf):
    """The roll picks an option by its place. On a higher roll, the player picks."""

    roll: RollDice

    def __init__(self, roll: RollDice, *options: Option) -> None:
        self._fill(steps=options, opponent=False, roll=roll)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        result = (yield from self.roll.make(battle, use)).total
        if result > len(self.options):
            yield from super().run(battle, use)
        else:
            yield from self.options[result - 1].run(battle, use)

    def describe(self) -> str:
        rows = "; ".join(f"({n}) {option.describe()}" for n, option in enumerate(self.options, 1))
        return f"{self.roll.describe()}: {rows}; ({len(self.options) + 1}+) your pick of these"

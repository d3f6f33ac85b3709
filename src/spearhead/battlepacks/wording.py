"""Names for compositions whose own wording would read badly on a card. They change no rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Unpack

from spearhead.abilities import TARGET, OneOf, Passive, Picked, Span, add, cap, count, stats
from spearhead.abilities.flow import Block
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.modifiers import Scope
from spearhead.abilities.phrasing import circumstances
from spearhead.abilities.quantities import Quantity
from spearhead.abilities.selectors import Noun, Things
from spearhead.dice import Dice
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Condition, Selector, Step, sentence
from spearhead.engine.modifiers import Rule
from spearhead.engine.stats import Stat
from spearhead.rules.triggers import follow


@dataclass(frozen=True, slots=True)
class Said(Condition):
    """A condition in other words. `text` may have {it} for its subject."""

    text: str
    condition: Condition

    def holds(self, context: Context, it: Any) -> bool:
        return self.condition.holds(context, it)

    def says(self, it: str) -> str:
        return self.text.replace("{it}", it)


@dataclass(frozen=True, slots=True)
class Tally(Quantity):
    """A number in other words."""

    text: str
    quantity: Quantity

    def value(self, context: Context, it: Any) -> Any:
        return self.quantity.value(context, it)

    def describe(self, it: str = "it") -> str:
        return self.text


class Told(Block):
    """Steps in other words."""

    open_ended = False

    def __init__(self, text: str, *steps: Step) -> None:
        self.text, self.steps = text, steps

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return follow(battle, self.steps, use)

    def describe(self) -> str:
        return self.text


class InTurn(Told):
    """Steps that read best as a sentence each."""

    def __init__(self, *steps: Step) -> None:
        self.steps = steps

    def describe(self) -> str:
        return sentences(step.describe() for step in self.steps)


class Either(OneOf):
    """`OneOf`, with a sentence for each option."""

    def describe(self) -> str:
        return sentences(["pick one of these", *(option.describe() for option in self.options)])


class ToldPassive(Passive):
    """A passive ability in other words."""

    def __init__(self, name: str, text: str, *rules: Rule) -> None:
        super().__init__(name, *rules)
        self.text = text

    def describe(self) -> str:
        return self.text


def sentences(phrases: Iterable[str]) -> str:
    """Phrases as sentences, less the first capital and the last full stop, as a step's text is."""
    first, *rest = [phrase for phrase in phrases if phrase] or [""]
    return ". ".join([first, *(sentence(phrase).removesuffix(".") for phrase in rest)])


def silently(*steps: Step) -> Step:
    """Book-keeping, or steps that the words around them already tell."""
    return Told("", *steps)


def called(noun: str, things: Selector) -> Things:
    """The things, under a noun of their own."""

    def test(context: Context, it: Any) -> bool:
        return it in things.select(context)

    return Noun(noun, things.select, test)


def picked(text: str) -> Picked:
    """The target, in other words."""
    return Picked(TARGET.name, text)


def one_for_each(noun: str, things: Selector) -> Quantity:
    return Tally(f"1 for each {noun}", count(things))


IT = picked("it")


def gets(amount: int | Dice, stat: Stat, span: Span, **scope: Unpack[Scope]) -> Step:
    """The target has something added to a roll or a number, for a while."""
    rule = add(IT, stat, amount, **scope)
    signed = f"{amount:+}" if isinstance(amount, int) else f"+{amount}"
    text = f"it gets {signed} to {stat.text}{circumstances(rule)} {span}"
    return Told(text, Lasting(span, (rule,)))


def has(rule: Rule, span: Span) -> Step:
    """A lasting effect that ends by saying how long it lasts."""
    return Told(f"{rule.describe()} {span}", Lasting(span, (rule,)))


def control_capped(who: Selector, span: Span) -> Step:
    rule = cap(who, stats.CONTROL_SCORE, 1)
    return Told(f"{who.each()} has a control score of at most 1 {span}", Lasting(span, (rule,)))

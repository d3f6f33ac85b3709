"""Steps that decide whether, how often and for whom other steps happen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from spearhead.abilities.amounts import Amount, Successes, amount_of
from spearhead.abilities.blocks import Block
from spearhead.abilities.marks import Gain, Mark
from spearhead.abilities.quantities import Quantity
from spearhead.abilities.rolling import On, RollDice
from spearhead.abilities.selectors import EACH, EACH_TARGET, TARGET
from spearhead.abilities.things import Joined, Narrowed, Picked
from spearhead.engine import terms
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.clock import Span
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Picked as PickedEvent
from spearhead.engine.events import Tag
from spearhead.engine.grammar import sentence
from spearhead.engine.language import (
    Condition,
    Selector,
    Step,
    Steps,
    as_steps,
    described,
)
from spearhead.engine.terms import Name, Term
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import slug
from spearhead.rules.choosing import choose, confirm
from spearhead.rules.damage import resolve_damage
from spearhead.rules.triggers import follow


@dataclass(frozen=True, init=False)
class If(Block):
    condition: Condition
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...]

    def __init__(self, condition: Condition, *steps: Step, otherwise: Steps = ()) -> None:
        self._fill(condition=condition, steps=steps, otherwise=as_steps(otherwise))

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        holds = self.condition.holds(use, use.user)
        return follow(battle, self.steps if holds else self.otherwise, use)

    def describe(self) -> str:
        forks = any(isinstance(step, Block) and step.otherwise for step in self.steps[-1:])
        inner = f"({self.inner})" if forks else self.inner
        otherwise = f"; if not, {described(self.otherwise)}" if self.otherwise else ""
        return f"if {self.condition.says(self.user_text)}, {inner}{otherwise}"


@dataclass(frozen=True, init=False)
class Each(Block):
    """The steps, once for each of `things` in turn, which is then `as_` (Core Rules 28)."""

    things: Selector
    steps: tuple[Step, ...]
    as_: Picked

    def __init__(self, things: Selector, *steps: Step, as_: Picked = EACH) -> None:
        self._fill(things=things, steps=steps, as_=as_)

    def binds(self) -> Mapping[Name, Term | None]:
        return {self.as_.binding: self.things}

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for thing in self.things.select(use):
            if not isinstance(thing, Unit) or thing.alive:
                use.pick(self.as_.name, (thing.key,))
                yield from follow(battle, self.steps, use)

    def idle(self, context: Context) -> bool:
        return all(
            Block.idle(self, context.having_picked(self.as_.name, (thing.key,)))
            for thing in self.things.select(context)
        )

    def describe(self) -> str:
        return f"for {self._things}: {self.inner}"

    @property
    def _things(self) -> str:
        things = self.things
        if things == TARGET:
            return "each target"
        if isinstance(things, Narrowed) and things.things == TARGET:
            things = replace(things, things=EACH_TARGET)
        if isinstance(things, Joined) and things.noun().definite:
            return f"{things.each()} in turn"
        return things.each()


@dataclass(frozen=True, init=False)
class InAnyOrder(Each):
    """As `Each`, for steps such as moves, where the order matters and the player chooses it."""

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        left = list(self.things.select(use))
        while left:
            prompt = f"{use.held.name}: pick the next unit"
            thing = yield from choose(use.player, Topic.ORDER, prompt, left, context=use)
            left.remove(thing)
            use.pick(self.as_.name, (thing.key,))
            yield from follow(battle, self.steps, use)

    def describe(self) -> str:
        return f"for {self._things}, in any order: {self.inner}"


@dataclass(frozen=True, init=False)
class Repeat(Block):
    times: Amount
    steps: tuple[Step, ...]

    def __init__(self, times: Amount, *steps: Step) -> None:
        self._fill(times=times, steps=steps)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for _ in range((yield from amount_of(battle, use, self.times))):
            yield from follow(battle, self.steps, use)

    def describe(self) -> str:
        times = self.times
        match self.steps:
            case (On(roll, needs, _, ()) as test,) if roll == RollDice():
                if isinstance(times, int | Quantity):
                    return f"{Successes(times, needs).instruction} {test.inner}"
        if isinstance(times, Successes):
            return f"{times.instruction} {self.inner}"
        if not isinstance(times, Quantity):
            return f"do this {times} times: {self.inner}"
        each = times.each_one()
        often = f"for {each}" if each else f"do this X times, where X is {times.describe()}"
        return f"{often}: {self.inner}"


@dataclass(frozen=True, init=False)
class May(Block):
    """The steps, if the player wants them."""

    steps: tuple[Step, ...]

    def __init__(self, *steps: Step) -> None:
        self._fill(steps=steps)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        prompt = f"{use.held.name}: {self.inner}?"
        if not self.idle(use) and (yield from confirm(use, prompt, self)):
            yield from follow(battle, self.steps, use)

    def describe(self) -> str:
        return f"if you wish, {self.inner}"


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
        return self._headed(f" (if {self.when.says(self.user_text)})" if self.when else "")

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
        used = Mark(f"{name} used", 1, None if span is Span.BATTLE else span, internal=True)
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
            words = [
                Word(o.key, o.name, sentence(o.inner or "nothing happens"))
                for o in options.values()
            ]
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
        return f"{who} one{fresh}:{_rows(f'({n}) {option.describe()}' for n, option in lettered)}"


def _rows(options: Iterable[str]) -> str:
    """A long choice has a line to each option."""
    rows = list(options)
    gap = "\n" if len(rows) > 2 else " "
    return gap + f";{gap}".join(rows)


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
        rows = [f"({n}) {option.describe()}" for n, option in enumerate(self.options, 1)]
        return f"{self.roll.describe()}:{_rows([*rows, f'({len(rows) + 1}+) your pick of these'])}"


@dataclass(frozen=True, init=False)
class Afterwards(Block):
    """The steps, once the ability being reacted to or triggering this has been resolved."""

    steps: tuple[Step, ...]

    def __init__(self, *steps: Step) -> None:
        self._fill(steps=steps)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        if use.cause is None and battle.using is None:
            return follow(battle, self.steps, use)
        (use.cause or use).delayed.append((self.steps, replace(use)))
        return done()

    def idle(self, context: Context) -> bool:
        return False

    def describe(self) -> str:
        return f"once that ability is resolved, {self.inner}"


@dataclass(frozen=True)
class Script(Step):
    """The rare effect that the vocabulary cannot say: a generator, and a line to describe it.

    List in `uses` any steps with lasting effects that it runs, so that a saved battle finds them.
    """

    text: str
    procedure: Callable[[Battle, Use], Procedure[None]]
    uses: tuple[Step, ...] = ()

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return self.procedure(battle, use)

    def describe(self) -> str:
        return self.text


@dataclass(frozen=True)
class Allocate(Step):
    """Resolve the damage inflicted so far, for an effect that goes on "then, if any were slain"."""

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return resolve_damage(battle)

    def idle(self, context: Context) -> bool:
        return True

    def describe(self) -> str:
        return ""


@dataclass(frozen=True)
class Cancel(Step):
    """The ability being reacted to or triggering this has no effect."""

    needs_in_hand = (terms.CAUSE,)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        if use.cause is not None:
            use.cause.cancelled = True
        return done()

    def describe(self) -> str:
        return "that ability has no effect"

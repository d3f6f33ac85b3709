"""Steps that decide whether, how often and for whom other steps happen."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from string import ascii_lowercase

from spearhead.abilities.amounts import Amount, amount_of
from spearhead.abilities.marks import Mark
from spearhead.abilities.picks import announce
from spearhead.abilities.quantities import Quantity, wording
from spearhead.abilities.selectors import EACH, Picked
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.clock import Span
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.language import (
    Condition,
    Selector,
    Step,
    Steps,
    as_steps,
    described,
    sentence,
)
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import slug
from spearhead.rules import rolls
from spearhead.rules.choosing import choose, confirm
from spearhead.rules.damage import resolve_damage
from spearhead.rules.triggers import follow


class Block(Step):
    """A step that holds others. One that can go either way has `otherwise` too."""

    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()
    open_ended = True

    def idle(self, context: Context) -> bool:
        return all(step.idle(context) for step in (*self.steps, *self.otherwise))

    def mends(self) -> bool:
        return any(step.mends() for step in self.steps)

    @property
    def inner(self) -> str:
        return described(self.steps)


class If(Block):
    def __init__(self, condition: Condition, *steps: Step, otherwise: Steps = ()) -> None:
        self.condition, self.steps, self.otherwise = condition, steps, as_steps(otherwise)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        holds = self.condition.holds(use, use.user)
        return follow(battle, self.steps if holds else self.otherwise, use)

    def describe(self) -> str:
        otherwise = f"; otherwise {described(self.otherwise)}" if self.otherwise else ""
        return f"if {self.condition.says('this unit')}, {self.inner}{otherwise}"


class Each(Block):
    """The steps, once for each of `things` in turn, which is then `as_` (Core Rules 28)."""

    def __init__(self, things: Selector, *steps: Step, as_: Picked = EACH) -> None:
        self.things, self.steps, self.as_ = things, steps, as_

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
        things = re.sub("^the target(?! and)", "each target", self.things.each())
        return f"for {things}: {self.inner}"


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


class Repeat(Block):
    def __init__(self, times: Amount, *steps: Step) -> None:
        self.times, self.steps = times, steps

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for _ in range((yield from amount_of(battle, use, self.times))):
            yield from follow(battle, self.steps, use)

    def describe(self) -> str:
        each = self.times.each_one() if isinstance(self.times, Quantity) else None
        often = f"for {each}" if each else f"as many times as {wording(self.times)}"
        return f"{often}: {self.inner}"


class May(Block):
    """The steps, if the player wants them."""

    def __init__(self, *steps: Step) -> None:
        self.steps = steps

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        prompt = f"{use.held.name}: {described(self.steps)}?"
        if not self.idle(use) and (yield from confirm(use, prompt, self)):
            yield from follow(battle, self.steps, use)

    def describe(self) -> str:
        return f"if you wish, {self.inner}"


class Option(Block):
    """One alternative of `OneOf`, on offer only `when` that holds."""

    def __init__(self, name: str, *steps: Step, when: Condition | None = None) -> None:
        self.name, self.key, self.steps, self.when = name, slug(name), steps, when

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return follow(battle, self.steps, use)

    def describe(self) -> str:
        only = f" (if {self.when.says('this unit')})" if self.when else ""
        return self._headed(self.name + only)

    def _headed(self, heading: str) -> str:
        effect = self.inner or "nothing happens"
        return effect if f"'{heading}'" in effect else f"{heading}: {effect}"


class Once(Option):
    """An option that the player can pick just once in `span`."""

    def __init__(self, name: str, *steps: Step, span: Span = Span.BATTLE) -> None:
        self.span, self.used = span, Mark(f"{name} used", 1, None if span is Span.BATTLE else span)
        super().__init__(name, *steps, when=~self.used.held)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        self.used.write(battle, use, None, 1)
        return super().run(battle, use)

    def describe(self) -> str:
        return self._headed(self.name)


class OneOf(Block):
    """The player, or with `opponent` their opponent, picks one of the options."""

    def __init__(self, *options: Option, opponent: bool = False) -> None:
        self.steps = self.options = options
        self.opponent = opponent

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
            words = [Word(o.key, o.name, sentence(described(o.steps))) for o in options.values()]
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


class Chooser(StrEnum):
    """Who carries out a twist. The value is its wording."""

    UNDERDOG = "the underdog, if there is one"
    UNDERDOG_OR_ROLL_OFF = "the underdog, or else the winner of a roll-off"
    EACH_PLAYER = "each player, the active one first"
    UNDERDOG_TWICE_OR_EACH = "the underdog twice, or else each player once"


class As(Block):
    """The steps, as if the ability were that player's."""

    def __init__(self, chooser: Chooser, *steps: Step) -> None:
        self.chooser, self.steps = chooser, steps

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        state = battle.state
        underdog, sides = state.underdog, [state.active, 1 - state.active]
        if underdog is not None and self.chooser is not Chooser.EACH_PLAYER:
            sides = [underdog] * (2 if self.chooser is Chooser.UNDERDOG_TWICE_OR_EACH else 1)
        elif self.chooser is Chooser.UNDERDOG:
            sides = []
        elif self.chooser is Chooser.UNDERDOG_OR_ROLL_OFF:
            sides = [(yield from rolls.roll_off(battle))]
        for side in sides:
            yield from follow(battle, self.steps, use.as_player(state.overlord(side)))

    def describe(self) -> str:
        return f"{self.chooser}: {self.inner}"


class Afterwards(Block):
    """The steps, once the ability being reacted to or triggering this has been resolved."""

    def __init__(self, *steps: Step) -> None:
        self.steps = steps

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        if use.cause is None and battle.using is None:
            return follow(battle, self.steps, use)
        (use.cause or use).delayed.append((self.steps, replace(use)))
        return done()

    def idle(self, context: Context) -> bool:
        return False

    def describe(self) -> str:
        return f"once that ability is resolved, {self.inner}"


@dataclass(frozen=True, eq=False)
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


class Allocate(Step):
    """Resolve the damage inflicted so far, for an effect that goes on "then, if any were slain"."""

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return resolve_damage(battle)

    def idle(self, context: Context) -> bool:
        return True

    def describe(self) -> str:
        return ""


class Cancel(Step):
    """The ability being reacted to or triggering this has no effect."""

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        if use.cause is not None:
            use.cause.cancelled = True
        return done()

    def describe(self) -> str:
        return "that ability has no effect"

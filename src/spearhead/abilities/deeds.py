"""What units have done to each other this turn."""

from dataclasses import dataclass
from typing import Any

from spearhead.abilities.quantities import Quantity
from spearhead.abilities.selectors import THIS
from spearhead.engine.clock import Span
from spearhead.engine.context import Context
from spearhead.engine.language import Condition, Selector
from spearhead.engine.state import Deed, Did

_COUNTED = {
    Did.TARGETED: ("number of times {} were targeted", "was targeted", "has targeted"),
    Did.DAMAGED: ("damage allocated to {}", "was allocated damage", "has damaged"),
    Did.SLEW: ("number of models of {} slain", "has had models slain", "has slain models of"),
    Did.DESTROYED: ("number of {} destroyed", "was destroyed", "has destroyed"),
    Did.PASSED_ACROSS: (
        "number of models moved across {}",
        "was passed across",
        "has passed across",
    ),
}


@dataclass(frozen=True, slots=True)
class Deeds(Quantity):
    """How much of something units `by` did to units `to`; None is anyone.

    `ranged` keeps to shooting or to melee attacks. `Span.ABILITY` keeps to the ability being
    reacted to or triggering this, or else to this ability itself.
    """

    did: Did
    by: Selector | None = None
    to: Selector | None = None
    span: Span = Span.TURN
    ranged: bool | None = None

    def matching(self, context: Context) -> list[Deed]:
        state = context.state
        deeds = [deed for deed in state.deeds if deed.did is self.did]
        if self.span is Span.ABILITY:
            serial = getattr(context.cause or context, "serial", None)
            deeds = [deed for deed in deeds if deed.serial == serial]
        elif self.span is Span.PHASE:
            deeds = [deed for deed in deeds if deed.clock == state.clock]
        return [
            deed
            for deed in deeds
            if self.ranged in (None, deed.ranged)
            and _is(self.by, deed.unit, context)
            and _is(self.to, deed.other, context)
        ]

    def value(self, context: Context, it: Any) -> int:
        return sum([deed.amount for deed in self.matching(context)])

    def describe(self, it: str = "it") -> str:
        counted = _COUNTED[self.did][0].format(self.to.several() if self.to else "units")
        return f"the {counted.removesuffix(' to units')}{self.agent}{self.manner}"

    @property
    def agent(self) -> str:
        return f" by {self.by.one()}" if self.by else ""

    @property
    def manner(self) -> str:
        attacks = {None: "", True: " with shooting", False: " with melee attacks"}[self.ranged]
        return f"{attacks} {'through that ability' if self.span is Span.ABILITY else self.span}"


def _is(selector: Selector | None, unit: int | None, context: Context) -> bool:
    if selector is None:
        return True
    return unit is not None and selector.holds(context, context.state.units[unit])


@dataclass(frozen=True, slots=True)
class Involved(Condition):
    """`it` did one of these deeds or, if `suffered`, had it done to it."""

    deeds: Deeds
    suffered: bool

    def holds(self, context: Context, it: Any) -> bool:
        deeds = self.deeds.matching(context)
        return any((deed.other if self.suffered else deed.unit) == it.id for deed in deeds)

    def says(self, it: str) -> str:
        deeds = self.deeds
        _, passive, active = _COUNTED[deeds.did]
        if self.suffered:
            return f"{it} {passive}{deeds.agent}{deeds.manner}"
        if deeds.did is Did.SLEW and deeds.to is None:
            return f"{it} has slain any models{deeds.manner}"
        return f"{it} {active} {deeds.to.one() if deeds.to else 'a unit'}{deeds.manner}"


def suffered(
    did: Did, by: Selector | None = THIS, span: Span = Span.TURN, ranged: bool | None = None
) -> Condition:
    return Involved(Deeds(did, by, None, span, ranged), suffered=True)


def has_done(
    did: Did, to: Selector | None = None, span: Span = Span.TURN, ranged: bool | None = None
) -> Condition:
    return Involved(Deeds(did, None, to, span, ranged), suffered=False)

"""What the steps that hold other steps have in common."""

from functools import cached_property

from spearhead.engine.context import Context
from spearhead.engine.language import Step, described


class Block(Step):
    """A step that holds others. One that can go either way has `otherwise` too."""

    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()

    open_ended = True

    def idle(self, context: Context) -> bool:
        return all(step.idle(context) for step in (*self.steps, *self.otherwise))

    def mends(self) -> bool:
        return any(step.mends() for step in self.steps)

    @cached_property
    def inner(self) -> str:
        return described(self.steps)

"""Whether a module of the Advanced Rules is in force."""

from typing import Any

from spearhead.engine.context import Context
from spearhead.engine.language import Condition


class InForce(Condition):
    def __init__(self, module: str) -> None:
        self.module = module

    def holds(self, context: Context, it: Any) -> bool:
        return self.module in context.state.plan.advanced

    def says(self, it: str) -> str:
        return f"the {self.module} module is on"

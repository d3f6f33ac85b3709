"""Whether a module of the Advanced Rules is in force."""

from dataclasses import dataclass
from typing import Any

from spearhead.engine.context import Context
from spearhead.engine.grammar import IS, Claim, Clause
from spearhead.engine.language import Condition


@dataclass(frozen=True)
class InForce(Condition):
    module: str

    def holds(self, context: Context, it: Any) -> bool:
        return self.module in context.state.plan.module_ids

    def claim(self) -> Claim:
        return Clause(IS, "on", f"the {self.module} module")

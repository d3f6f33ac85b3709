"""Steps that hurt or mend units. An amount is rolled for each unit in turn."""

from dataclasses import dataclass

from spearhead.abilities.amounts import Amount, amount_of, is_nothing, one_by_one, so_many
from spearhead.abilities.quantities import ROLL, Quantity, wording
from spearhead.abilities.selectors import TARGET
from spearhead.dice import Dice
from spearhead.engine.battle import Battle, Harm, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Selector, Step
from spearhead.engine.unit import Unit
from spearhead.rules import casualties, damage, healing


def present(units: Selector, context: Context) -> list[Unit]:
    return [unit for unit in units.select(context) if unit.on_table]


@dataclass(frozen=True, eq=False)
class MortalDamage(Step):
    amount: Amount
    to: Selector = TARGET

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in present(self.to, use):
            damage.inflict(battle, use, unit, (yield from amount_of(battle, use, self.amount)))

    def idle(self, context: Context) -> bool:
        return not present(self.to, context) or is_nothing(self.amount, context)

    def describe(self) -> str:
        roll, amount = one_by_one(self.amount)
        points = "that much mortal damage" if amount is ROLL else so_many(amount, "mortal damage")
        return f"{roll}deal {points} to {self.to.each()}"


@dataclass(frozen=True, eq=False)
class SlayModel(Step):
    of: Selector = TARGET

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in present(self.of, use):
            yield from casualties.slay_outright(battle, Harm(unit, 0, use.user, None, use))

    def describe(self) -> str:
        return f"slay 1 model of {self.of.each()}"


@dataclass(frozen=True, eq=False)
class Heal(Step):
    amount: Amount
    who: Selector = TARGET

    def patients(self, context: Context) -> list[Unit]:
        return [u for u in self.who.select(context) if u.damage and healing.can_mend(context, u)]

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in self.patients(use):
            healing.heal(battle, use, unit, (yield from amount_of(battle, use, self.amount)))

    def idle(self, context: Context) -> bool:
        return not self.patients(context)

    def mends(self) -> bool:
        return True

    def describe(self) -> str:
        if isinstance(self.amount, int | Dice):
            return f"Heal ({self.amount}) {self.who.each()}"
        return f"Heal (X) {self.who.each()}, where X is {wording(self.amount)}"


@dataclass(frozen=True, eq=False)
class ReturnModels(Step):
    """The player may return fewer, unless they `must`."""

    amount: Amount
    to: Selector = TARGET
    must: bool = False

    def bereaved(self, context: Context) -> list[Unit]:
        return [u for u in self.to.select(context) if u.slain and healing.can_mend(context, u)]

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in self.bereaved(use):
            most = yield from amount_of(battle, use, self.amount)
            yield from healing.return_models(battle, use, unit, most, optional=not self.must)

    def idle(self, context: Context) -> bool:
        return not self.bereaved(context) or is_nothing(self.amount, context)

    def mends(self) -> bool:
        return True

    def describe(self) -> str:
        roll, amount = one_by_one(self.amount)
        models = so_many(amount, "slain model" if amount == 1 else "slain models")
        verb = "return" if self.must else "you can return" + " up to" * isinstance(amount, Dice)
        if isinstance(amount, Quantity):
            return f"{verb} X slain models to {self.to.each()}, where X is {wording(amount)}"
        return f"{roll}{verb} {models} to {self.to.each()}"

"""Steps that have a unit use another ability, out of its usual time."""

from dataclasses import dataclass
from functools import partial

from spearhead.abilities.conditions import Fact
from spearhead.abilities.harm import present
from spearhead.abilities.lasting import for_that_ability
from spearhead.abilities.modifiers import retreats_unharmed
from spearhead.abilities.selectors import THAT, THIS
from spearhead.engine import keywords as kw
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Condition, Selector, Step, Steps, as_steps, described
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.rules import availability, fighting
from spearhead.rules.choosing import confirm
from spearhead.rules.triggers import follow
from spearhead.rules.using import use_ability

NORMAL_MOVE = "Normal Move"


def _ready(state: State, unit: Unit, name: str) -> Context | None:
    """The unit's use of that universal ability, if all but the timing allows it."""
    held = next(held for held in state.plan.abilities if held.name == name)
    context = Context(state, held, unit.player, unit.side, unit, {}, {})
    return context if unit.on_table and availability.bar(context) is None else None


def can_use(name: str) -> Condition:
    def test(context: Context, unit: Unit) -> bool:
        return _ready(context.state, unit, name) is not None

    return Fact(f"{{it}} is able to use {name}", test)


@dataclass(frozen=True, eq=False)
class UseAbility(Step):
    """Each of `who` can (or `must`) use a universal ability now, if it meets its requirements.

    Say `must` too where declining would make the whole ability pointless.
    """

    name: str
    who: Selector = THIS
    must: bool = False

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in present(self.who, use):
            context = _ready(battle.state, unit, self.name)
            prompt = f"{use.held.name}: use {self.name} with {unit.name}?"
            if context and (self.must or (yield from confirm(context, prompt, self))):
                yield from use_ability(battle, context)

    def idle(self, context: Context) -> bool:
        return not any(_ready(context.state, u, self.name) for u in present(self.who, context))

    def describe(self) -> str:
        return f"{self.who.each()} {'uses' if self.must else 'can use'} {self.name} at once"


class SafeRetreat(UseAbility):
    """An immediate Retreat that deals no mortal damage."""

    def __init__(self, who: Selector = THIS, must: bool = False) -> None:
        super().__init__(kw.RETREAT, who, must)
        self.unharmed = for_that_ability(retreats_unharmed(who))

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        yield from self.unharmed.run(battle, use)
        yield from super().run(battle, use)

    def describe(self) -> str:
        return f"{super().describe()}, and takes no mortal damage for it"


@dataclass(frozen=True, eq=False)
class FightNext(Step):
    """One of `who` can be picked to fight now."""

    who: Selector

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        offer = yield from fighting.fight_next(battle, use, partial(self.who.holds, use))
        if offer is not None:
            yield from use_ability(battle, offer.context)

    def describe(self) -> str:
        return f"{self.who.one()} can fight at once"


@dataclass(frozen=True, eq=False)
class PickSecondFighter(Step):
    """At PICKED_TO_FIGHT: one of `who` can be picked too, before either fights.

    `reward` happens to it, as `THAT`, if it is still able to fight when its time comes.
    """

    who: Selector
    reward: Steps = ()

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        allowed = partial(self.who.holds, use)
        offer = yield from fighting.fight_next(battle, use, allowed, after=use.subject)
        if offer is not None:
            use.scratch.append(self._fight(battle, use, offer.context))

    def _fight(self, battle: Battle, use: Use, fight: Context) -> Procedure[None]:
        if fight.user is not None and fighting.may_fight(battle.state, fight.user):
            use.pick(THAT.name, (fight.user.key,))
            yield from follow(battle, as_steps(self.reward), use)
            yield from use_ability(battle, fight)

    def describe(self) -> str:
        reward = f" (as it does, {described(as_steps(self.reward))})" if self.reward else ""
        return f"you can also pick {self.who.phrase('a second')} to fight straight after{reward}"

"""Lasting effects and triggers (Core Rules 28.1)."""

import re
from dataclasses import dataclass
from typing import Unpack

from spearhead.abilities.amounts import amount_of
from spearhead.abilities.modifiers import Scope, Worded
from spearhead.abilities.phrasing import circumstances
from spearhead.abilities.rolling import Reroll
from spearhead.abilities.selectors import THAT_OTHER
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.clock import Span
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Selector, Step, described
from spearhead.engine.modifiers import Rule, Source, Trigger, descriptions
from spearhead.engine.stats import Moment, RollName

_HOW_LONG = {
    Span.ABILITY: "until the ability is resolved",
    Span.PHASE: "for this phase",
    Span.TURN: "for this turn",
    Span.UNTIL_YOUR_TURN: "until your next turn",
    Span.ROUND: "for this round",
    Span.BATTLE: "from now on",
}


@dataclass(frozen=True, eq=False)
class Lasting(Step):
    span: Span
    rules: tuple[Rule, ...]

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        sources = []
        for rule in self.rules:
            fixed = None
            if isinstance(rule, Worded) and rule.amount is not None:
                fixed = rule.sign * (yield from amount_of(battle, use, rule.amount))
            sources.append(self.source(use, rule, fixed, (use.cause or use).serial))
        battle.state.begin_effects(sources)

    def source(self, context: Context, rule: Rule, fixed: int | None, serial: int = 0) -> Source:
        user = context.user.id if context.user else None
        owner = (context.held, context.player, context.side, user)
        return Source(rule, *owner, context.picks, context.values, self.span, fixed, serial)

    def describe(self) -> str:
        return f"{_HOW_LONG[self.span]}, {'; '.join(descriptions(self.rules))}"


def for_that_ability(*rules: Rule) -> Lasting:
    """Until the ability being reacted to or triggering this (or else this one) is resolved."""
    return Lasting(Span.ABILITY, rules)


def this_phase(*rules: Rule) -> Lasting:
    return Lasting(Span.PHASE, rules)


def this_turn(*rules: Rule) -> Lasting:
    return Lasting(Span.TURN, rules)


def until_your_turn(*rules: Rule) -> Lasting:
    return Lasting(Span.UNTIL_YOUR_TURN, rules)


def this_round(*rules: Rule) -> Lasting:
    return Lasting(Span.ROUND, rules)


def this_battle(*rules: Rule) -> Lasting:
    return Lasting(Span.BATTLE, rules)


@dataclass(frozen=True, eq=False)
class Whenever(Trigger):
    """`about` names the ability that a DECLARING or RESOLVED moment must be of."""

    about: str = ""

    def concerns(self, context: Context, it: object) -> bool:
        cause = context.cause
        if self.about and not (cause and cause.held.declared.is_a(self.about)):
            return False
        if self.who is None and context.held.of_army:  # It is not for a teammate's army.
            act = cause if self.about else context.roll
            if act and act.player != context.player:
                return False
        return super().concerns(context, it)

    def describe(self) -> str:
        moment = self.hook.text.replace("{who}", self.who.one() if self.who else "your army")
        if self.hook in (stats.DECLARING, stats.RESOLVED):
            moment += f" any {self.about} ability" if self.about else " any ability"
        moment = f"{moment}{circumstances(self, 'if')}".replace(
            "your army is picked to use", "your army uses"
        )
        moment = re.sub(r"each round (starts|ends) in (round \d)$", r"\2 \1", moment)
        steps = described(self.steps)
        if self.hook in (stats.MODEL_SLAIN, stats.DESTROYED):
            steps = steps.replace(THAT_OTHER.text, "the attacker")
        return f"{moment}: {steps}"


def whenever(
    moment: Moment,
    who: Selector | None,
    *steps: Step,
    about: str = "",
    quiet: bool = False,
    **scope: Unpack[Scope],
) -> Whenever:
    """Follow the steps each time the moment comes for one of `who`, which is then `THAT`."""
    narrowed = (scope.get("against"), scope.get("weapons"), scope.get("when"))
    return Whenever(moment, who, *narrowed, steps, quiet, about)


def at(moment: Moment, *steps: Step, quiet: bool = False, **scope: Unpack[Scope]) -> Whenever:
    """For a moment of the battle, such as ROUND_BEGAN."""
    return whenever(moment, None, *steps, quiet=quiet, **scope)


class _MayReroll(Whenever):
    def describe(self) -> str:
        rolls = self.hook.text.removeprefix("when ").replace(" are made", "")
        whose = rolls.replace("{who}", self.who.each() if self.who else "your army")
        return f"you can re-roll {whose}{circumstances(self)}"


def may_reroll(who: Selector | None, roll: RollName, **scope: Unpack[Scope]) -> Whenever:
    trigger = whenever(roll.reroll, who, Reroll(optional=True), quiet=True, **scope)
    return _MayReroll(**vars(trigger))

"""Reads the words of an ability before it is used."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from spearhead.abilities import Mark, OneOf
from spearhead.abilities.amounts import Successes
from spearhead.abilities.blocks import Block
from spearhead.abilities.flow import Script
from spearhead.abilities.lasting import Lasting
from spearhead.dice import Dice
from spearhead.engine.ability import HeldAbility, Passive
from spearhead.engine.context import Context
from spearhead.engine.declarations import parts_of
from spearhead.engine.language import AllOf, Computed, Selector, Step, conjuncts
from spearhead.engine.modifiers import Modifier, Rule, Trigger
from spearhead.engine.unit import Unit
from spearhead.odds.steps import passes

Chain = tuple[Step, ...]


def units_of(selector: Selector, context: Context) -> list[Unit]:
    return [it for it in selector.select(context) if isinstance(it, Unit) and it.on_table]


def mean_of(amount: float | Dice | Successes | Computed, context: Context) -> float:
    """A roll that is yet to be made counts as `context` supposes it."""
    if isinstance(amount, int | float):
        return amount
    if isinstance(amount, Dice):
        return amount.mean
    if isinstance(amount, Successes):
        return mean_of(amount.dice, context) * passes(mean_of(amount.needs, context))
    return float(amount.value(context, context.user))


def turned_on(rule: Modifier) -> Modifier:
    """Without the conditions that ask for a mark."""
    parts = conjuncts(rule.when) if rule.when else ()
    kept = tuple(part for part in parts if not parts_of(part, Mark))
    return replace(rule, when=AllOf(kept) if kept else None)


def sequel(held: HeldAbility, step: Step) -> Chain:
    """The steps of an ability that follow this very one, and not one that is equal to it."""
    ability = held.ability
    if isinstance(ability, Passive):
        chains = list(_triggered(ability.rules))
    else:
        chains = [ability.declare_steps + ability.effect_steps, *_triggered(ability.rules)]
    return next((rest for chain in chains for rest in _sequels(chain, step)), ())


def _triggered(rules: Sequence[Rule]) -> Iterator[Chain]:
    return (rule.steps for rule in rules if isinstance(rule, Trigger))


def _sequels(chain: Chain, wanted: Step) -> Iterator[Chain]:
    for index, step in enumerate(chain):
        rest = chain[index + 1 :]
        if step is wanted:
            yield rest
        elif isinstance(step, Lasting):
            for inner in _triggered(step.rules):
                yield from _sequels(inner, wanted)
        else:
            for inner in _branches(step):
                yield from (found + rest for found in _sequels(inner, wanted))


def _branches(step: Step) -> list[Chain]:
    if isinstance(step, OneOf):
        return [option.steps for option in step.options]
    if isinstance(step, Block):
        return [step.steps, getattr(step, "otherwise", ())]
    return [step.uses] if isinstance(step, Script) else []

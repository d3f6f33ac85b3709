"""Whether anything came of an ability, by what the log says happened while it lasted.

It shares no reasoning about what could happen with the agents. Where the log cannot tell, as with
a control score, the ability is given the benefit of the doubt.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from spearhead.abilities import OneOf
from spearhead.abilities.acting import UseAbility
from spearhead.abilities.blocks import Block
from spearhead.abilities.flow import Each
from spearhead.abilities.harm import Heal, MortalDamage, ReturnModels
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.marks import Spend
from spearhead.abilities.moving import Move, Replace, SetUp
from spearhead.abilities.picks import Pick
from spearhead.abilities.rolling import Reroll
from spearhead.agents.estimates import relevance
from spearhead.agents.estimates.futility import PLAIN_BLOCKS
from spearhead.agents.estimates.subjects import could_be
from spearhead.engine import events, stats
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Phase, Span
from spearhead.engine.context import TARGET, Context
from spearhead.engine.decisions import MoveKind, Offer
from spearhead.engine.events import Event, Tag
from spearhead.engine.language import Selector, Step
from spearhead.engine.modifiers import Rule, Trigger
from spearhead.engine.state import State

_CHANGES = (events.Moved, events.Placed, events.Damaged, events.Slain, events.Attacked)
_ALWAYS_LOGGED = (Spend, MortalDamage, Heal, ReturnModels, Move, SetUp, Replace, UseAbility)
_ENDED_BY = {
    Span.ABILITY: tuple(Phase),
    Span.PHASE: tuple(Phase),
    Span.TURN: (Phase.START_OF_TURN, Phase.END_OF_ROUND),
    Span.ROUND: (Phase.START_OF_ROUND,),
}


class Spent(NamedTuple):
    """A use of an ability, which the log tells of from its event number `at` on."""

    context: Context
    at: int

    @classmethod
    def of(cls, offer: Offer, at: int) -> "Spent":
        return cls(replace(offer.context), at)


def came_to_nothing(spent: Spent, log: Sequence[Event]) -> bool:
    context, later = spent.context, log[spent.at :]
    ability, key = context.held.declared, context.held.key
    during = list(
        takewhile(lambda e: not (isinstance(e, events.Resolved) and e.ability.key == key), later)
    )
    if any(isinstance(event, _CHANGES) for event in during):
        return False
    picks = (event.things for event in during if isinstance(event, events.Picked))
    context = context.having_picked(TARGET, tuple(thing.key for thing in next(picks, ())))
    for step in _leaves(ability.declare_steps + ability.effect_steps):
        if isinstance(step, Lasting):
            window = _until(step.span, later)
            if any(_came_into_play(rule, context, window, log, spent.at) for rule in step.rules):
                return False
        elif isinstance(step, Reroll) and context.cause and context.cause.held.is_a(kw.CHARGE):
            charger, window = context.cause.user, _until(Span.PHASE, later)
            if charger is None or charger.key in _movers(window, MoveKind.CHARGE):
                return False
        elif not isinstance(step, _ALWAYS_LOGGED) and not _picks_the_target(step):
            return False
    return True


def _picks_the_target(step: Step) -> bool:
    return isinstance(step, Pick) and step.as_.name == TARGET


def _leaves(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        if isinstance(step, Block) and type(step) in (*PLAIN_BLOCKS, OneOf, Each):
            yield from _leaves((*step.steps, *step.otherwise))
        else:
            yield step


def _until(span: Span, later: Sequence[Event]) -> list[Event]:
    ends = _ENDED_BY.get(span, ())
    return list(
        takewhile(lambda e: not (isinstance(e, events.PhaseBegan) and e.phase in ends), later)
    )


def _movers(window: Sequence[Event], kind: MoveKind) -> set[str]:
    return {e.unit.key for e in window if isinstance(e, events.Moved) and e.kind == kind}


def _is_ranged(state: State, attack: events.Attacked) -> bool:
    weapons = state.thing(attack.unit.key).warscroll.weapons
    return any(weapon.ranged for weapon in weapons if weapon.name == attack.weapon)


def _came_into_play(
    rule: Rule, context: Context, window: list[Event], log: Sequence[Event], at: int
) -> bool:
    state, hook = context.state, relevance.hook_of(rule)

    def among(things: Selector | None, unit: Tag) -> bool:
        return could_be(things, context, state.thing(unit.key))

    if isinstance(rule, Trigger) and not rule.quiet:
        fired = (e.ability.key for e in window if isinstance(e, events.Declared) and e.passive)
        return context.held.key in fired
    attacks = [event for event in window if isinstance(event, events.Attacked)]
    made = [a for a in attacks if among(rule.who, a.unit) and among(rule.against, a.target)]
    if hook in relevance.ATTACKING:
        # A rule that bars attacks shows only in those that are missing.
        return hook is stats.NO_ATTACKS or bool(made)
    if hook in relevance.FIGHTING:
        fights = (attack for attack in attacks if not _is_ranged(state, attack))
        return any(among(rule.who, a.unit) or among(rule.who, a.target) for a in fights)
    if hook in relevance.SAVING or hook in relevance.SUFFERING:
        hurt = (event.unit for event in window if isinstance(event, events.Damaged))
        rolls = (e for e in window if isinstance(e, events.Rolled))
        warded = (e.unit for e in rolls if e.unit and e.name == stats.WARD_ROLL.name)
        return any(among(rule.who, u) for u in (*(a.target for a in attacks), *hurt, *warded))
    subjects = {unit.key for unit in state.units if could_be(rule.who, context, unit)}
    if hook is stats.RETREAT_DAMAGE:
        return bool(subjects & _movers(window, MoveKind.RETREAT))
    if hook in relevance.EXCUSES:
        turn = [*_until(Span.TURN, log[at::-1]), *window]
        kind = MoveKind.RUN if hook is stats.AFTER_RUNNING else MoveKind.RETREAT
        shot = {attack.unit.key for attack in made if _is_ranged(state, attack)}
        return bool(subjects & _movers(turn, kind) & (shot | _movers(window, MoveKind.CHARGE)))
    if hook in relevance.CHARGING:
        rolls = (e for e in window if isinstance(e, events.Rolled))
        return any(e.unit and e.unit.key in subjects and e.name == "charge" for e in rolls)
    return True

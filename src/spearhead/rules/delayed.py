"""What happens once an ability has been resolved, and in what order (Core Rules 30)."""

from typing import NamedTuple

from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.clock import Span
from spearhead.engine.context import Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Resolved, Tag
from spearhead.engine.language import Step
from spearhead.engine.modifiers import Source, Trigger
from spearhead.rules.choosing import choose
from spearhead.rules.damage import resolve_damage
from spearhead.rules.triggers import firing, follow, run_trigger


class _Due(NamedTuple):
    """Steps that were put off until now, or else a `trigger` that waits for this moment."""

    origin: Use
    steps: tuple[Step, ...] = ()
    trigger: Source | None = None

    @property
    def quiet(self) -> bool:
        rule = self.trigger and self.trigger.rule
        return isinstance(rule, Trigger) and rule.quiet


def resolve_delayed(battle: Battle, use: Use) -> Procedure[None]:
    """The active player's first, in the order that they choose, and then their opponent's.

    A trigger's condition is judged when its turn comes, since an earlier effect may change it.
    """
    state = battle.state
    triggers = list(state.in_force.get(stats.RESOLVED, ()))
    waiting: list[_Due] = []
    _end_effects_of(use)
    while triggers or waiting or use.delayed or (battle.pool and not battle.allocating):
        yield from resolve_damage(battle)
        waiting += [_Due(origin, steps) for steps, origin in use.delayed]
        use.delayed.clear()
        due = _triggered(use, triggers)
        if not any(each.origin.side == state.active for each in due + waiting):
            triggers = [source for source in triggers if source.side != state.active]
        if not (due or waiting):
            return
        chosen = yield from _choose_next(use, due + waiting)
        origin = chosen.origin
        if chosen.trigger:
            triggers = [source for source in triggers if source is not chosen.trigger]
            yield from run_trigger(battle, chosen.trigger, origin)
        else:
            waiting = [each for each in waiting if each is not chosen]
            yield from follow(battle, chosen.steps, origin)
            battle.emit(Resolved(Tag(origin.held.key, origin.held.name), None))
        _end_effects_of(use)


def _triggered(use: Use, triggers: list[Source]) -> list[_Due]:
    return [
        _Due(origin, trigger=source)
        for source in triggers
        if (origin := firing(use.state, source, use, use.user, side=use.side))
        and source.rule.concerns(origin, use.user)
    ]


def _choose_next(use: Use, due: list[_Due]) -> Procedure[_Due]:
    """Book-keeping needs no question. Between two teammates' effects, their overlord picks."""
    state = use.state
    due = [each for each in due if each.origin.side == state.active] or due
    for each in due:
        if each.quiet:
            return each
    first = due[0].origin
    alone = all(each.origin.player == first.player for each in due)
    player = first.player if alone else state.overlord(first.side)
    names = [each.origin.held.name for each in due]
    helds = {each.origin.held.name: each.origin.held for each in due}
    options = [Word(name, name, held.text) for name, held in helds.items()]
    prompt = "Pick the effect to resolve next"
    chosen = yield from choose(player, Topic.ORDER, prompt, options, context=use)
    return due[names.index(chosen.key)]


def _end_effects_of(use: Use) -> None:
    if use.state.lasting:
        use.state.end_effects(lambda e: e.span is Span.ABILITY and e.serial == use.serial)

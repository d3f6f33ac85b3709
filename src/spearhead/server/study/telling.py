"""A play in a sentence or two."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from operator import ne

from spearhead.analysis.review import Play
from spearhead.engine import stats
from spearhead.engine.decisions import PASS, ChooseOne, Topic
from spearhead.engine.events import (
    Attacked,
    Damaged,
    Declared,
    Event,
    Picked,
    Resolved,
    Rolled,
    TwistDrawn,
)
from spearhead.engine.grammar import listed


def deed_in(play: Play) -> str:
    """What the player chose to do."""
    game, first = play.start.game, play.answers[0]
    player, decision = game.state.players[first.player].name, game.decision
    if first.topic is Topic.FIRST_TURN and isinstance(decision, ChooseOne):
        return f"{decision.options[first.choice].name}."
    passes = f"{player} passes."
    return passes if first.choice == PASS else next(_uses(play.events), passes)


def story_of(play: Play) -> str:
    """All that happened, which takes in any ability that followed with no choice to make."""
    events = play.events
    parts = [*_uses(events), *_harm(events), *filter(None, map(_draw, events))]
    return " ".join(parts) or deed_in(play)


def _uses(events: Sequence[Event]) -> Iterator[str]:
    """Each ability with its targets. A reaction is left within the ability that it answers."""
    rest = iter(events)
    for declared in rest:
        if isinstance(declared, Declared) and not declared.passive:
            own = list(takewhile(partial(ne, Resolved(declared.ability, declared.unit)), rest))
            yield f"{declared.text.removesuffix('.')}{_aim(own)}."


def _aim(events: Sequence[Event]) -> str:
    if targets := dict.fromkeys(str(e.target) for e in events if isinstance(e, Attacked)):
        return f" against {listed(targets)}"
    picks = next((event.things for event in events if isinstance(event, Picked)), ())
    return f", picking {listed(map(str, picks))}" if picks else ""


def _harm(events: Sequence[Event]) -> Iterator[str]:
    damage: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Attacked):
            damage[str(event.target)] += 0
        elif isinstance(event, Damaged) and event.amount > 0:
            damage[str(event.unit)] += event.amount
    return (f"{unit} takes {amount or 'no'} damage." for unit, amount in damage.items())


def _draw(event: Event) -> str:
    if isinstance(event, Rolled) and event.name.startswith(stats.CHARGE_ROLL.name):
        return f"The charge roll is {event.result}."
    if isinstance(event, TwistDrawn):
        return f"A new round begins, with the twist {event.twist}."
    return ""

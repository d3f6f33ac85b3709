"""Leaving out of a checkpoint the cards that some side has not seen, and dealing them afresh.

Each gives way to a blank that is named for its place, so the true order leaves no trace.
"""

from collections.abc import Collection, Iterable, Sequence

from spearhead.dice import Unpredictable, shuffled
from spearhead.engine.cards import Piles
from spearhead.engine.events import CardsMoved, Event, Scored, TwistDrawn
from spearhead.engine.redeal import Swaps, renamed, renamed_choices
from spearhead.engine.warscroll import slug
from spearhead.records.checkpoints import Checkpoint, Unseen


def concealed(saved: Checkpoint, log: Sequence[Event], sides: Collection[int]) -> Checkpoint:
    """The checkpoint as these sides know it. The dice to come are left out too."""
    snapshot = saved.snapshot
    since = log[snapshot.logged :]
    drawn = {event.twist.key for event in since if isinstance(event, TwistDrawn)}
    seen = [_seen(since, side, side in sides) for side in (0, 1)]
    cards = [_unseen(snapshot.piles[side], seen[side], side in sides) for side in (0, 1)]
    twists = {
        realm: [twist for twist in deck if twist not in drawn]
        for realm, deck in snapshot.twist_decks.items()
    }
    piles = [
        piles if side in sides else _with_open_tags(piles, seen[side])
        for side, piles in enumerate(snapshot.piles)
    ]
    blanked = _swapped(
        saved,
        piles,
        [dict(zip(own, _blanks(own), strict=True)) for own in cards],
        {realm: dict(zip(own, _blanks(own), strict=True)) for realm, own in twists.items()},
    )
    unseen = Unseen(
        cards=[sorted(own) for own in cards],
        twists={realm: sorted(own) for realm, own in twists.items()},
    )
    return blanked.model_copy(update={"dice": None, "unseen": unseen})


def dealt_afresh(saved: Checkpoint, unseen: Unseen) -> Checkpoint:
    """The battle becomes discreet, so that it waits where it waited whatever is dealt."""
    piles = [_with_settled_tags(piles) for piles in saved.snapshot.piles]
    twists = {realm: _dealt(deck) for realm, deck in unseen.twists.items()}
    dealt = _swapped(saved, piles, [_dealt(cards) for cards in unseen.cards], twists)
    setup = saved.setup.model_copy(update={"discreet": True})
    return dealt.model_copy(update={"setup": setup, "unseen": None})


def _seen(events: Iterable[Event], side: int, own: bool) -> set[str]:
    """That side's cards which the events name, to it or to everyone."""
    seen = set()
    for event in events:
        told = event.seen_by(side if own else None)
        if isinstance(told, CardsMoved | Scored) and told.side.key == f"s{side}":
            named = [slug(told.reason)] if isinstance(told, Scored) else [c.key for c in told.cards]
            seen.update(named)
    return seen


def _unseen(piles: Piles, seen: set[str], own: bool) -> list[str]:
    known = {*seen, *piles.shown, *(piles.known + piles.hand if own else ())}
    return [card for card in piles.hand + piles.deck if card not in known]


def _with_open_tags(piles: Piles, seen: set[str]) -> Piles:
    """A secret note may be about a card that was shown, so it goes on all that might have it."""
    possible = [card for card in piles.hand if card not in seen]
    tags = ((tag, possible if card in possible else [card]) for tag, card in piles.tags)
    return piles._replace(tags=tuple((tag, card) for tag, cards in tags for card in cards))


def _with_settled_tags(piles: Piles) -> Piles:
    return piles._replace(tags=tuple(dict(shuffled(piles.tags, Unpredictable())).items()))


def _blanks(cards: Sequence[str]) -> list[str]:
    return [f"?{number}" for number in range(len(cards))]


def _dealt(cards: Sequence[str]) -> Swaps:
    return dict(zip(_blanks(cards), shuffled(cards, Unpredictable()), strict=True))


def _swapped(
    saved: Checkpoint, piles: Sequence[Piles], cards: Sequence[Swaps], twists: dict[str, Swaps]
) -> Checkpoint:
    decks = saved.snapshot.twist_decks
    swapped = {
        "piles": [Piles(*renamed(own, swaps)) for own, swaps in zip(piles, cards, strict=True)],
        "twist_decks": {realm: renamed(deck, twists[realm]) for realm, deck in decks.items()},
    }
    snapshot = saved.snapshot.model_copy(update=swapped)
    choices = list(renamed_choices(saved.choices, cards))
    return saved.model_copy(update={"snapshot": snapshot, "choices": choices})

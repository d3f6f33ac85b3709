"""Deals again the cards that one side has not seen, so that a search cannot peek."""

from collections.abc import Sequence

from spearhead.dice import Stream, shuffled
from spearhead.engine.battle import Battle
from spearhead.engine.cards import Piles
from spearhead.engine.decisions import Choice
from spearhead.engine.runner import Bookmark

Swaps = dict[str, str]


def redealt(mark: Bookmark, now: Battle, side: int | None, stream: Stream) -> Bookmark:
    """`mark`, with the cards that `side` cannot see `now` swapped among themselves.

    Swapping names, in the snapshot and the journal alike, leaves every seen card where it was.
    """
    swaps = [
        _swaps(_unseen(before, piles, owner == side), stream)
        for owner, (before, piles) in enumerate(zip(mark.snapshot.piles, now.piles, strict=True))
    ]
    twists: Swaps = {}
    for deck in now.twist_decks.values():
        twists |= _swaps(deck, stream)
    old = mark.snapshot
    piles = [_swapped(*pair) for pair in zip(old.piles, swaps, strict=True)]
    decks = {realm: renamed(deck, twists) for realm, deck in old.twist_decks.items()}
    snapshot = Battle(old.state, piles, decks, old.dice, old.discreet)  # Neither is played on.
    return Bookmark(snapshot, renamed_choices(mark.choices, swaps), mark.rolls)


def renamed_choices(choices: Sequence[Choice], swaps: Sequence[Swaps]) -> tuple[Choice, ...]:
    """A journal, with each side's cards swapped."""
    if not choices:
        return ()
    named = {
        card_key(owner, old): card_key(owner, new)
        for owner, swap in enumerate(swaps)
        for old, new in swap.items()
    }
    return tuple([renamed(choice, named) for choice in choices])


def card_key(side: int, card: str) -> str:
    """How a choice names a card: with its side, as both decks have the same cards."""
    return f"{card}@s{side}"


def _unseen(before: Piles, now: Piles, own: bool) -> tuple[str, ...]:
    """A card that was face up in the snapshot keeps its name, or the journal would not fit."""
    seen = now.shown + (now.known + now.hand if own else ())
    face_down = before.hand + before.deck
    return tuple(card for card in now.hand + now.deck if card in face_down and card not in seen)


def _swaps(cards: tuple[str, ...], stream: Stream) -> Swaps:
    # Sorted first, so that the outcome owes nothing to the true order.
    return dict(zip(cards, shuffled(sorted(cards), stream), strict=True))


def _swapped(piles: Piles, swaps: Swaps) -> Piles:
    return Piles(*renamed(tuple(piles), swaps))


def renamed(choice: Choice, swaps: Swaps) -> Choice:
    if isinstance(choice, str):
        return swaps.get(choice, choice)
    if isinstance(choice, tuple | list):
        return tuple([renamed(part, swaps) for part in choice])
    return choice

"""Handling battle tactic cards (Spearhead 3.2). Every change to a hand or deck is made here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spearhead.dice import shuffled
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.cards import Piles, Tactic
from spearhead.engine.decisions import Topic
from spearhead.engine.events import CardsMoved, Tag
from spearhead.engine.redeal import card_key
from spearhead.engine.state import State
from spearhead.rules.choosing import choose_keys
from spearhead.rules.triggers import fire

HAND_SIZE = 3

Cards = tuple[str, ...]


class Card(NamedTuple):
    """One side's copy of a tactic, as an option of a decision."""

    key: str
    name: str
    tactic: Tactic


def as_options(state: State, side: int, cards: Iterable[str]) -> list[Card]:
    tactics = (state.plan.tactic[card] for card in cards)
    return [Card(card_key(side, tactic.key), tactic.name, tactic) for tactic in tactics]


def choose_cards(
    battle: Battle,
    side: int,
    topic: Topic,
    prompt: str,
    cards: Cards,
    least: int,
    most: int,
    **more: object,
) -> Procedure[Cards]:
    state = battle.state
    options = as_options(state, side, cards)
    keys = yield from choose_keys(state.overlord(side), topic, prompt, options, least, most, **more)
    return tuple(key.partition("@")[0] for key in keys)


def playable(battle: Battle, player: int) -> Cards:
    """The cards whose commands this player may play: a team's are its overlord's."""
    state = battle.state
    side = state.players[player].side
    if player != state.overlord(side):
        return ()
    return battle.piles[side].hand + state.sides[side].aside


def could_hold(state: State, player: int) -> Cards:
    """The cards that, for all the opponent knows, might be in this player's hand."""
    side = state.sides[state.players[player].side]
    if player != side.team[0] or not side.hand_size:
        return ()
    return _less(tuple(state.plan.tactic), side.discarded + side.scored + side.aside)


def _less(cards: Cards, gone: Sequence[str]) -> Cards:
    return tuple([card for card in cards if card not in gone])


def _keep(battle: Battle, side: int, piles: Piles) -> None:
    battle.piles[side] = piles
    battle.state.sides[side] = battle.state.sides[side]._replace(hand_size=len(piles.hand))


def announce(battle: Battle, side: int, verb: str, cards: Cards, secret: bool = False) -> None:
    if battle.log is not None and cards:
        state = battle.state
        tags = tuple(Tag(card, state.plan.tactic[card].name) for card in cards)
        battle.emit(CardsMoved(state.side_tag(side), verb, len(cards), tags, secret))


def _lift(battle: Battle, side: int, cards: Cards) -> Piles:
    """Take cards from wherever they are, and give the piles that are left."""
    piles, public = battle.piles[side], battle.state.sides[side]
    face_up = tuple(card for card in cards if card not in piles.deck + piles.hand)
    battle.state.sides[side] = public._replace(
        discarded=_less(public.discarded, cards),
        scored=_less(public.scored, cards),
        aside=_less(public.aside, cards),
    )
    return piles._replace(
        deck=_less(piles.deck, cards), hand=_less(piles.hand, cards), shown=piles.shown + face_up
    )


def to_hand(
    battle: Battle, side: int, cards: Cards, verb: str = "draws", secret: bool = True
) -> None:
    piles = _lift(battle, side, cards)
    _keep(battle, side, piles._replace(hand=piles.hand + cards))
    announce(battle, side, verb, cards, secret)


def take_from_deck(battle: Battle, side: int, number: int) -> Cards:
    """Draw without setting anything off, as for the card that an ability adds to a draw."""
    cards = battle.piles[side].deck[:number]
    to_hand(battle, side, cards)
    return cards


def draw(battle: Battle, side: int, number: int) -> Procedure[None]:
    if take_from_deck(battle, side, number):
        yield from add_to_draw(battle, side)


def add_to_draw(battle: Battle, side: int) -> Procedure[None]:
    """Give abilities their chance to add to a draw, if any card is left for them to add."""
    if battle.piles[side].deck:
        yield from fire(battle, stats.DRAWING_CARDS, side=side)


def to_deck(battle: Battle, side: int, cards: Cards, top: bool = False) -> None:
    """Put cards face down on the deck or under it, where their owner knows them to be."""
    piles = _lift(battle, side, cards)
    deck = cards + piles.deck if top else piles.deck + cards
    _keep(battle, side, piles._replace(deck=deck, known=piles.known + cards))
    announce(battle, side, f"puts {'on top of' if top else 'under'} the deck", cards, secret=True)


def look(battle: Battle, side: int, number: int) -> Cards:
    """Show a side the top cards of its deck."""
    piles = battle.piles[side]
    cards = piles.deck[:number]
    _keep(battle, side, piles._replace(known=_less(piles.known, cards) + cards))
    announce(battle, side, "looks at", cards, secret=True)
    return cards


def shuffle(battle: Battle, side: int) -> None:
    piles = battle.piles[side]
    shown = _less(piles.shown, piles.deck)
    _keep(battle, side, piles._replace(deck=shuffled(piles.deck, battle), known=(), shown=shown))


def reveal(battle: Battle, side: int, card: str) -> None:
    piles = battle.piles[side]
    _keep(battle, side, piles._replace(shown=(*piles.shown, card)))
    announce(battle, side, "reveals", (card,))


def tag(battle: Battle, side: int, name: str, card: str | None) -> None:
    """Note a secret about one card, in place of any earlier note of that name."""
    piles = battle.piles[side]
    tags = tuple(pair for pair in piles.tags if pair[0] != name)
    battle.piles[side] = piles._replace(tags=(*tags, (name, card)) if card else tags)


def tagged(battle: Battle, side: int, name: str) -> str | None:
    return dict(battle.piles[side].tags).get(name)


def discard(battle: Battle, side: int, cards: Cards) -> None:
    _keep(battle, side, _lift(battle, side, cards))
    public = battle.state.sides[side]
    battle.state.sides[side] = public._replace(discarded=public.discarded + cards)
    announce(battle, side, "discards", cards)


def complete(battle: Battle, side: int, card: str) -> None:
    _keep(battle, side, _lift(battle, side, (card,)))
    public = battle.state.sides[side]
    battle.state.sides[side] = public._replace(scored=(*public.scored, card))


def set_aside(battle: Battle, side: int, card: str) -> None:
    """Lay a card face up, outside the hand, where its command can still be played."""
    _keep(battle, side, _lift(battle, side, (card,)))
    public = battle.state.sides[side]
    battle.state.sides[side] = public._replace(aside=(*public.aside, card))
    announce(battle, side, "sets aside", (card,))


def withhold(state: State, side: int, card: str) -> None:
    """Bar the card's command for the rest of this phase."""
    player = state.players[state.overlord(side)]
    state.players[player.id] = player._replace(did=player.did | {withheld(card): state.clock})


def withheld(card: str) -> str:
    return f"withheld {card}"


def deal(battle: Battle) -> Procedure[None]:
    """At the start of a round each side may discard, and then draws back up to a full hand."""
    state = battle.state
    for side in (state.active, 1 - state.active):
        hand, seized = battle.piles[side].hand, state.seized == side
        prompt = "Discard any cards" + (" (you draw none this round)" if seized else ", then draw")
        unwanted = yield from choose_cards(battle, side, Topic.DISCARD, prompt, hand, 0, len(hand))
        discard(battle, side, unwanted)
        number = 0 if seized else HAND_SIZE - len(battle.piles[side].hand)
        if number > 0:
            yield from draw(battle, side, number)

"""Words for handling battle tactic cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from spearhead.abilities.marks import KeepsMarks, Mark
from spearhead.abilities.quantities import Counting
from spearhead.engine import terms
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.clock import Span
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic
from spearhead.engine.grammar import IS, Claim, Clause
from spearhead.engine.language import Condition, Step
from spearhead.engine.terms import Name, Sort, Term
from spearhead.rules import tactics
from spearhead.rules.tactics import Cards


class Pile(StrEnum):
    """The value is what follows "cards"."""

    HAND = "in your hand"
    ENEMY_HAND = "in your opponent's hand"
    DECK = "in your deck"
    SPENT = "that you have discarded or scored"


@dataclass(frozen=True)
class CardCount(Counting):
    pile: Pile

    def value(self, context: Context, it: Any) -> int:
        side = context.state.sides[context.side ^ (self.pile is Pile.ENEMY_HAND)]
        spent = len(side.discarded + side.scored)
        if self.pile is Pile.DECK:
            return len(context.state.plan.tactics) - side.hand_size - spent - len(side.aside)
        return spent if self.pile is Pile.SPENT else side.hand_size

    def counted(self) -> str:
        return f"cards {self.pile}"

    def each_one(self, it: str = "it") -> str:
        return f"each card {self.pile}"


CARDS_IN_HAND = CardCount(Pile.HAND)
CARDS_IN_ENEMY_HAND = CardCount(Pile.ENEMY_HAND)
CARDS_IN_DECK = CardCount(Pile.DECK)
CARDS_DISCARDED = CardCount(Pile.SPENT)


def _pick(
    asker: Step, battle: Battle, use: Use, purpose: str, cards: Cards, number: int = 1
) -> Procedure[Cards]:
    prompt = f"{use.held.name}: pick {purpose}"
    more = {"context": use, "asker": asker, "ordered": number > 1}
    return tactics.choose_cards(battle, use.side, Topic.CARD, prompt, cards, number, number, **more)


@dataclass(frozen=True)
class DrawCard(Step):
    """One card, picked from the top `among`. An `extra` one is part of a draw already made."""

    among: int = 1
    extra: bool = False

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        drawn = tactics.take_from_deck(battle, use.side, self.among)
        if len(drawn) > 1:
            purpose = "the cards not to keep, in the order that they go under your deck"
            unwanted = yield from _pick(self, battle, use, purpose, drawn, len(drawn) - 1)
            tactics.to_deck(battle, use.side, unwanted)
        # Any sooner, and one of several could be swapped away and the hand would grow.
        if drawn and not self.extra:
            yield from tactics.add_to_draw(battle, use.side)

    def describe(self) -> str:
        if self.among > 1:
            return f"take one of your deck's top {self.among} cards, and put the rest under it"
        return "draw 1 more card" if self.extra else "draw a card"


@dataclass(frozen=True)
class DiscardCard(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        cards = yield from _pick(
            self, battle, use, "a card to discard", battle.piles[use.side].hand
        )
        tactics.discard(battle, use.side, cards)

    def describe(self) -> str:
        return "discard a card"


@dataclass(frozen=True)
class PutUnderDeck(Step):
    """A card from the hand."""

    at_random: bool = False

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        hand = battle.piles[use.side].hand
        if self.at_random:
            cards: Cards = (hand[battle.roll(len(hand)) - 1],) if hand else ()
        else:
            cards = yield from _pick(self, battle, use, "a card to put under your deck", hand)
        tactics.to_deck(battle, use.side, cards)

    def describe(self) -> str:
        return f"put a {'random ' * self.at_random}card from your hand under your deck"


@dataclass(frozen=True)
class ShuffleBack(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        side = battle.state.sides[use.side]
        spent = side.scored + side.discarded
        cards = yield from _pick(self, battle, use, "a card to shuffle into your deck", spent)
        tactics.announce(battle, use.side, "takes back", cards)
        tactics.to_deck(battle, use.side, cards)
        tactics.shuffle(battle, use.side)

    def describe(self) -> str:
        return "shuffle a scored or discarded card into your deck"


@dataclass(frozen=True)
class ArrangeDeck(Step):
    number: int

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        side, asking = use.side, {"ordered": True, "context": use}
        seen = tactics.look(battle, side, self.number)
        prompt = "Pick the cards to keep on top of your deck, the topmost first"
        top = yield from tactics.choose_cards(
            battle, side, Topic.CARD, prompt, seen, 0, len(seen), **asking
        )
        rest = tuple(card for card in seen if card not in top)
        prompt = "Pick the order of the cards that go under your deck, the lowest last"
        bottom = yield from tactics.choose_cards(
            battle, side, Topic.ORDER, prompt, rest, len(rest), len(rest), **asking
        )
        tactics.to_deck(battle, side, top, top=True)
        tactics.to_deck(battle, side, bottom)

    def describe(self) -> str:
        cards = f"your deck's top {self.number} cards"
        return f"look at {cards}, and put each on top or underneath, in any order"


@dataclass(frozen=True)
class ReturnCard(Step):
    """The card of the command being reacted to goes back to the hand, or `under_deck`."""

    under_deck: bool = False

    needs_in_hand = (terms.CAUSE,)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        card = use.cause.held.card if use.cause else None
        if card is not None and card in battle.state.sides[use.side].discarded:
            if self.under_deck:
                tactics.to_deck(battle, use.side, (card,))
            else:
                tactics.to_hand(battle, use.side, (card,), "takes back", secret=False)
        return done()

    def describe(self) -> str:
        place = "under your deck" if self.under_deck else "back in your hand"
        return f"put that command's card {place}"


def _label(context: Context, role: str, card: str) -> Mark:
    return Mark(f"{role}: {context.state.plan.tactic[card].name}", most=1, span=Span.TURN)


@dataclass(frozen=True)
class RevealCard(KeepsMarks, Step):
    """A card from the hand, which is known as `role` for the turn."""

    role: str

    def binds(self) -> Mapping[Name, Term | None]:
        return {Name(Sort.MARK, self.role): None}

    def keeps(self) -> tuple[Mark]:
        return (Mark(self.role, most=1),)

    def obstacle(self, context: Context) -> str | None:
        return None if context.state.sides[context.side].hand_size else "You hold no cards"

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        purpose = f"the card to reveal as your {self.role}"
        for card in (yield from _pick(self, battle, use, purpose, battle.piles[use.side].hand)):
            tactics.reveal(battle, use.side, card)
            _label(use, self.role, card).write(battle, use, None, 1)

    def describe(self) -> str:
        return f"reveal a card in your hand, which is your {self.role} this turn"


@dataclass(frozen=True)
class RevealedAs(Condition):
    """At TACTIC_SCORED: the card is the one that `RevealCard` gave this role."""

    role: str

    def reads(self) -> tuple[Name, ...]:
        return (terms.SCORED, Name(Sort.MARK, self.role))

    def holds(self, context: Context, it: Any) -> bool:
        card = getattr(context, "scratch", None)
        return card is not None and bool(_label(context, self.role, card).read(context))

    def claim(self) -> Claim:
        return Clause(IS, f"your {self.role}", "that card")


@dataclass(frozen=True)
class SetCardAside(Step):
    """At TACTIC_SCORED: the card's command can still be played."""

    needs_in_hand = (terms.SCORED,)

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        tactics.set_aside(battle, use.side, use.scratch)
        return done()

    def describe(self) -> str:
        return "set it aside, outside your hand, until you use its command"

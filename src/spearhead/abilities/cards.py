"""Words for handling battle tactic cards."""

from dataclasses import dataclass

from spearhead.abilities.quantities import Reading
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Step
from spearhead.rules import tactics


@dataclass(frozen=True, eq=False)
class ReturnCard(Step):
    """The card of the command being reacted to goes back to the hand, or `under_deck`."""

    under_deck: bool = False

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


def _discarded(context: Context) -> int:
    side = context.state.sides[context.side]
    return len(side.discarded + side.scored)


def _in_hand(context: Context) -> int:
    return context.state.sides[context.side].hand_size


CARDS_IN_HAND = Reading("the number of cards in your hand", _in_hand)
CARDS_DISCARDED = Reading("the number of cards that you have discarded or scored", _discarded)

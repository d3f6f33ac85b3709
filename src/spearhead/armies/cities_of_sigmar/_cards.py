"""A battle tactic card that is set apart, so that its command can be used without losing it."""

from spearhead.abilities import YOUR_TURN, at, this_round
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Use
from spearhead.engine.decisions import Topic
from spearhead.engine.language import Step
from spearhead.rules import tactics

APART = "set apart"


class _TakeBack(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        card = use.cause.held.card if use.cause else None
        if card is not None and card == tactics.tagged(battle, use.side, APART):
            tactics.tag(battle, use.side, APART, None)
            tactics.to_hand(battle, use.side, (card,), "takes back", secret=False)
            tactics.withhold(battle.state, use.side, card)
        return done()

    def describe(self) -> str:
        return "using its command puts it back in your hand, barred for the rest of that phase"


class _Rejoin(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        tactics.tag(battle, use.side, APART, None)
        return done()

    def describe(self) -> str:
        return "it can be scored as usual, and otherwise rejoins your hand as your turn ends"


class SetCardApart(Step):
    def __init__(self) -> None:
        self.take_back, self.rejoin = _TakeBack(), _Rejoin()
        self.watch = this_round(
            at(stats.DECLARING, self.take_back, quiet=True),
            at(stats.TURN_SCORED, self.rejoin, quiet=True, when=YOUR_TURN),
        )

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        prompt, hand = f"{use.held.name}: pick a card to set apart", battle.piles[use.side].hand
        cards = yield from tactics.choose_cards(
            battle, use.side, Topic.CARD, prompt, hand, 1, 1, context=use, asker=self
        )
        tactics.tag(battle, use.side, APART, cards[0])
        tactics.announce(battle, use.side, "sets apart", cards, secret=True)
        yield from self.watch.run(battle, use)

    def describe(self) -> str:
        terms = f"{self.take_back.describe()}; {self.rejoin.describe()}"
        return f"secretly set apart a card from your hand: {terms}"

"""A battle tactic card that is set apart, so that its command can be used without losing it."""

from dataclasses import dataclass

from spearhead.abilities import YOUR_TURN, Step, at, stats, this_round
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Use
from spearhead.engine.decisions import Topic
from spearhead.engine.grammar import sentences
from spearhead.rules import tactics

APART = "set apart"


@dataclass(frozen=True)
class _TakeBack(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        card = use.cause.held.card if use.cause else None
        if card is not None and card == tactics.tagged(battle, use.side, APART):
            tactics.tag(battle, use.side, APART, None)
            tactics.to_hand(battle, use.side, (card,), "takes back", secret=False)
            tactics.withhold(battle.state, use.side, card)
        return done()

    def describe(self) -> str:
        return (
            "if you use its command, it goes back to your hand, but cannot be used again that phase"
        )


@dataclass(frozen=True)
class _Rejoin(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        tactics.tag(battle, use.side, APART, None)
        return done()

    def describe(self) -> str:
        return (
            "you can score it as usual; if you do not, it goes back to your hand as your turn ends"
        )


_WATCH = this_round(
    at(stats.DECLARING, _TakeBack(), quiet=True),
    at(stats.TURN_SCORED, _Rejoin(), quiet=True, when=YOUR_TURN),
)


@dataclass(frozen=True)
class SetCardApart(Step):
    watch: Step = _WATCH

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        prompt, hand = f"{use.held.name}: pick a card to set apart", battle.piles[use.side].hand
        cards = yield from tactics.choose_cards(
            battle, use.side, Topic.CARD, prompt, hand, 1, 1, context=use, asker=self
        )
        tactics.tag(battle, use.side, APART, cards[0])
        tactics.announce(battle, use.side, "sets apart", cards, secret=True)
        yield from self.watch.run(battle, use)

    def describe(self) -> str:
        pick = "secretly pick a card in your hand and put it to one side"
        return sentences([pick, _TakeBack().describe(), _Rejoin().describe()])

"""Desolation of the Mortal Realms: plunder the battlefield, and spend the points on cards."""

from typing import Any

from spearhead.abilities import (
    ALLIED,
    ANY_HERO_PHASE,
    CONTROLLED,
    EACH,
    OBJECTIVE,
    ONCE_PER_TURN,
    TERRAIN,
    YOUR_HERO_PHASE,
    Ability,
    Clear,
    Each,
    Fact,
    Gain,
    Mark,
    Script,
    Span,
    Spend,
    contested_by,
    count,
    some,
)
from spearhead.battlepacks.twist_words import Opponent
from spearhead.battlepacks.wording import Said, Told
from spearhead.battlepacks.words import of_the_battlefield
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battleplan import Stage
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic
from spearhead.engine.language import Condition, described
from spearhead.engine.state import MarkKey
from spearhead.rules import stages, tactics
from spearhead.rules.effects import set_mark
from spearhead.rules.tactics import Cards
from spearhead.rules.using import offer_abilities

ID, NAME = "desolation", "Desolation of the Mortal Realms"

DESOLATED = Mark("desolated", most=1)
POINTS = Mark("desolation points")
SPENDING = Mark("spending desolation points", 1, Span.PHASE)


def _is_overlord(context: Context, it: Any) -> bool:
    return context.player == context.state.overlord(context.side)


def _has_hand(context: Context, it: Any) -> bool:
    return context.state.sides[context.side].hand_size > 0


def _enemy_has_hand(context: Context, it: Any) -> bool:
    return context.state.sides[1 - context.side].hand_size > 0


def _has_spent_cards(context: Context, it: Any) -> bool:
    side = context.state.sides[context.side]
    return bool(side.scored or side.discarded)


def _has_deck(context: Context, it: Any) -> bool:
    side = context.state.sides[context.side]
    drawn = side.hand_size + len(side.scored + side.discarded + side.aside)
    return drawn < len(context.state.plan.tactics)


def _pick(
    battle: Battle, use: Use, purpose: str, cards: Cards, number: int = 1
) -> Procedure[Cards]:
    prompt = f"{use.held.name}: pick {purpose}"
    more = {"context": use, "ordered": number > 1}
    return tactics.choose_cards(battle, use.side, Topic.CARD, prompt, cards, number, number, **more)


def _bury_one(battle: Battle, use: Use) -> Procedure[None]:
    hand = battle.piles[use.side].hand
    cards = yield from _pick(battle, use, "a card to put under your deck", hand)
    tactics.to_deck(battle, use.side, cards)


def _fuel_the_fire(battle: Battle, use: Use) -> Procedure[None]:
    yield from tactics.draw(battle, use.side, 1)
    cards = yield from _pick(battle, use, "a card to discard", battle.piles[use.side].hand)
    tactics.discard(battle, use.side, cards)


def _engine_roars(battle: Battle, use: Use) -> Procedure[None]:
    yield from _bury_one(battle, use)
    yield from tactics.draw(battle, use.side, 1)


def _raging_furnace(battle: Battle, use: Use) -> Procedure[None]:
    enemy = 1 - use.side
    hand = battle.piles[enemy].hand
    tactics.to_deck(battle, enemy, (hand[battle.roll(len(hand)) - 1],))
    yield from tactics.draw(battle, enemy, 1)


def _machinated_victory(battle: Battle, use: Use) -> Procedure[None]:
    side = battle.state.sides[use.side]
    cards = yield from _pick(
        battle, use, "a card to shuffle into your deck", side.scored + side.discarded
    )
    tactics.announce(battle, use.side, "takes back", cards)
    tactics.to_deck(battle, use.side, cards)
    tactics.shuffle(battle, use.side)


def _full_power(battle: Battle, use: Use) -> Procedure[None]:
    yield from _bury_one(battle, use)
    drawn = tactics.take_from_deck(battle, use.side, 3)
    purpose = "the cards not to keep, in the order that they go under your deck"
    tactics.to_deck(
        battle, use.side, (yield from _pick(battle, use, purpose, drawn, len(drawn) - 1))
    )
    # Any sooner, and one of the three could be swapped away and the hand would grow.
    yield from tactics.add_to_draw(battle, use.side)


_BUYING = Said("you have just used Fuel for Conquest", SPENDING.held)
_HOLDING_CARDS = Fact("you have a card in hand", _has_hand)


class _Purchase(Ability):
    """`needs` keeps it from being offered when it could do nothing."""

    def __init__(self, name: str, cost: int, needs: Condition, effect: Script) -> None:
        when, spend = _BUYING & needs, Spend(POINTS, cost)
        super().__init__(
            name, YOUR_HERO_PHASE, when=when, declare=spend, effect=effect, repeatable=True
        )
        self.cost = cost

    def describe(self) -> str:
        price = f"{self.cost} desolation point{'s' * (self.cost > 1)}"
        return f"For {price}, {described(self.effect_steps)}."


PURCHASES = of_the_battlefield(
    _Purchase(
        "Fuel the Fire",
        1,
        Fact("you have a card in your deck", _has_deck),
        Script("draw a card, then discard one", _fuel_the_fire),
    ),
    _Purchase(
        "The Engine Roars",
        2,
        _HOLDING_CARDS,
        Script("put a card from your hand under your deck, then draw one", _engine_roars),
    ),
    _Purchase(
        "Raging Furnace",
        3,
        Fact("your opponent has a card in hand", _enemy_has_hand),
        Script("a random enemy card goes under their deck, and they draw another", _raging_furnace),
    ),
    _Purchase(
        "Machinated Victory",
        4,
        Fact("you have scored or discarded a card", _has_spent_cards),
        Script("shuffle a scored or discarded card into your deck", _machinated_victory),
    ),
    _Purchase(
        "Full Power!",
        5,
        _HOLDING_CARDS,
        Script(
            "swap a card in hand for one of your deck's top 3; the rest go under it", _full_power
        ),
    ),
)

# A Doubles team has one hand, so its overlord keeps its marks and points too.
_IN_CHARGE = Fact("you are your side's overlord", _is_overlord)
_PLACES = OBJECTIVE | TERRAIN
_RIPE = _PLACES & CONTROLLED & contested_by(ALLIED) & ~DESOLATED.marked
_YIELD = count(_PLACES & DESOLATED.marked)

DESOLATE_THE_LAND = Ability(
    "Desolate the Land",
    ANY_HERO_PHASE,
    when=Said(
        "you control and contest a place that you have not desolated", _IN_CHARGE & some(_RIPE)
    ),
    effect=Told(
        "each such objective and terrain feature is now desolated by you, and not by your opponent",
        Each(_RIPE, Gain(DESOLATED, to=EACH), Opponent(Clear(DESOLATED, EACH))),
    ),
)
FUEL_FOR_CONQUEST = Ability(
    "Fuel for Conquest",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN,
    when=Said("you have desolated a place or have points left", _YIELD + POINTS.yours >= 1),
    effect=Told(
        "gain a desolation point for each place that you have desolated, then spend any of your "
        "points on cards",
        Gain(POINTS, _YIELD),
        Gain(SPENDING),
    ),
)

ABILITIES = of_the_battlefield(DESOLATE_THE_LAND, FUEL_FOR_CONQUEST) + PURCHASES


def _spend_or_act(battle: Battle) -> Procedure[bool]:
    """Purchases follow Fuel for Conquest at once, and nothing else comes between them."""
    state = battle.state
    spending = MarkKey(state.overlord(state.active), SPENDING.name, "")
    if spending not in state.marks:
        return (yield from stages.active_abilities(battle))
    prompt = "Spend desolation points, or pass to keep the rest"
    if not (yield from offer_abilities(battle, spending.player, PURCHASES, Topic.OPTION, prompt)):
        set_mark(battle, spending, 0, status=True)
    return True


HERO_PHASE: dict[str, Stage] = {**stages.ABILITIES, "active": _spend_or_act}

"""Desolation of the Mortal Realms: plunder the battlefield, and spend the points on cards."""

from spearhead.abilities import (
    ALLIED, ANY_HERO_PHASE, CARDS_DISCARDED, CARDS_IN_DECK, CARDS_IN_ENEMY_HAND, CARDS_IN_HAND,
    CONTROLLED, EACH, OBJECTIVE, ONCE_PER_TURN, TERRAIN, YOU_ARE_OVERLORD, YOUR_HERO_PHASE, Ability,
    Clear, DiscardCard, DrawCard, Each, Gain, Mark, Opponent, PutUnderDeck, Quantity, Said,
    ShuffleBack, Span, Spend, Told, contested_by, count, of_the_battlefield, some,
)  # fmt: skip
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Topic
from spearhead.engine.language import Step, described
from spearhead.engine.ruleset import Module
from spearhead.engine.schedule import NewStage
from spearhead.engine.state import MarkKey
from spearhead.rules import stages
from spearhead.rules.using import offer_abilities

DESOLATED = Mark("desolated", most=1)
POINTS = Mark("desolation points")
SPENDING = Mark("spending desolation points", 1, Span.PHASE, internal=True)


_BUYING = Said(
    "you have just used Fuel for Conquest",
    SPENDING.held,
    "you have not just used Fuel for Conquest",
)


def _purchase(name: str, cost: int, needs: Quantity, *effect: Step) -> Ability:
    """It is not offered without a card among those that it `needs`."""
    return Ability(
        name,
        YOUR_HERO_PHASE,
        when=_BUYING & (needs >= 1),
        declare=Spend(POINTS, cost),
        effect=effect,
        repeatable=True,
        told=f"For {POINTS.counted(cost)}, {described(effect)}.",
    )


PURCHASES = of_the_battlefield(
    _purchase("Fuel the Fire", 1, CARDS_IN_DECK, DrawCard(), DiscardCard()),
    _purchase("The Engine Roars", 2, CARDS_IN_HAND, PutUnderDeck(), DrawCard()),
    _purchase(
        "Raging Furnace",
        3,
        CARDS_IN_ENEMY_HAND,
        Told(
            "a random enemy card goes under their deck, and they draw another",
            Opponent(PutUnderDeck(at_random=True), DrawCard()),
        ),
    ),
    _purchase("Machinated Victory", 4, CARDS_DISCARDED, ShuffleBack()),
    _purchase("Full Power!", 5, CARDS_IN_HAND, PutUnderDeck(), DrawCard(among=3)),
)


_PLACES = OBJECTIVE | TERRAIN
_RIPE = _PLACES & CONTROLLED & contested_by(ALLIED) & ~DESOLATED.marked
_YIELD = count(_PLACES & DESOLATED.marked)

# A Doubles team has one hand, so its overlord keeps its marks and points too.
DESOLATE_THE_LAND = Ability(
    "Desolate the Land",
    ANY_HERO_PHASE,
    when=Said(
        "you control and contest a place that you have not desolated",
        YOU_ARE_OVERLORD & some(_RIPE),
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


def _spend_or_act(battle: Battle) -> Procedure[bool]:
    """Purchases follow Fuel for Conquest at once, and nothing else comes between them."""
    state = battle.state
    spending = MarkKey(state.overlord(state.active), SPENDING.name, "")
    if spending not in state.marks:
        return (yield from stages.active_abilities(battle))
    prompt = "Spend desolation points, or pass to keep the rest"
    if not (yield from offer_abilities(battle, spending.player, PURCHASES, Topic.OPTION, prompt)):
        SPENDING.put(battle, spending, 0)
    return True


MODULE = Module(
    "desolation",
    "Desolation of the Mortal Realms",
    abilities=of_the_battlefield(DESOLATE_THE_LAND, FUEL_FOR_CONQUEST) + PURCHASES,
    stages=(NewStage(Phase.HERO, "active", _spend_or_act),),
    rulesets=("spearhead",),
)

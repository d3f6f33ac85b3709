"""Desolation of the Mortal Realms."""

import pytest

from spearhead.battlepacks import find_battleplan
from spearhead.rules import tactics
from tests.answers import option_key
from tests.battlepacks.scenes import FOUR_ARMIES, PLANS, kill, settle, table
from tests.table import Table

HAND = ("raid", "raze", "hold-ground")


def _table(*armies, points=0):
    t = table("aqshy", *armies, modules=["desolation"])
    for side in (0, 1):
        t.hand("Raid", "Raze", "Hold Ground", side=side)
    t.set_mark("desolation points", points)
    return t


def _buy(t, *answers, dice=(), left=0):
    """Use Fuel for Conquest and make these purchases, after which no more can be afforded."""
    t.stage("active", "Fuel for Conquest", *answers, dice=dice)
    assert t.mark("desolation points") == left


def _hand(t, side=0):
    return t.battle.piles[side].hand


def _deck(t, side=0):
    return t.battle.piles[side].deck


def test_desolate_the_land():
    t = _table()
    middle, left_behind = t.objective("Dracothion", held_by=0), t.objective("Ignax", held_by=0)
    ruin = t.terrain("large", 15, 5)
    veritant = t.place("Lord-Veritant", 15, 8)
    settle(t)
    t.use("Desolate the Land")
    assert [t.mark("desolated", place) for place in (middle, ruin, left_behind)] == [1, 1, 0]
    kill(t, veritant)
    t.place("Grey Seer", 15, 13)
    t.skip_to("hero", active=1)
    assert not t.can_use("Desolate the Land", player=1)
    settle(t)
    t.skip_to("hero", active=0)
    t.use("Desolate the Land", player=1)
    assert [t.mark("desolated", middle, player) for player in (0, 1)] == [0, 1]
    assert t.mark("desolated", ruin) == 1


def test_fuel_for_conquest():
    t = _table()
    assert not t.can_use("Fuel for Conquest")
    for name in ("Ignax", "Behemat"):
        t.set_mark("desolated", 1, t.objective(name))
    t.set_mark("desolated", 1, t.objective("Nagendra"), player=1)
    _buy(t, "pass", left=2)
    assert not t.can_use("Fuel for Conquest")
    assert not t.can_use("Fuel the Fire")
    t.skip_to("hero", active=1)
    assert not t.can_use("Fuel for Conquest", player=0)
    t.skip_to("hero", active=0)
    _buy(t, "pass", left=4)


def test_only_what_can_be_paid_for_and_done_is_on_offer_until_spending_ends():
    t = _table(points=4)
    t.place("Lord-Veritant", 15, 8)
    _buy(t, "pass", "pass", left=4)
    names = [offer.name for offer in t.decisions[1].options.values()]
    assert names == ["Fuel the Fire", "The Engine Roars", "Raging Furnace"]
    assert t.decisions[1].top_level
    assert option_key(t.decisions[2], "Shield of Azyr")


def test_fuel_the_fire():
    t = _table(points=2)
    first, second, *_ = _deck(t)
    _buy(t, "Fuel the Fire", ["Raid"], "Fuel the Fire", [t.state.plan.tactic[second].name])
    assert (_hand(t), t.state.sides[0].discarded) == ((*HAND[1:], first), ("raid", second))


def test_the_engine_roars():
    t = _table(points=2)
    top = _deck(t)[0]
    _buy(t, "The Engine Roars", ["Raid"])
    assert (_hand(t), _deck(t)[-1], t.state.sides[0].discarded) == ((*HAND[1:], top), "raid", ())


def test_raging_furnace():
    t = _table(points=3)
    top, start = _deck(t, 1)[0], len(t.battle.log)
    _buy(t, "Raging Furnace", dice=[2])
    assert (_hand(t, 1), _deck(t, 1)[-1]) == (("raid", "hold-ground", top), "raze")
    assert _hand(t) == HAND
    told = [" ".join(event.seen_by(side).text for event in t.battle.log[start:]) for side in (0, 1)]
    assert ["Raze" in text for text in told] == [False, True]


def test_machinated_victory():
    t = _table(points=4)
    tactics.complete(t.battle, 0, "raid")
    tactics.discard(t.battle, 0, ("raze",))
    before = (*_deck(t), "raid")
    _buy(t, "Machinated Victory", ["Raid"], dice=[1] * 9)
    assert [card.name for card in t.decisions[2].options.values()] == ["Raid", "Raze"]
    assert sorted(_deck(t)) == sorted(before)
    assert _deck(t) != before
    assert (t.state.sides[0].scored, t.battle.piles[0].known, t.battle.piles[0].shown) == (
        (),
        (),
        (),
    )


def test_full_power():
    t = _table(points=5)
    first, second, third, *_ = (t.state.plan.tactic[card] for card in _deck(t))
    _buy(t, "Full Power!", ["Raid"], [third.name, first.name])
    assert _hand(t) == (*HAND[1:], second.key)
    assert _deck(t)[-3:] == ("raid", third.key, first.key)


def test_a_doubles_team_desolates_through_its_overlord():
    t = _table(*FOUR_ARMIES)
    middle = t.objective("Dracothion", held_by=0)
    t.place("Grey Seer", 15, 11, player=1)
    assert not t.can_use("Desolate the Land", player=1)
    t.use("Desolate the Land", player=0)
    assert t.mark("desolated", middle) == 1
    assert [t.can_use("Fuel for Conquest", player=player) for player in (0, 1)] == [True, False]


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_it_goes_with_any_battlepack_and_only_when_asked_for(plan):
    def has_it(plan):
        return any(held.name == "Desolate the Land" for held in plan.abilities)

    assert has_it(find_battleplan(plan.id, ("desolation",)))
    assert not has_it(plan)


def _ritualist(points, side=0):
    armies = ("darkoath-raiders", "gnawfeast-clawpack")[:: -1 if side else 1]
    t = Table(*armies, options=["Fell Ritualist"], modules=["desolation"])
    for each in (0, 1):
        t.hand("Raid", "Raze", "Hold Ground", side=each)
    t.set_mark("desolation points", points)
    t.place("Darkoath Warqueen", 3, 3)
    return t, _deck(t, side)


def test_fell_ritualist_adds_to_the_draw_of_fuel_the_fire():
    t, deck = _ritualist(1)
    _buy(t, "Fuel the Fire", True, ["raid@s0"], ["raze@s0"], "pass")
    assert (_hand(t), _deck(t)[-1]) == (("hold-ground", *deck[:2]), "raid")


def test_fell_ritualist_adds_to_the_draw_of_the_engine_roars():
    t, deck = _ritualist(2)
    _buy(t, "The Engine Roars", ["raid@s0"], True, ["raze@s0"], "pass")
    assert (_hand(t), _deck(t)[-2:]) == (("hold-ground", *deck[:2]), ("raid", "raze"))


def test_fell_ritualist_adds_to_a_draw_that_the_enemy_forces():
    t, deck = _ritualist(3, side=1)
    _buy(t, "Raging Furnace", True, ["raze@s1"], dice=[1])
    assert (_hand(t, 1), t.decisions[-1].player) == (("hold-ground", *deck[:2]), 1)


def test_fell_ritualist_does_not_add_to_the_enemys_draw():
    t, _ = _ritualist(3)
    _buy(t, "Raging Furnace", "pass", dice=[1])
    assert _hand(t) == HAND


def test_fell_ritualist_follows_full_power():
    t, deck = _ritualist(5)
    _buy(
        t,
        "Full Power!",
        ["raid@s0"],
        [f"{card}@s0" for card in deck[:2]],
        True,
        ["raze@s0"],
        "pass",
    )
    assert _hand(t) == ("hold-ground", *deck[2:4])


def test_fell_ritualist_is_not_offered_once_the_deck_is_empty():
    t, deck = _ritualist(1)
    tactics.discard(t.battle, 0, deck[1:])
    _buy(t, "Fuel the Fire", ["raid@s0"], "pass")
    assert _hand(t) == ("raze", "hold-ground", deck[0])


def test_seizing_the_initiative_does_not_bar_a_purchased_draw():
    t = _table(points=1)
    t.state.seized, top = 0, _deck(t)[0]
    _buy(t, "Fuel the Fire", ["raid@s0"])
    assert _hand(t) == ("raze", "hold-ground", top)

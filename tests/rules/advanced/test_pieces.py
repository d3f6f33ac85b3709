"""Faction terrain and manifestations where other rules meet them, mostly from the FAQ."""

from dataclasses import replace

import pytest

from spearhead.abilities import (
    ANY_HERO_PHASE,
    ONCE_PER_BATTLE,
    THIS,
    YOUR_HERO_PHASE,
    Ability,
    Heal,
    Phase,
    SetUp,
    beyond,
    kw,
)
from spearhead.abilities.advanced.commands import as_command
from spearhead.engine.warscroll import PieceKind
from spearhead.rules import control
from tests.answers import row
from tests.made_up import BOW, scroll
from tests.rules.advanced.scenes import BLUES, LORD, war
from tests.rules.advanced.test_terrain import shrine

HUM = Ability("Hum", ANY_HERO_PHASE, effect=Heal(1, THIS))
PIECES = [
    scroll("Piece", kind=PieceKind.FACTION_TERRAIN, move=0, health=5, abilities=(HUM,)),
    scroll("Piece", kind=PieceKind.MANIFESTATION, health=5, banishment=7, abilities=(HUM,)),
]


@pytest.mark.parametrize("piece", PIECES)
def test_the_rules_of_one_apply(piece):
    t = war([LORD, piece])
    own = t.place("Piece", 10, 5, damage=3)
    t.use("Hum", own)
    assert not t.can_use("Hum", own)


@pytest.mark.parametrize("piece", PIECES)
def test_covering_fire_passes_over_a_nearer_piece(piece):
    t = war([scroll("Reds", BOW)], [scroll("Blues", keywords=("Monster",), health=9), piece])
    red, blue = t.place("Reds", 10, 4), t.place("Blues", 10, 15)
    t.place("Piece", 16, 6)
    t.skip_to("shooting", active=1)
    assert t.can_pick("Covering Fire", red) == [blue]


@pytest.mark.parametrize("piece", PIECES)
def test_a_piece_uses_no_command_but_its_own(piece):
    surge = as_command(Ability("Surge", ANY_HERO_PHASE, effect=Heal(1, THIS)))
    t = war([LORD, replace(piece, abilities=(surge,))])
    own = t.place("Piece", 10, 5, damage=3)
    assert (t.can_use("Rally", own), t.can_use("Surge", own)) == (False, True)


def test_a_units_own_limit_on_a_command_is_not_its_armys():
    once = as_command(Ability("Surge", ANY_HERO_PHASE, ONCE_PER_BATTLE, effect=Heal(1, THIS)))
    troop = scroll("Troop", health=5, abilities=(once,))
    t = war([troop, troop])
    first, second = t.place("Troop", 5, 5, damage=2), t.place("Troop", 15, 5, damage=2)
    t.use("Surge", first)
    assert not t.can_use("Surge", second)
    t.skip_to("hero", active=1)
    assert (t.can_use("Surge", first), t.can_use("Surge", second)) == (False, True)


def test_a_unit_can_be_set_up_beside_enemy_faction_terrain():
    blink = Ability("Blink", YOUR_HERO_PHASE, effect=SetUp(THIS, beyond(9)))
    t = war([scroll("Reds", abilities=(blink,))], [BLUES, shrine()])
    red, piece = t.place("Reds", 5, 5), t.place("Shrine", 30, 20)
    t.use("Blink", red, row(30, 17))
    assert t.gap(red, piece) < 3


@pytest.mark.parametrize(("gap", "side"), [(2, 0), (4, None)])
def test_faction_terrain_is_controlled_like_other_terrain(gap, side):
    t = war([LORD], [BLUES, shrine()])
    piece = t.place("Shrine", 30, 18)
    t.place_below("Lord", piece, gap)
    t.skip_to("end of turn")
    t.stage("control")
    assert control.controller(t.state, piece) == side


def test_take_their_land_can_pick_faction_terrain():
    t = war([LORD], [BLUES, shrine()])
    t.place_below("Lord", t.place("Shrine", 35, 22), 2)
    t.skip_to("start of turn", active=0)
    t.use("Tactical Gambit", None, "Take Their Land")
    t.skip_to("end of turn")
    t.stage("control")
    assert t.state.plan.objective_points(t.state, 0) == [("Take Their Land", 4)]


@pytest.mark.parametrize(("abilities", "able"), [((kw.PLACE_OF_POWER,), True), ((), False)])
def test_faction_terrain_can_be_a_place_of_power(abilities, able):
    t = war([LORD, shrine(*abilities)])
    lord = t.place_below("Lord", t.place("Shrine", 10, 5), 2)
    t.skip_to("start of turn")
    assert t.can_use("Activate Place of Power", lord) == able


def test_a_wizard_knows_no_spell_but_its_armys():
    t = war([scroll("Mage", keywords=("Hero", "Wizard", "Wizard (1)", "Priest", "Priest (1)"))])
    known = t.state.players[0].repertoire.timed(Phase.HERO, True)
    assert not any({kw.SPELL, kw.PRAYER} & set(held.declared.keywords) for held in known)

import pytest

from spearhead.engine import keywords as kw
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import anywhere, row
from tests.table import Table

ARMY = "bitterbark-copse"


def test_strike_and_fade():
    t = Table(ARMY)
    t.terrain("small", 5, 3)
    t.terrain("small", 25, 18)
    wych = t.place("Branchwych", 5, 6)
    t.skip_to("end of turn")
    assert not t.can_use("Strike and Fade")
    t.did(wych, kw.FIGHT)
    t.use("Strike and Fade", None, row(25, 21), dice=[2])
    assert wych.shape.centre == (25, 21)
    t.skip_to("end of turn")
    t.did(wych, kw.FIGHT)
    with pytest.raises(IllegalChoiceError, match="terrain"):
        t.use("Strike and Fade", None, row(15, 10), dice=[2])


def test_ley_lines():
    t = Table(ARMY)
    t.terrain("small", 5, 3)
    near, far = t.place("Branchwych", 5, 6, damage=2), t.place("Treelord", 20, 6, damage=2)
    t.skip_to("end of turn")
    t.use("Ley Lines")
    assert (near.damage, far.damage) == (1, 2)


def test_vengeful_spirits_of_the_land():
    t = Table(ARMY, options=["Vengeful Spirits of the Land"])
    seer, _ = t.place("Grey Seer", 15, 11), t.place("Clanrats", 12, 19)
    t.skip_to("end of turn")
    assert t.can_pick("Vengeful Spirits of the Land") == [seer]
    t.use("Vengeful Spirits of the Land", dice=[4, 2])
    assert seer.damage == 2


def test_walkers_of_the_hidden_paths():
    t = Table(ARMY, options=["Walkers of the Hidden Paths"])
    t.terrain("small", 5, 3)
    wych, _ = t.place("Branchwych", 5, 6), t.place("Treelord", 20, 6)
    t.skip_to("movement")
    assert t.can_pick("Walkers of the Hidden Paths") == [wych]
    t.use("Walkers of the Hidden Paths", None, row(15, 18))
    assert (wych.shape.centre, t.can_use("Normal Move", wych)) == ((15, 18), False)


def test_gnarled_warrior():
    t = Table(ARMY, options=["Gnarled Warrior"])
    wych, revenants = t.place("Branchwych", 5, 6), t.place("Tree-Revenants", 10, 6)
    ogors = t.place("Rat Ogors", 10, 15)
    assert (t.attack(ogors, wych).save, t.attack(ogors, revenants).save) == (5, 6)


def test_treesong():
    t = Table(ARMY, options=["Treesong"])
    wych, rats = t.place("Branchwych", 5, 6), t.place("Clanrats", 10, 15)
    t.use("Treesong", wych, dice=[3, 4])
    assert t.attack(wych, rats).rend == 2
    t.skip_to("hero", active=0)
    assert t.attack(wych, rats).rend == 1


def test_seed_of_rebirth():
    t = Table(ARMY, options=["Seed of Rebirth"])
    wych, seer = t.place("Branchwych", 5, 6, damage=4), t.place("Grey Seer", 5, 15)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 3, 3])
    assert (wych.on_table, wych.damage) == (True, 4)
    t.skip_to("hero", active=1)
    t.use("Wither", seer, dice=[3, 3, 1])
    assert not wych.on_table


def test_regrowth():
    t = Table(ARMY, options=["Regrowth"])
    wych, treelord = t.place("Branchwych", 5, 6), t.place("Treelord", 15, 6, damage=9)
    t.use("Regrowth", wych, treelord, dice=[2, 3, 6])
    t.skip_to("hero", active=0)
    t.use("Regrowth", wych, treelord, dice=[2, 2])
    assert treelord.damage == 3


@pytest.mark.parametrize(
    ("name", "dice", "models"), [("Tree-Revenants", [3, 4, 2], 3), ("Kurnoth", [3, 4], 2)]
)
def test_verdurous_harmony(name, dice, models):
    t = Table(ARMY)
    wych, bereaved = t.place("Branchwych", 5, 6), t.place(name, 15, 6, models=1)
    t.use("Verdurous Harmony", wych, bereaved, anywhere, dice=dice)
    assert len(bereaved.alive) == models


def test_groundshaker():
    t = Table(ARMY)
    treelord = t.place("Treelord", 10, 6)
    rats = t.place_below("Clanrats", treelord)
    t.skip_to("combat")
    t.use("Groundshaker", treelord, dice=[4])
    assert t.strikes(rats) == "last"
    t.skip_to("end of turn")
    assert t.strikes(rats) is None


def test_battle_damaged():
    t = Table(ARMY)
    treelord, rats = t.place("Treelord", 5, 5, damage=9), t.place("Clanrats", 10, 15)
    assert t.attack(treelord, rats, "Massive Impaling Talons").attacks == 2
    treelord.damage = 10
    assert t.attack(treelord, rats, "Massive Impaling Talons").attacks == 1


def test_envoys_of_the_everqueen():
    t = Table(ARMY)
    wych, elsewhere = t.place("Branchwych", 15, 12), t.place("Treelord", 4, 4)
    assert t.ward(wych) is None
    hunters = t.place("Kurnoth", 13, 9)
    assert [t.ward(unit) for unit in (wych, hunters, elsewhere)] == [6, 6, None]


def test_martial_memories():
    t = Table(ARMY)
    revenants, rats = t.place("Tree-Revenants", 10, 6), t.place("Clanrats", 10, 15)
    for option, numbers in (("Attack", (2, 5)), ("Defend", (3, 4))):
        t.skip_to("combat")
        t.use("Martial Memories", revenants, option)
        assert (t.attack(revenants, rats).hit, t.attack(rats, revenants).save) == numbers

from spearhead.rules import tactics
from tests.answers import by
from tests.table import Table


def table(*options):
    return Table("darkoath-raiders", options=options)


def test_oaths_of_darkness():
    t = table()
    t.hand("The Ignax Dais", "The Behemat Dais")
    t.objective("Ignax", held_by=0)
    t.objective("Behemat", held_by=0)
    t.use("Oaths of Darkness", None, "The Ignax Dais")
    assert t.battle.piles[0].shown == ("the-ignax-dais",)
    t.skip_to("end of turn")
    t.stage("score", ["The Ignax Dais", "The Behemat Dais"])
    assert (t.battle.piles[0].hand, tactics.playable(t.battle, 0)) == ((), ("the-ignax-dais",))
    queen = t.place("Darkoath Warqueen", 5, 5)
    t.skip_to("charge", active=0)
    t.use("Charge", queen, "Forward to Victory", dice=[1, 1, 2, 2])
    assert tactics.playable(t.battle, 0) == ()


def test_oaths_of_darkness_lapses_with_the_turn():
    t = table()
    assert not t.can_use("Oaths of Darkness")
    t.hand("The Ignax Dais")
    t.use("Oaths of Darkness")
    t.skip_to("end of turn", active=0, round=2)
    t.objective("Ignax", held_by=0)
    t.stage("score", ["The Ignax Dais"])
    assert tactics.playable(t.battle, 0) == ()


def test_rage_of_arkhar():
    t = table("Rage of Arkhar")
    riders = t.place("Darkoath Fellriders", 5, 5)
    rats = t.place_below("Clanrats", riders)
    t.skip_to("combat")
    t.use("Rage of Arkhar")
    blades, hooves = t.attack(riders, rats), t.attack(riders, rats, "Warsteed's Hooves")
    assert (blades.attacks, blades.rend, hooves.attacks, hooves.rend) == (3, 1, 2, 0)
    t.skip_to("hero")
    assert t.attack(riders, rats).attacks == 2


def test_fearless_invaders():
    t = table("Fearless Invaders")
    queen, riders = t.place("Darkoath Warqueen", 5, 8), t.place("Darkoath Fellriders", 15, 3)
    t.place_below("Clanrats", queen)
    t.skip_to("movement")
    assert riders not in t.can_pick("Fearless Invaders")
    t.use("Fearless Invaders")
    t.use("Retreat", queen, by(0, -4))
    t.skip_to("charge")
    assert (queen.damage, t.can_use("Charge", queen)) == (0, True)


def test_bloodthirsty_blade():
    t = table("Bloodthirsty Blade")
    queen, savagers, rats = (
        t.place("Darkoath Warqueen", 3, 3),
        t.place("Darkoath Savagers", 9, 3),
        t.place("Clanrats", 5, 15),
    )
    assert (t.attack(queen, rats).rend, t.attack(savagers, rats).rend) == (2, 0)


def test_godshadow_talisman():
    t = table("Godshadow Talisman")
    queen, savagers = t.place("Darkoath Warqueen", 3, 3), t.place("Darkoath Savagers", 9, 3)
    assert (t.ward(queen), t.ward(savagers)) == (4, None)


def test_champion_of_raids():
    t = table("Champion of Raids")
    queen, savagers = t.place("Darkoath Warqueen", 3, 3), t.place("Darkoath Savagers", 6, 3)
    t.skip_to("charge")
    assert t.can_pick("Champion of Raids", queen) == [savagers]
    t.use("Champion of Raids", queen)
    t.use("Charge", savagers, True, dice=[1, 1, 4, 5])
    assert savagers.charge_roll == 9
    t.skip_to("charge", active=0)
    t.use("Charge", savagers, dice=[1, 1])


def test_fell_ritualist():
    t = table("Fell Ritualist")
    t.hand()
    t.run(tactics.deal(t.battle))
    assert len(t.battle.piles[0].hand) == 3
    t.place("Darkoath Warqueen", 3, 3)
    t.hand()
    first, *next_three = t.battle.piles[0].deck[:4]
    t.run(tactics.deal(t.battle), True, [f"{first}@s0"], [])
    assert (list(t.battle.piles[0].hand), t.battle.piles[0].deck[-1]) == (next_three, first)


def test_oath_of_supremacy():
    t = table()
    queen, savagers, rats = (
        t.place("Darkoath Warqueen", 3, 3),
        t.place("Darkoath Savagers", 6, 3),
        t.place("Clanrats", 5, 15),
    )
    t.use("Oath of Supremacy", queen, savagers)
    t.skip_to("combat", active=1)
    assert (t.attack(savagers, rats).hit, t.attack(queen, rats).hit) == (3, 4)
    t.skip_to("hero")
    assert t.attack(savagers, rats).hit == 4


def test_visions_of_glory():
    t = table()
    godspeaker = t.place("Darkoath Savagers", 5, 5, models=1)
    ogor = t.place_below("Rat Ogors", godspeaker, models=1)
    t.use("Visions of Glory", godspeaker, dice=[4, 5, 6, 6, 3, 2, 1, 1])
    t.skip_to("combat")
    t.use("Fight", godspeaker, ["0", "1"], ["Re-roll a failed 1"], dice=[1, 2, 4, 1, 1, 3, 1])
    assert (ogor.damage, t.mark("Visions", godspeaker)) == (1, 1)
    t.skip_to("hero", active=0)
    assert t.mark("Visions", godspeaker) == 0


def test_visions_of_glory_needs_the_godspeaker():
    t = table()
    savagers = t.unit("Darkoath Savagers")
    savagers.alive = savagers.alive[1:]
    assert not t.can_use("Visions of Glory", t.place(savagers, 5, 5))


def test_swift_attackers():
    t = table()
    riders, ogors = t.place("Darkoath Fellriders", 5, 5), t.place("Rat Ogors", 5, 12)
    assert (t.attack(ogors, riders, ranged=True).hit, t.attack(ogors, riders).hit) == (3, 4)


def test_glorious_death():
    t = table()
    marauders = t.place("Darkoath Marauders", 5, 5, models=5)
    ogor = t.place_below("Rat Ogors", marauders, models=1)
    t.skip_to("combat")
    # The last model is out of the Rat Ogor's reach, so only the second to fall rolls.
    t.use("Fight", ogor, dice=[4, 1, 1, 1, 1, 3, 1, 5])
    assert (len(marauders.alive), ogor.damage) == (3, 1)


def test_glorious_death_ignores_a_model_that_attacked_another_unit():
    t = table()
    marauders = t.place("Darkoath Marauders", 5, 5, models=5)
    ogors, queen = t.place("Rat Ogors", 4, 7, models=2), t.place("Darkoath Warqueen", 7, 9.5)
    t.skip_to("combat")

    def split(decision):
        return [(0, marauders.key, 5), (1, queen.key, 5)]

    # Both slain models are within reach of the second Rat Ogor alone.
    t.use("Fight", ogors, marauders, split, dice=[4, 1, 1, 1, 1, 3, 1, *[1] * 5])
    assert (len(marauders.alive), ogors.damage) == (3, 0)

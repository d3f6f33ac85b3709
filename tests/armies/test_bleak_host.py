from spearhead.engine import stats
from spearhead.engine.unit import Status
from tests.answers import anywhere, go
from tests.table import Table


def table(*options):
    return Table("bleak-host", options=options)


def test_the_infectious_hosts():
    t = table()
    t.announce(stats.MUSTERED)
    held = [unit.name for unit in t.state.units if unit.status is Status.HELD_BACK]
    assert held == ["Pusgoyle Blightlord B", "Plaguebearers B"]


def test_diseased():
    t = table()
    scrivener = t.place("Spoilpox", 5, 5)
    ogor = t.place_below("Rat Ogors", scrivener, models=1)
    t.skip_to("combat")
    t.use("Fight", scrivener, dice=[6, 6, 5, 1, 1, 1])
    t.use("Fight", ogor, dice=[6, 1, 1, 1, 1, 1])
    assert t.mark("Disease") == 2
    t.set_mark("Disease", 6)
    t.skip_to("combat")
    t.use("Fight", scrivener, dice=[6, 6, 6, 1, 1, 1])
    assert t.mark("Disease") == 7


def test_daemonic_summoning():
    t = table()
    t.announce(stats.MUSTERED)
    blightlord, rats = t.unit("Pusgoyle Blightlord B"), t.place("Clanrats", 5, 15)
    t.skip_to("movement", active=0, round=2)
    assert not t.can_use("Daemonic Summoning", blightlord)
    t.skip_to("movement", active=0)
    t.use("Daemonic Summoning", blightlord, go(10, 15))
    assert t.gap(blightlord, rats) > 6


def test_nurgles_embrace():
    t = table()
    scrivener, _ = t.place("Spoilpox", 5, 5), t.place("Clanrats", 20, 15)
    ogors = t.place_below("Rat Ogors", scrivener)
    t.skip_to("end of turn")
    assert not t.can_use("Nurgle's Embrace")
    t.set_mark("Disease", 4)
    t.use("Nurgle's Embrace", None, 3, dice=[5, 4, 6])
    assert (ogors.damage, t.mark("Disease")) == (2, 1)


def test_locus_of_fecundity():
    t = table("Locus of Fecundity")
    blightlord = t.place("Pusgoyle", 5, 5, damage=5)
    t.use("Locus of Fecundity", dice=[3])
    assert (blightlord.damage, t.can_use("Locus of Fecundity")) == (2, False)


def test_infested_with_wonders():
    t = table("Infested with Wonders")
    bearers = t.place("Plaguebearers", 5, 5, models=3)
    ogor = t.place_below("Rat Ogors", bearers, models=1)
    t.skip_to("combat")
    # Of the two that fall, only the second is within 1".
    t.use("Fight", ogor, ogor, dice=[4, 4, 1, 1, 1, 3, 3, 1, 1, 1, 1, 1, 1, 4])
    assert (len(bearers.alive), ogor.damage) == (1, 1)


def test_gift_of_febrile_frenzy():
    t = table("Gift of Febrile Frenzy")
    scrivener, near, far = (
        t.place("Spoilpox", 8, 3),
        t.place("Plaguebearers", 5, 5),
        t.place("Plaguebearers", 13, 5),
    )
    rats = t.place("Clanrats", 5, 15)
    t.skip_to("combat")
    t.use("Gift of Febrile Frenzy", scrivener)
    assert (t.attack(near, rats).attacks, t.attack(far, rats).attacks) == (2, 1)


def test_gardener_of_nurgle():
    t = table("Gardener of Nurgle")
    scrivener, on, off = (
        t.place("Spoilpox", 15, 9),
        t.place("Plaguebearers", 13, 11),
        t.place("Plaguebearers", 3, 3),
    )
    t.skip_to("movement")
    t.use("Gardener of Nurgle", scrivener, dice=[3])
    t.destroyed(scrivener)
    assert (t.ward(on), t.ward(off)) == (4, 5)
    t.place("Clanrats", 13, 12.3)
    t.skip_to("end of turn")
    t.stage("control")
    assert t.ward(on) == 5


def test_pestilent_breath():
    t = table("Pestilent Breath")
    scrivener, ogors = t.place("Spoilpox", 5, 5), t.place("Rat Ogors", 5, 12)
    t.skip_to("shooting")
    t.use("Pestilent Breath", scrivener, dice=[4, 5, 6])
    assert ogors.damage == 2


def test_summoner_of_plaguebearers():
    t = table("Summoner of Plaguebearers")
    scrivener, near = t.place("Spoilpox", 3, 3), t.place("Plaguebearers", 6, 3, models=3)
    t.place("Plaguebearers", 20, 3, models=3)
    t.skip_to("end of turn")
    t.use("Summoner of Plaguebearers", scrivener, anywhere)
    assert len(near.alive) == 4


def test_keep_counting_im_watching_you():
    t = table()
    scrivener, bearers, rats = (
        t.place("Spoilpox", 3, 3),
        t.place("Plaguebearers", 6, 3),
        t.place("Clanrats", 5, 15),
    )
    t.use("Keep Counting, I'm Watching You", scrivener, "Tally of Blows")
    assert (t.attack(bearers, rats).attacks, t.attack(rats, bearers).save) == (2, 6)
    t.skip_to("hero", active=0)
    t.use("Keep Counting, I'm Watching You", scrivener, "Recorded Stamina")
    assert (t.attack(bearers, rats).attacks, t.attack(rats, bearers).save) == (1, 5)


def test_wrack_and_ruin():
    t = table()
    blightlord = t.place("Pusgoyle", 5, 5)
    ogors = t.place_below("Rat Ogors", blightlord)
    t.skip_to("charge", active=1)
    assert not t.can_use("Wrack and Ruin", blightlord)
    t.charged(blightlord)
    t.use("Wrack and Ruin", blightlord, dice=[2, 3])
    assert ogors.damage == 3


def test_relentless_attackers():
    t = table()
    kings = t.place("Putrid Blightkings", 5, 5)
    ogor, _ = t.place_below("Rat Ogors", kings, models=1), t.place("Clawlord", 10, 3)
    t.skip_to("end of turn")
    t.use("Relentless Attackers", kings, dice=[4, 5, 6])
    assert ogor.damage == 2


def test_cloud_of_flies():
    t = table()
    bearers, ogors = t.place("Plaguebearers", 5, 5), t.place("Rat Ogors", 5, 12)
    assert (t.attack(ogors, bearers, ranged=True).hit, t.attack(ogors, bearers).hit) == (3, 4)

from spearhead.abilities import ANY_COMBAT_PHASE, THIS, Ability, flag, this_phase
from spearhead.abilities.universal import universal
from spearhead.engine import stats
from spearhead.engine.context import Context
from spearhead.engine.decisions import PASS
from spearhead.rules.using import use_ability
from tests.answers import option_key, row, stay
from tests.table import Table

ARMY = "glittering-phalanx"


def facet(t, name):
    t.skip_to("start of round")
    t.use("Facets of War", None, name)
    t.skip_to("hero")


def melee_of_three(t):
    warden = t.place("Vanari Auralan Wardens", 10, 8, models=1)
    sentinel = t.place("Vanari Auralan Sentinels", 11.5, 8, models=1)
    return warden, sentinel, t.place_below("Clanrats", warden, models=1)


def test_facets_of_war():
    t = Table(ARMY)
    t.skip_to("start of round")
    t.stage("active", "Shining Company")  # It is compulsory, so only the facet is asked.
    assert (t.mark("Shining Company"), t.mark("Power of Hysh")) == (1, 0)
    t.skip_to("start of round")
    assert t.mark("Shining Company") == 0


def test_lightning_reactions():
    t = Table(ARMY)
    warden, sentinel, rat = melee_of_three(t)
    third = t.place("Vanari Auralan Sentinels", 8.5, 8, models=1)
    t.skip_to("combat")
    assert t.fights(warden, sentinel, warden, warden, dice=[1] * 6) == [
        warden,
        sentinel,
        rat,
        third,
    ]
    t.skip_to("combat", active=0)
    assert t.fights(warden, PASS, warden, warden, third, sentinel, dice=[1] * 6) == [
        warden,
        rat,
        third,
        sentinel,
    ]


def test_power_of_hysh():
    t = Table(ARMY)
    wardens, rats = t.place("Vanari Auralan Wardens", 10, 5), t.place("Clanrats", 10, 15)
    facet(t, "Power of Hysh")
    t.use("Power of Hysh", dice=[2])
    assert t.attack(wardens, rats).critical_on == 5
    facet(t, "Shining Company")
    assert t.attack(wardens, rats).critical_on == 6
    assert not t.can_use("Power of Hysh")


def test_shining_company():
    t = Table(ARMY)
    wardens, rats = t.place("Vanari Auralan Wardens", 10, 5), t.place("Clanrats", 10, 15)
    facet(t, "Shining Company")
    assert (t.attack(rats, wardens).hit, t.attack(wardens, rats).hit) == (5, 3)
    facet(t, "Power of Hysh")
    assert t.attack(rats, wardens).hit == 4


def test_arcane_prowess():
    t = Table(ARMY, options=["Arcane Prowess"])
    mage, seer = t.place("Scinari", 10, 5), t.place("Grey Seer", 10, 15)
    assert (t.modifier(stats.CASTING, mage), t.modifier(stats.CASTING, seer)) == (1, 0)


def test_heightened_reflexes():
    t = Table(ARMY, options=["Heightened Reflexes"])
    warden, sentinel, rat = melee_of_three(t)
    t.skip_to("combat")
    t.fights(warden, sentinel, warden, warden, dice=[1] * 5)
    assert (t.attack(rat, warden).save, t.attack(rat, sentinel).save) == (4, 4)
    t.skip_to("end of turn")
    assert t.attack(rat, sentinel).save == 5


def test_overwhelming_heat():
    t = Table(ARMY, options=["Overwhelming Heat"])
    mage, ogors = t.place("Scinari", 10, 5), t.place("Rat Ogors", 10, 15)
    t.use("Overwhelming Heat", mage, dice=[3, 4, 5, 2])
    assert (t.move(ogors), ogors.damage) == (3, 2)
    t.skip_to("hero", active=0)
    assert t.move(ogors) == 6
    t.use("Overwhelming Heat", mage, dice=[3, 4, 4])
    assert (t.move(ogors), ogors.damage) == (3, 2)


def test_protection_of_hysh():
    t = Table(ARMY, options=["Protection of Hysh"])
    mage = t.place("Scinari", 10, 5)
    t.use("Protection of Hysh", mage, dice=[3, 4])
    assert t.ward(mage) == 5
    t.skip_to("hero", active=0)
    t.use("Protection of Hysh", mage, dice=[3, 3])
    assert t.ward(mage) is None


def test_waystone():
    t = Table(ARMY, options=["Waystone"])
    mage = t.place("Scinari", 10, 5)
    t.skip_to("movement")
    t.use("Waystone", mage, row(25, 18))
    assert mage.shape.centre == (25, 18)
    t.skip_to("movement", active=0)
    t.use("Normal Move", mage, stay)
    assert not t.can_use("Waystone", mage)


def test_speed_of_hysh():
    t = Table(ARMY, options=["Speed of Hysh"])
    mage = t.place("Scinari", 10, 5)
    t.use("Speed of Hysh", mage, dice=[2, 3])
    assert t.move(mage) == 12
    t.skip_to("hero", active=0)
    assert t.move(mage) == 6


def test_darkness_of_the_soul():
    t = Table(ARMY)
    mage, rats = t.place("Scinari", 10, 5), t.place("Clanrats", 10, 15)
    t.use("Darkness of the Soul", mage, dice=[3, 4])
    assert t.control_score(rats) == 6
    t.skip_to("hero")
    assert t.control_score(rats) == 10


def test_swordmasters():
    t = Table(ARMY)
    lords = t.place("Vanari Bladelords", 10, 8, models=2)
    seer = t.place_below("Grey Seer", lords)
    t.skip_to("combat")
    t.use("Fight", lords, "Sunmetal Greatblade: Perfect Strike", dice=[2, 1])
    assert seer.damage == 1
    t.skip_to("combat")
    t.use("Fight", lords, "Sunmetal Greatblade: Flurry of Blows", dice=[2] * 6)
    assert seer.damage == 1


def test_guardians():
    t = Table(ARMY)
    lords = t.place("Vanari Bladelords", 10, 5)
    mage = t.place_below("Scinari", lords, gap=1)
    assert (t.ward(lords), t.ward(mage)) == (5, 5)
    t.place_below(mage, lords, gap=2.5)
    assert (t.ward(lords), t.ward(mage)) == (None, None)


def test_lofted_shots():
    t = Table(ARMY)
    archers, rats = t.place("Vanari Auralan Sentinels", 1, 2, models=1), t.place("Clanrats", 24, 2)
    t.skip_to("shooting")
    assert not t.can_use("Shoot", archers)
    t.use("Lofted Shots", archers)
    assert t.can_use("Shoot", archers)
    assert t.attack(archers, rats, ranged=True).hit == 4
    t.skip_to("charge")
    assert t.attack(archers, rats, ranged=True).hit == 3


def test_moonfire_flask():
    t = Table(ARMY)
    wardens = t.place("Vanari Auralan Wardens", 10, 5)
    seer = t.place_below("Grey Seer", wardens)
    t.skip_to("combat", active=1)
    assert not t.can_use("Moonfire Flask", wardens)
    t.charged(seer)
    t.use("Moonfire Flask", wardens, dice=[2, 3])
    assert seer.damage == 3


def test_lightning_reactions_picks_both_units_before_either_fights():
    t = Table(ARMY, options=["Heightened Reflexes"])
    warden, sentinel, rat = melee_of_three(t)
    t.skip_to("combat")

    def second(decision):
        assert not t.state.did(warden, "Fight")
        return option_key(decision, sentinel)

    assert t.fights(warden, second, dice=[4, 1, 4, 1]) == [warden]
    assert not rat.on_table
    assert t.mark("Lightning Reactions", sentinel) == 0


def test_lightning_reactions_can_follow_a_lone_unit_that_strikes_first():
    t = Table(ARMY)
    warden, sentinel, rat = melee_of_three(t)
    t.skip_to("combat", active=1)
    haste = Ability("Haste", ANY_COMBAT_PHASE, effect=this_phase(flag(THIS, stats.STRIKE_FIRST)))
    (held,) = universal(haste)
    t.run(use_ability(t.battle, Context(t.state, held, 0, 0, warden, {}, {})))
    assert t.fights(sentinel, warden, warden, dice=[1] * 5) == [warden, sentinel, rat]

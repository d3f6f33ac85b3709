import pytest

from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.decisions import IllegalChoiceError
from tests.answers import by, go, stay
from tests.table import Table


def table(*options):
    return Table("epicurean-revellers", options=options)


def test_favour_most_fickle():
    t = table()
    rats, seekers = t.place("Clanrats", 3, 19), t.place("Seekers", 3, 3)

    def favours():
        tongue = t.attack(seekers, rats, "Steed's Poisoned Tongue")
        rolls = t.modifier(stats.RUN_ROLL, seekers), t.modifier(stats.CHARGE_ROLL, seekers)
        return (
            tongue.attacks,
            t.ward(seekers),
            *rolls,
            tongue.hit,
            tongue.wound,
            t.control_score(seekers),
        )

    assert favours() == (4, 6, 0, 0, 3, 4, 5)
    t.place("Daemonettes", 3, 7)
    assert favours() == (2, 5, 0, 0, 3, 4, 5)
    t.place("Daemonettes", 12, 7)
    assert favours() == (2, 6, 1, 1, 3, 4, 5)
    t.place("Fiends", 20, 7)
    assert favours() == (2, 6, 0, 0, 2, 3, 5)
    t.place("Thricefold", 20, 3, models=1)
    assert favours() == (2, 6, 0, 0, 3, 4, 15)


def test_daemonic_onslaught():
    t = table("Daemonic Onslaught")
    t.place("Thricefold", 3, 3)
    fiends, _, _ = t.place("Fiends", 3, 6), t.place("Seekers", 17, 3), t.place("Daemonettes", 8, 2)
    t.skip_to("deployment")
    assert t.can_pick("Daemonic Onslaught") == [fiends]
    t.use("Daemonic Onslaught", None, by(0, 10))
    assert fiends.shape.bodies[0].y == 16


def test_bringers_of_degradation():
    t = table("Bringers of Degradation")
    first, second = t.place("Daemonettes", 5, 5, models=1), t.place("Daemonettes", 6.2, 5, models=1)
    rat = t.place_below("Clanrats", first, models=1)
    t.skip_to("combat")
    assert t.fights(first, second, second, second, dice=[1] * 6) == [first, second, rat]


def test_bringers_of_degradation_needs_two_units_of_daemonettes():
    t = table("Bringers of Degradation")
    general, daemonette = (
        t.place("Thricefold", 5, 5, models=1),
        t.place("Daemonettes", 6.2, 5, models=1),
    )
    rat = t.place_below("Clanrats", general, models=1)
    t.skip_to("combat")
    assert t.fights(general, general, general, dice=[1] * 7) == [general, rat, daemonette]


def test_high_courtiers():
    t = table("High Courtiers")
    t.place("Thricefold", 5, 3)
    near, far = t.place("Daemonettes", 5, 5), t.place("Daemonettes", 10, 3)
    assert (t.ward(near), t.ward(far)) == (5, 6)


def test_irresistible_soul_musk():
    t = table("Irresistible Soul-Musk")
    general, fiends, _ = (
        t.place("Thricefold", 3, 3),
        t.place("Fiends", 3, 6),
        t.place("Daemonettes", 8, 2),
    )
    rats = t.place("Clanrats", 20, 19)
    t.skip_to("movement")
    assert t.can_pick("Irresistible Soul-Musk", general) == [fiends]
    t.use("Irresistible Soul-Musk", general, go(22, 17))
    assert 6 < t.gap(fiends, rats) < 9


def test_twisted_grace():
    t = table("Twisted Grace")
    general = t.place("Thricefold", 5, 3, models=1)
    t.skip_to("combat")
    t.charged(general)
    t.use("Fight", general, by(0, 7), dice=[4])
    assert general.shape.bodies[0].y == 10
    t.skip_to("combat")
    t.place_below("Clanrats", general, models=1)
    t.use("Fight", general, dice=[1] * 5)
    assert t.decisions[-1].limits.distance == 3


def test_excess_of_violence():
    t = table("Excess of Violence")
    general, seekers, rats = (
        t.place("Thricefold", 8, 3),
        t.place("Seekers", 3, 6),
        t.place("Clanrats", 5, 19),
    )
    t.skip_to("combat")
    t.use("Excess of Violence", general, seekers)
    t.skip_to("combat")
    assert t.attack(seekers, rats, "Steed's Poisoned Tongue").crits == (kw.CRIT_TWO_HITS,)
    t.skip_to("hero")
    assert t.attack(seekers, rats).crits == ()


def test_dispensers_of_favour():
    t = table()
    general, rats = t.place("Thricefold", 8, 2), t.place("Clanrats", 5, 19)
    seekers, fiends, daemonettes = (
        t.place("Seekers", 3, 5),
        t.place("Fiends", 3, 8),
        t.place("Daemonettes", 13, 2),
    )
    t.use("Dispensers of Favour", general, [seekers, fiends, daemonettes], dice=[3, 3])
    assert (t.move(seekers), t.move(fiends), t.attack(fiends, rats).hit) == (16, 10, 3)
    assert kw.ANTI_CHARGE in t.attack(daemonettes, rats).abilities
    t.skip_to("hero", active=0)
    assert t.move(seekers) == 14
    t.place(general, 8, 2, models=2)
    with pytest.raises(IllegalChoiceError):
        t.use("Dispensers of Favour", general, [seekers, fiends, daemonettes])


def test_thricefold_court():
    t = table()
    general = t.place("Thricefold", 5, 5)
    assert t.modifier(stats.RUN_ROLL, general) == 1
    assert t.modifier(stats.RUN_ROLL, t.place(general, 5, 5, models=2)) == 0


def test_soporific_musk():
    t = table()
    fiends, seer = t.place("Fiends", 5, 5), t.place("Grey Seer", 18, 5)
    t.skip_to("charge")
    assert t.can_pick("Soporific Musk", fiends) == [seer]
    rats = t.place_below("Clanrats", fiends)
    t.use("Soporific Musk", fiends, dice=[4])
    assert (t.strikes(rats), t.strikes(seer)) == ("last", None)


def test_lithe_and_swift():
    t = table()
    charging, standing, rats = (
        t.place("Daemonettes", 3, 3),
        t.place("Daemonettes", 13, 3),
        t.place("Clanrats", 5, 19),
    )
    t.charged(charging)
    assert (t.attack(charging, rats).attacks, t.attack(standing, rats).attacks) == (3, 2)


@pytest.mark.parametrize(("die", "inches"), [(1, 18), (3, 18), (5, 19)])
def test_quicksilver_speed(die, inches):
    t = table()
    seekers = t.place("Seekers", 3, 3)
    t.skip_to("movement")
    t.use("Run", seekers, stay, dice=[die])
    assert t.decisions[-1].limits.distance == inches

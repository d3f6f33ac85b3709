import pytest

from spearhead.abilities import stats
from spearhead.engine.unit import Status
from spearhead.rosters.imported.timings import limit_in, timing_in
from tests.answers import anywhere, by, row
from tests.rosters.imported.scenes import text, war


@pytest.mark.parametrize(
    ("printed", "timing", "limit"),
    [
        ("Once Per Turn (Army), Any Combat Phase", "Any Combat Phase", "Once Per Turn (Army)"),
        ("Once Per Battle Round, End of Your Turn", "End of Your Turn", "Once Per Battle Round"),
        (
            "Once Per Battle, Start of First Battle Round",
            "Start of the First Battle Round",
            "Once Per Battle",
        ),
        (
            "Reaction: You declared a Fight ability for this unit",
            "Reaction: You declared Fight for this unit",
            "None",
        ),
        (
            "Reaction: Opponent declared the 'Rally' command",
            "Reaction: Opponent declared Rally",
            "None",
        ),
        ("Reaction: It began to rain in Your Hero Phase", "", "None"),
        ("Passive", "", "None"),
    ],
)
def test_timings_are_read(printed, timing, limit):
    found = timing_in(printed, of_unit=True)
    assert ("".join(map(str, found)) if isinstance(found, tuple) else str(found)) == timing
    assert str(limit_in(printed)) == limit


def test_an_ability_is_offered_at_its_timing_in_the_users_words(data):
    t = war(data)
    guard = t.place("Reed Guard", 5, 5)
    t.use("Dig In", guard, "pass")
    assert (
        t.decisions[0].context.held.text
        == "Not enforced: apply it by hand. Declare: Pick it. Effect: It helps."
    )
    assert not t.can_use("Dig In", guard)
    t.skip_to("hero", active=1)
    assert not t.can_use("Dig In", guard)


def test_a_computer_players_army_is_offered_nothing_by_hand(data):
    t = war(data, controls=False)
    assert not t.can_use("Dig In", t.place("Reed Guard", 5, 5))
    assert not t.can_use("Manual Controls")


@pytest.mark.parametrize(("answers", "dice"), [(["pass"], [3, 3]), ([], [2, 3])])
def test_a_spell_must_still_be_cast(data, answers, dice):
    t = war(data, text("Fog", kind="Spell", value=6))
    witch = t.place("Fen Witch", 5, 5)
    t.use("Fog", witch, *answers, dice=dice)
    assert not t.can_use("Fog", witch)


def test_a_command_is_still_paid_for(data):
    t = war(data, text("Wade", kind="Command", value=2))
    t.use("Wade", None, "pass")
    assert t.mark("command points") == 2


def test_an_unusual_summoning_is_placed_by_hand_and_tied_to_its_caster(data):
    t = war(data, text("Raise Wisp", kind="Spell", value=5, keywords=("SUMMON",)))
    witch = t.place("Fen Witch", 5, 5)
    t.use("Raise Wisp", witch, row(40, 25), "pass", dice=[3, 3])
    assert t.mark("sustains Wisp", witch) == 1


def test_a_deploy_ability_starts_its_unit_in_reserve(data):
    t = war(data, text("Lurk", "Deployment Phase", keywords=("DEPLOY",)))
    t.skip_to("deployment")
    guard = t.unit("Reed Guard")
    t.use("Lurk", guard, "pass")
    assert guard.status is Status.RESERVE


def by_hand(t, *answers, dice=(), ability="Sure Feet"):
    t.use("Manual Controls", None, ability, *answers, "pass", dice=dice)
    return [event.text for event in t.battle.log if event.text.startswith("By hand")]


@pytest.mark.parametrize("phase", ["movement", "combat", "end of turn", "start of round"])
def test_passives_are_reached_in_every_phase(data, phase):
    t = war(data)
    t.skip_to(phase)
    assert by_hand(t, "roll", "2D6", dice=[1, 2]) == [
        "By hand, Marsh Wardens list, for Sure Feet: roll 2D6."
    ]


def test_damage_and_healing(data):
    t = war(data)
    ogors = t.place("Rat Ogors", 5, 20)
    log = by_hand(t, "damage", ogors, "7", "heal", ogors, "2")
    assert (len(ogors.alive), ogors.damage) == (2, 1)
    assert log[0].endswith("deal mortal damage, Rat Ogors, 7.")
    by_hand(t, "return", ogors, "1", anywhere)
    assert len(ogors.alive) == 3


def test_moving_reserving_and_setting_up(data):
    t = war(data)
    witch = t.place("Fen Witch", 5, 5)
    by_hand(t, "move", witch, "3", by(0, 3))
    assert witch.shape.bodies[0].y == 8
    by_hand(t, "reserve", witch)
    assert not witch.on_table
    by_hand(t, "set-up", witch, row(30, 20))
    assert witch.shape.bodies[0].x == 30


def test_a_replacement_and_command_points(data):
    t = war(data)
    by_hand(t, "replace", t.destroyed("Eel Catchers"), "2", row(5, 5), "command-points", "-1")
    assert (len(t.state.units[-1].alive), t.mark("command points")) == (2, 3)


def test_modifiers_of_different_abilities_add_up_and_end(data):
    t = war(data)
    witch = t.place("Fen Witch", 5, 5)
    choice = "Add the amount to charge rolls for Fen Witch"
    by_hand(t, "modifier", witch, choice, lambda _: "2", "This turn")
    log = by_hand(t, "modifier", witch, choice, lambda _: "1", "This phase", ability="Dyke Watch")
    assert t.modifier(stats.CHARGE_ROLL, witch) == 3
    assert log[1].endswith("for Dyke Watch: this phase, add 1 to charge rolls for Fen Witch.")
    t.skip_to("charge")
    assert t.modifier(stats.CHARGE_ROLL, witch) == 2


def test_placing_a_lone_model_on_faction_terrain(data):
    t = war(data)
    witch = t.place("Fen Witch", 5, 5)
    feature = t.place(
        next(u for u in t.state.units if u.warscroll.kind == "faction terrain"), 15, 5
    )
    by_hand(t, "place-on", witch, feature)
    assert (witch.placed_on, witch.shape) == (feature.id, feature.shape)

import pytest

from spearhead import Game
from spearhead.abilities import ANY_HERO_PHASE, UNIT, Ability, MortalDamage, Pick
from spearhead.battlepacks.border_war.terrain_list import Kind
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.errors import BadInputError
from tests.answers import anywhere, row
from tests.made_up import scroll
from tests.rules.advanced.scenes import BLUES, LORD, feature, roster, war
from tests.table import Table

TROOP = scroll("Troop")


def game(limit=1000):
    return Game(
        *(roster(name, LORD, TROOP, limit=limit) for name in ("Red", "Blue")),
        battlepack="border-war",
        seed=0,
    )


def play_until(game, test):
    while not test(game):
        game.apply(game.decision.default())
    return game


@pytest.mark.parametrize(("limit", "table", "features"), [(1000, (44, 30), 4), (2000, (60, 44), 8)])
def test_the_table_suits_the_points_limit(limit, table, features):
    field = play_until(game(limit), lambda g: g.state.phase == "deployment").state.battlefield
    assert ((field.width, field.height), len(field.terrain), len(field.objectives)) == (
        table,
        features,
        4,
    )


@pytest.mark.parametrize(
    ("pose", "cause"),
    [((4.9, 7, 0), "edges"), ((22, 11, 0), "objectives"), ((11, 7, 0), "other terrain")],
)
def test_the_defender_keeps_terrain_from_edges_objectives_and_other_terrain(pose, cause):
    g = play_until(game(), lambda g: g.state.battlefield.terrain and g.decision.topic == "terrain")
    assert g.decision.player != g.state.attacker
    with pytest.raises(IllegalChoiceError, match=cause):
        g.apply(pose)


def test_each_kind_of_army_plays_its_own_kind_of_battle():
    with pytest.raises(BadInputError, match="Spearhead army, so cannot play Border War"):
        Game("vigilant", "gnawfeast", battlepack="border-war")
    with pytest.raises(BadInputError, match="Matched Play army"):
        Game(roster("Red", LORD), roster("Blue", LORD))


def deploying():
    t = war([LORD, TROOP, TROOP], [BLUES, scroll("Others")])
    t.skip_to("deployment")
    return t


def test_players_alternate_and_the_first_to_finish_picks_the_first_turn():
    t = deploying()
    t.stage(
        "deploy",
        "Deploy Unit: Lord",
        anywhere,
        "Deploy Unit: Blues",
        anywhere,
        "Deploy Unit: Troop A",
        anywhere,
        anywhere,
        anywhere,
    )
    assert [d.player for d in t.decisions if d.topic == "set up"] == [0, 1, 0, 1, 0]
    assert "Deploy Regiment" not in [offer.name for offer in t.decisions[4].options.values()]
    t.skip_to("start of round")
    t.stage("priority", "first")
    assert t.decisions[-1].player == 1


def test_a_regiment_deploys_all_at_once_and_alone():
    armies = roster("Red", LORD, TROOP, scroll("Extra"), regiments=((0, 1),)), roster("Blue", BLUES)
    t = Table(*armies, battlepack="border-war")
    t.skip_to("deployment")
    t.use("Deploy Regiment", None, "Deploy Unit: Troop", anywhere, anywhere)
    assert [unit.name for unit in t.state.on_table()] == ["Lord", "Troop"]
    assert t.can_use("Deploy Unit", t.unit("Extra"))


def test_deployment_keeps_9_inches_from_enemy_territory():
    t = deploying()
    t.use("Deploy Unit", t.unit("Lord"), row(10, 5.4))
    with pytest.raises(IllegalChoiceError, match='more than 9"'):
        t.use("Deploy Unit", t.unit("Troop"), row(15, 5.5))


def scored(t):
    t.skip_to("end of turn")
    t.stage("control")
    before = t.state.sides[t.state.active].vp
    t.stage("score")
    return t.state.sides[t.state.active].vp - before


@pytest.mark.parametrize(
    ("ours", "theirs", "underdog", "points"),
    [
        ([], [], None, 0),
        (["North"], ["South"], None, 2),
        (["North"], [], None, 4),
        (["West", "East"], [], None, 6),
        (["West", "East"], [], 0, 8),
        (["West"], ["East"], 1, 2),
        (["South"], ["North"], None, 4),
    ],
)
def test_objectives_and_the_twist(ours, theirs, underdog, points):
    t = war([LORD])
    t.state.underdog = underdog
    for side, names in enumerate((ours, theirs)):
        for name in names:
            t.objective(name, held_by=side)
    assert scored(t) == points


@pytest.mark.parametrize(("gap", "held"), [(2.9, True), (3.0, False)])
def test_a_marker_is_contested_from_within_combat_range(gap, held):
    t = war([LORD])
    t.place("Lord", 22 + 20 / 25.4 + gap + 0.5, 7.5)
    assert bool(scored(t)) is held


@pytest.mark.parametrize(
    ("vp", "slain", "winner", "reason"),
    [
        ((3, 2), [0], 0, "major"),
        ((2, 2), [0], 1, "minor"),
        ((2, 2), [], None, "level"),
        ((2, 2), [0, 1], None, "level"),
    ],
)
def test_major_and_minor_victories(vp, slain, winner, reason):
    t = war([LORD])
    t.state.sides = [
        side._replace(vp=points) for side, points in zip(t.state.sides, vp, strict=True)
    ]
    for general in slain:
        t.destroyed(t.state.units[general])
    outcome = t.state.plan.outcome(t.state)
    assert (outcome[0], reason in outcome[1]) == (winner, True)


def attempting(tactic, *picks, prepare=None):
    doom = Ability("Doom", ANY_HERO_PHASE, declare=Pick(UNIT), effect=MortalDamage(9))
    t = war([LORD, TROOP], [BLUES, scroll("Guard")], traits=(doom,))
    units = (
        t.place("Lord", 3, 3),
        t.place("Troop", 6, 3),
        t.place("Blues", 30, 28),
        t.place("Guard", 35, 28),
    )
    if prepare:
        prepare(t)
    t.skip_to("start of turn", active=0)
    t.use("Tactical Gambit", None, tactic, *picks)
    t.skip_to("hero")
    return t, *units


def completed(t):
    scored(t)
    return [event.points for event in t.battle.log if getattr(event, "points", 0) == 4] == [4]


def test_a_tactic_is_attempted_once_and_not_on_a_double_turn():
    t, *_ = attempting("Seize the Centre")
    t.skip_to("start of round")
    t.state.first = 1
    t.stage("priority", "first", dice=[6, 1])
    t.skip_to("start of turn")
    assert "two turns in a row" in t.why_not("Tactical Gambit")
    t.skip_to("start of turn", active=0)
    with pytest.raises(AssertionError, match="not among"):
        t.use("Tactical Gambit", None, "Seize the Centre")


@pytest.mark.parametrize(("enemy_y", "done"), [(28, True), (17, False)])
def test_seize_the_centre(enemy_y, done):
    t, lord, troop, blue, _ = attempting("Seize the Centre")
    for unit, x, y in ((lord, 20, 15), (troop, 24, 15), (blue, 25, enemy_y)):
        t.place(unit, x, y)
    assert completed(t) is done


@pytest.mark.parametrize(
    ("y", "set_up", "done"), [(15, False, True), (14, False, False), (15, True, False)]
)
def test_take_the_flanks(y, set_up, done):
    t, lord, troop, *_ = attempting("Take the Flanks")
    t.place(lord, 3, 15)
    t.did(t.place(troop, 41, y), *["set up"] * set_up)
    assert completed(t) is done


@pytest.mark.parametrize(
    ("fighters", "loss", "done"), [(2, False, True), (1, False, False), (2, True, False)]
)
def test_do_not_waver(fighters, loss, done):
    t, *units = attempting("Do Not Waver")
    for unit in units[:fighters]:
        t.did(unit, "Fight")
    if loss:
        t.use("Doom", None, units[1])
    assert completed(t) is done


@pytest.mark.parametrize(("west", "done"), [(1, True), (None, False), (0, False)])
def test_attack_on_two_fronts(west, done):
    t, lord, troop, *_ = attempting(
        "Attack on Two Fronts", prepare=lambda t: t.objective("West", west)
    )
    t.place(lord, 11, 15)
    t.place(troop, 33, 15)
    assert completed(t) is done


@pytest.mark.parametrize(("victim", "done"), [("Guard", True), ("Blues", False)])
def test_slay_the_entourage(victim, done):
    t, *_ = attempting("Slay the Entourage", "Guard")
    t.use("Doom", None, victim)
    assert completed(t) is done


@pytest.mark.parametrize(("y", "done"), [(21, True), (3, False)])
def test_take_their_land(y, done):
    def two_features(t):
        feature(t, Kind.POWER, 8, 25)
        feature(t, Kind.POWER, 35, 15)

    t, lord, *_ = attempting("Take Their Land", prepare=two_features)
    t.place(lord, 8, y)
    assert completed(t) is done

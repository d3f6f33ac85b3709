import pytest
import shapely

from spearhead.engine import keywords as kw
from spearhead.server.advice.previews import preview_of_unit
from tests.agents.scenes import game_at
from tests.server.client import create, seated
from tests.table import Table


@pytest.fixture
def person(url, web):
    with seated(url, create(web, "here", "here", seed=2, practice=True)) as client:
        yield client


def reach(person, **fields):
    def wanted(view):
        return fields.items() <= view["decision"].items()

    person.play(until=wanted, suggested=True)


def offered(person, core):
    def offers(view):
        return [o for o in view["decision"].get("options", ()) if o.get("core") == core]

    person.play(until=offers, suggested=True)
    return offers(person.view)


def region(polygons):
    return shapely.MultiPolygon([(outer, holes) for outer, *holes in polygons])


def standing(person, key):
    (unit,) = (unit for unit in person.view["units"] if unit["key"] == key)
    return [{name: m[name] for name in ("number", "x", "y", "facing")} for m in unit["models"]]


def test_terrain_snaps_into_its_zone(person):
    reach(person, kind="pose")
    x, y, facing = person.about("plan", point=[0, 0], facing=0)["choice"]
    zone = region(person.about("zones", facing=facing)["legal"])
    assert zone.distance(shapely.Point(x, y)) < 0.5
    assert not zone.contains(shapely.Point(15, 11))


def test_a_set_up_can_be_planned_before_it_is_declared(person):
    offer = offered(person, "deploy")[0]
    zone = region(person.about("zones", offer=offer["key"])["legal"])
    trial = person.about("plan", offer=offer["key"], point=[15, 11])
    assert all(zone.contains(shapely.Point(m["x"], m["y"])) for m in trial["models"])
    assert zone.distance(shapely.Point(15, 11)) == pytest.approx(6, abs=0.05)
    person.answer(offer["key"])
    person.answer(trial["choice"], automatic=True)
    assert standing(person, offer["unit"]) == trial["models"]
    person.ask("undo")
    assert person.decision["topic"] == "deploy"


def test_a_run_cannot_be_planned_before_its_roll(person):
    offer = offered(person, "run")[0]
    assert "declared before" in person.about("zones", offer=offer["key"])["error"]


def test_single_models_are_judged_where_they_are_put(person):
    offer = max(offered(person, "move"), key=lambda o: len(standing(person, o["unit"])))
    before = standing(person, offer["unit"])
    plan = person.about("plan", offer=offer["key"], point=[15, 11])
    again = person.about("judge", offer=offer["key"], models=plan["models"])
    assert again["legal"]
    assert again["models"] == plan["models"] != before
    astray = [plan["models"][0] | {"x": 29, "y": 11}, *plan["models"][1:]]
    refusal = person.about("judge", offer=offer["key"], models=astray)
    assert "but may move" in refusal["error"]
    assert refusal["rule"] == "Core Rules 15.0"
    assert standing(person, offer["unit"]) == before


def test_a_preview_shows_the_unit_where_it_would_stand(person):
    pairs = [
        (offer, enemy)
        for offer in offered(person, "move")
        for enemy in person.ask("preview", unit=offer["unit"])["against"]
    ]
    offer, now = min(pairs, key=lambda pair: pair[1]["distance"])
    plan = person.about("plan", offer=offer["key"], target=now["target"])
    shown = person.about("preview", offer=offer["key"], choice=plan["choice"])["against"]
    then = next(enemy for enemy in shown if enemy["target"] == now["target"])
    assert then["distance"] < now["distance"]
    rolls = [one + other for one in range(1, 7) for other in range(1, 7)]
    assert then["charge"] == pytest.approx(len([r for r in rolls if r >= then["needs"]]) / 36)
    assert then["fight"]["damage"] > 0


def test_a_unit_that_has_run_is_shown_no_odds_of_charging_or_shooting():
    t = Table()
    engineer = t.place("Warlock", 10, 10)
    t.place("Liberators", 10, 17)
    view = game_at(t, "shooting", active=1).view(1)

    def prospect():
        return preview_of_unit(view, engineer.key)["against"][0]

    assert prospect()["charge"] > 0
    assert prospect()["shoot"]["damage"] > 0
    t.did(engineer, kw.RUN)
    assert (prospect()["charge"], prospect()["shoot"]) == (None, None)
    assert prospect()["no_shot"] == "it has run or retreated this turn"


def test_one_click_charges(person):
    reach(person, move="charge")
    unit, rolled = person.decision["unit"], person.decision["distance"]
    against = person.ask("preview", unit=unit)["against"]
    goal = next(each["target"] for each in against if each["needs"] and each["needs"] <= rolled)
    person.answer(person.about("plan", target=goal)["choice"])
    (charger,) = (each for each in person.view["units"] if each["key"] == unit)
    assert goal in charger["in_combat"]
    assert "charged" in charger["did"]


def test_targets_are_previewed_with_their_odds(person):
    reach(person, kind="targets")
    target = person.decision["lines"][0]["targets"][-1]
    aimed = person.about("preview", choice=person.about("plan", target=target)["choice"])["aimed"]
    assert aimed[0]["target"] == target
    assert aimed[0]["damage"] >= aimed[0]["slain"] >= aimed[0]["destroyed"] >= 0
    assert aimed[0]["damage"] > 0


def test_the_forecast_is_what_the_turn_then_scores(person):
    reach(person, topic="score")
    forecast, view = person.view["forecast"], person.view
    assert forecast["tactics"] == [o["key"].partition("@")[0] for o in person.decision["options"]]
    held = {key: place["side"] for key, place in forecast["control"].items()}
    assert {key: side for key, side in held.items() if side is not None} == view["control"]


def test_what_cannot_be_used_says_why(person):
    offered(person, "move")
    retreat = next(offer for offer in person.decision["blocked"] if offer["core"] == "retreat")
    assert "not in combat" in retreat["reason"]
    assert person.about("suggest")["reason"]

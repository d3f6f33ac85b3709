import asyncio
import json

import pytest
from pydantic import TypeAdapter

from spearhead import records
from spearhead.server.refusals import TooManyError
from spearhead.server.study import outbound
from spearhead.server.study.queues import Queue
from tests.battles import finished
from tests.server.client import bearing, create

LIBERATORS = {"unit": "vigilant-brotherhood/liberators"}
CLANRATS = {"unit": "gnawfeast-clawpack/clanrats"}
SWORD = {"attacks": "6", "hit": "4+", "wound": "4+", "damage": "d3"}
ANSWERS = {"duel": outbound.Duel, "typed": outbound.Worked, "charge": outbound.Charges}


def ask(web, kind, **question):
    response = web.post(f"/api/study/odds/{kind}", json=question)
    if response.is_success:
        TypeAdapter(ANSWERS[kind]).validate_json(response.text, strict=True)
    return response


def duel(web, attacker=None, defender=None, **more):
    sides = {"attacker": LIBERATORS | (attacker or {}), "defender": CLANRATS | (defender or {})}
    return ask(web, "duel", **sides, **more).json()


def test_cover_takes_a_hit_on_threes_to_fours(web):
    prosecutors = {"unit": "vigilant-brotherhood/prosecutors"}
    plain, covered = (duel(web, prosecutors, cover=on)["odds"] for on in (False, True))
    assert covered["mean"] == pytest.approx(plain["mean"] * 3 / 4)
    assert covered["applied"] == ["Cover"]


def test_an_effect_on_offer_can_be_switched_on(web):
    plain = duel(web)
    assert "fight-to-the-last" in [effect["key"] for effect in plain["defender_effects"]]
    warded = duel(web, defender={"effects": ["fight-to-the-last", "suits-another-attacker"]})
    assert warded["odds"]["mean"] == pytest.approx(plain["odds"]["mean"] * 2 / 3)


def test_a_duel_that_cannot_be_fought_says_why(web):
    assert "no ranged weapons" in duel(web, shooting=True)["error"]
    assert "from 1 to 5 models" in duel(web, {"models": 10**9})["error"]
    assert "nobody" in duel(web, {"unit": "nobody"})["error"]


def test_the_listed_units_are_those_that_a_duel_takes(web):
    armies = {army["name"]: army for army in web.get("/api/study/units").json()["armies"]}
    for unit in armies["Gnawfeast Clawpack"]["units"]:
        assert ("odds" in duel(web, {"unit": unit["key"]}, shooting=True)) == bool(unit["ranged"])


def test_a_typed_profile(web):
    assert ask(web, "typed", **SWORD, save="4+").json()["odds"]["mean"] == pytest.approx(1.5)


@pytest.mark.parametrize("wrong", [{"attacks": "lots"}, {"attacks": "999999d6"}, {"hit": "9+"}])
def test_a_typed_mistake_names_its_field(web, wrong):
    response = ask(web, "typed", **SWORD | wrong)
    assert response.status_code == 400
    assert next(iter(wrong)).title() in response.json()["error"]


def test_a_charge_with_a_re_roll(web):
    charges = {each["needed"]: each for each in ask(web, "charge", reroll="all").json()["charges"]}
    assert charges[7]["plain"] == pytest.approx(21 / 36)
    assert charges[7]["chance"] == pytest.approx(1 - (15 / 36) ** 2)
    assert ask(web, "charge", dice=1000).status_code == 400


def test_an_unfinished_battle_has_no_review_even_for_its_player(web):
    ticket = create(web, "here", "here")
    response = web.get(f"/api/study/reviews/{ticket['id']}", headers=bearing(ticket))
    assert response.status_code == 403
    assert response.json() == {"error": "A battle can be reviewed only once it is over."}


def test_a_finished_battle_has_a_review_until_it_is_deleted(web):
    game = finished(seed=4)
    ticket = web.post("/api/battles/import", content=json.dumps(records.to_record(game))).json()
    address = f"/api/study/reviews/{ticket['id']}"
    response = web.get(address)
    review = response.json()
    assert review["chances"][-1]["vp"] == list(game.result.vp)
    assert all(0 <= point["chance"] <= 1 and point["text"] for point in review["chances"])
    assert any(review["mistakes"]), "random play has a costly decision"
    assert ticket["token"] not in response.text
    assert web.get(address).json() == review
    web.delete(f"/api/battles/{ticket['id']}", headers=bearing(ticket))
    assert web.get(address).status_code == 404


def test_a_queue_runs_one_task_at_a_time_and_refuses_too_many():
    steps = []

    class ComputerWorkers:
        async def run(self, task, number):
            steps.append(number)
            await asyncio.sleep(0)
            steps.append(number)
            return task(number)

    async def crowd():
        queue = Queue(ComputerWorkers(), longest=2)
        return await asyncio.gather(*(queue.run(str, n) for n in range(3)), return_exceptions=True)

    *answers, refusal = asyncio.run(crowd())
    assert (answers, steps) == (["0", "1"], [0, 0, 1, 1])
    assert isinstance(refusal, TooManyError)

import json

import pytest

from spearhead.cli.main import run
from spearhead.odds.unenforced import may_bear
from tests.odds.lists import HOOKED, LIST, write_data

FIGHTING, SHOOTING, FOUGHT, SHOT = ROLES = [(a, s) for a in (True, False) for s in (False, True)]


@pytest.mark.parametrize(
    ("text", "own", "of_a_friend"),
    [
        ("Add 1 to casting rolls for this unit.", [], []),
        ("Its Move characteristic is 8. It can run and charge.", [], []),
        ("This unit's weapons get +1 Rend.", [FIGHTING, SHOOTING], []),
        ("This unit's melee weapons get +1 Rend.", [FIGHTING], []),
        ("Shooting attacks that target this unit get -1 to hit.", [SHOT], []),
        ("Friendly units nearby have Ward (5+).", [FOUGHT, SHOT], [FOUGHT, SHOT]),
        ("Combat attacks made by friendly Eels wound on 2+.", [FIGHTING], [FIGHTING]),
        ("Save rolls for enemy units nearby get -1.", [FIGHTING, SHOOTING], [FIGHTING, SHOOTING]),
        ("Enemy units nearby lose 1 Rend from their melee weapons.", ROLES, ROLES),
        ("This unit shrugs off Rend from melee weapons.", ROLES, []),
        ("Friendly Eels count as being in the water.", ROLES, ROLES),
        ("It helps.", ROLES, []),
        ("", ROLES, []),
    ],
)
def test_an_ability_bears_on_an_attack_unless_its_words_show_otherwise(text, own, of_a_friend):
    assert [role for role in ROLES if may_bear(text, *role)] == own
    assert [role for role in ROLES if may_bear(text, *role, of_friend=True)] == of_a_friend


@pytest.fixture
def odds(tmp_path, capsys):
    (tmp_path / "eels.txt").write_text(LIST, encoding="utf-8")
    options = ["--list", str(tmp_path / "eels.txt"), "--data", str(write_data(tmp_path))]
    return lambda *line: (run(["odds", *line, *options]), *capsys.readouterr())


def test_no_figure_is_given_where_one_bears_on_the_attack(odds):
    status, out, err = odds("Hookmen", "Punters", "--json")
    assert (status, out) == (2, "")
    assert f"Barbs (Hookmen): {HOOKED}" in err
    assert "--bare" in err
    assert "Poles" not in err


def test_a_bare_answer_says_what_it_left_out_and_is_not_exact(odds):
    answer = json.loads(odds("Hookmen", "Punters", "--bare", "--json")[1])
    assert (answer["mean"], answer["exact"]) == (pytest.approx(4 / 3), False)
    assert answer["left_out"] == [{"name": "Barbs", "owner": "Hookmen", "text": HOOKED}]
    status, out, _ = odds("Hookmen", "Punters", "--bare", "--ability", "Hook: Crit (D6 Hits)")
    assert (status, "2.17 damage" in out) == (0, True)
    assert f"not enforced:\n- Barbs (Hookmen): {HOOKED}" in out


def test_the_answer_is_exact_where_none_bears_on_it(odds):
    answer = json.loads(odds("Pike Lord", "Punters", "--json")[1])
    assert (answer["exact"], answer["left_out"], answer["applied"]) == (True, [], [])
    assert answer["attacker"] == {
        "unit": "Pike Lord",
        "army": "Eel Folk list",
        "game": "Matched Play",
    }


def test_a_spearhead_warscroll_never_stands_in_for_one_that_a_list_lacks(odds):
    status, _, err = odds("Stormfiends", "Punters")
    assert (status, "name warpspark-clawpack/stormfiends" in err) == (2, True)
    assert "Stormfiends (Spearhead) fighting" in odds("warpspark/stormfiends", "Punters")[1]

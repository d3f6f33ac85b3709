import json
import shlex

import pytest

from spearhead.cli.main import run
from tests.test_docs import blocks

# On average 36 attacks make 18 hits and 9 wounds. Options given again replace these.
WEAPON = "odds --models 18 --attacks 2 --hit 4+ --wound 4 --damage 1 "


def run_json(line, capsys):
    assert run([*shlex.split(line), "--json"]) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


@pytest.mark.parametrize(
    ("options", "mean"),
    [
        ("--damage d3+1", 27),
        ("--save 4+ --rend -", 4.5),
        ("--save 4+ --rend 1", 6),
        ("--save 4+ --rend -1", 6),
        ("--save 4+ --rend \u22121", 6),
        ("--save 4+ --save-mod +1", 3),
        ("--save - --ward 5+", 6),
        ("--reroll-hits failed --reroll-wounds 1s", 9 * 1.5 * 7 / 6),
        ("--hit-mod +2 --wound-mod -1", 8),
        ("--ability 'Crit (2 Hits)'", 12),
        ("--ability 2hits --crit-on 5+", 15),
        ("--ability 'crit (d6 hits)'", 16.5),
        ("--ability 'Crit (Auto-wound)' --save 4", 6),
        ("--ability 'mortal, Companion' --ability 'Crit (Mortal)' --save 4", 9),
        ("--ability 'Charge (+1 Damage)' --ability charge --charged", 18),
        (
            "--ability 'Anti-HERO (+1 Rend), anti-charge' --keyword hero --keyword charge --save 3",
            6,
        ),
    ],
)
def test_profiles_are_read_as_players_type_them(options, mean, capsys):
    result, notes = run_json(WEAPON + options, capsys)
    assert (result["mean"], notes) == (pytest.approx(mean), "")


@pytest.mark.parametrize(
    ("options", "mean", "note"),
    [
        ("--ability charge", 9, "not marked as having charged"),
        ("--ability anti-hero --keyword infantry --save 4", 4.5, "keyword Hero"),
        ("--ability '2 hits' --ability mortal --save 4", 9, "Crit (Mortal) is the best"),
        ("--ability Companion --hit-mod +1 --wound-mod -1", 6, "The bonus to hit is left out"),
    ],
)
def test_an_ability_that_plays_no_part_is_pointed_out(options, mean, note, capsys):
    result, notes = run_json(WEAPON + options, capsys)
    assert result["mean"] == pytest.approx(mean)
    assert note in notes


def test_the_json_has_damage_and_models_slain(capsys):
    result, _ = run_json(WEAPON + "--models 1 --health 2 --target-models 1", capsys)
    assert result["distribution"] == pytest.approx([9 / 16, 6 / 16, 1 / 16])
    assert [result["mean_slain"], result["destroy_chance"]] == pytest.approx([1 / 16, 1 / 16])


def test_the_table_is_for_a_person(capsys):
    assert run(shlex.split(WEAPON + "--models 1 --health 2 --target-models 1")) == 0
    words = " ".join(capsys.readouterr().out.split())
    assert "0.50 damage, 0.06 models slain" in words
    assert "1 37.5% 43.8% ####" in words


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (WEAPON + "--hit 7", "Hit must be a whole number from 2 to 6"),
        (WEAPON + "--attacks d20", "Attacks: 'd20' is not a dice expression"),
        (WEAPON + "--damage 0", "Damage must be at least 1"),
        (WEAPON + "--health 0", "Health must be"),
        (WEAPON + "--models 999999999", "from 1 to 1000"),
        (WEAPON + "--rend " + "9" * 100, "limit of 60 characters"),
        (WEAPON + "--attacks 100d6 --damage 100d6", "limit is 20,000"),
        (WEAPON + "--ability 'Crit (Mortl)'", "Did you mean Crit (Mortal)?"),
        (WEAPON + "--ability 'Anti-Hero (+2 Rend)'", "such as Anti-Infantry (+1 Rend)"),
        (WEAPON + "--ability " + "mortal," * 11, "limit is 10"),
        ("odds --attacks 2", "--hit"),
        ("charge nan", "from 0 to 100 inches"),
        ("charge --dice 50", "from 1 to 6 dice"),
    ],
)
def test_bad_input_is_refused_with_its_cause(line, cause, capsys):
    assert run(shlex.split(line)) == 2
    assert cause in capsys.readouterr().err


def test_charge_odds_for_one_gap(capsys):
    result, _ = run_json("charge 12.5 --mod 1 --dice 3 --keep 2", capsys)
    assert result == {"charges": [{"needed": 12, "chance": pytest.approx(43 / 216)}]}


def test_charge_odds_for_every_roll(capsys):
    assert run(["charge", "--reroll", "all"]) == 0
    assert capsys.readouterr().out.split()[-4:] == ["11", "16.0%", "12", "5.5%"]


def test_two_units_by_name(capsys):
    result, notes = run_json("odds Liberators Clanrats", capsys)
    assert (result["mean"], result["exact"]) == (pytest.approx(16 / 3), True)
    assert "Using Clanrats of Gnawfeast Clawpack" in notes
    assert run(["odds", "Clanrats", "Liberators", "--cover", "--target-effect", "shield"]) == 0
    assert "Applied: Cover, Shield of Azyr." in capsys.readouterr().out


def test_the_effects_are_listed_with_their_switches(capsys):
    assert run(["odds", "rat ogors", "liberators", "--list-effects"]) == 0
    assert "--effect unleashed-warp-fury" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds Liberators", "Name the defender too"),
        ("odds Liberators Clanrats --save 3", "Did you mean --save-mod?"),
        (WEAPON + "--cover", "--cover goes with two named units"),
        ("odds --attacks 2 --hit 3", "Missing: --wound, --damage"),
        ("odds Liberatorz Clanrats", "Did you mean Liberators?"),
    ],
)
def test_the_two_forms_do_not_mix(line, message, capsys):
    assert run(shlex.split(line)) == 2
    assert message in capsys.readouterr().err


def test_the_manuals_examples_run(capsys):
    for line in "".join(blocks("odds.md", "sh")).replace("\\\n", "").splitlines():
        assert run(shlex.split(line, comments=True)[1:]) == 0, line
    capsys.readouterr()
    exec(*blocks("odds.md", "python"), {})
    assert capsys.readouterr().out.startswith("4.2")

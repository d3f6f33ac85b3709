import json

import pytest

from spearhead.analysis.blunders.tally import Onlooker
from spearhead.cli.main import run
from spearhead.engine.decisions import ChooseMove
from tests.agents.scenes import game_at
from tests.table import STORMCAST, Table


def watched(game, *choices):
    """The blunders of a turn in which these are chosen as they come up, and otherwise little."""
    onlooker, choices, began = Onlooker(), list(choices), game.state.turn_began
    while game.state.turn_began == began:
        decision = game.decision
        choice = decision.default()
        if choices and isinstance(decision, ChooseMove) and choices[0] == "go":
            choice = choices.pop(0) and decision.any()
        elif choices and (keys := [k for k in getattr(decision, "options", ()) if choices[0] in k]):
            choice = choices.pop(0) and keys[0]
        onlooker(game, decision.accept(choice))
        game.apply(choice)
    assert not choices
    return onlooker.blunders(game)


@pytest.mark.parametrize(("damage", "fatal"), [(0, 0), (7, 1)])
def test_a_retreat_that_kills_a_general_is_counted(damage, fatal):
    t = Table()
    lord = t.place("Lord-Vigilant", 12, 8, damage=damage)
    t.place_below("Grey Seer", lord)
    counts = watched(game_at(t, "movement"), f"retreat:{lord.key}", "go").counts
    assert (counts["retreats"], counts["fatal_retreats"]) == (1, fatal)
    assert counts["generals_lost_in_round_1"] == fatal


def test_a_charge_that_reaches_is_made_or_declined():
    found = []
    for going in ([], ["go"]):
        t = Table("fusil-platoon", STORMCAST)
        guns = t.place("Freeguild Fusiliers", 10, 4)
        t.place_below("Lord-Veritant", guns, 3.1)
        counts = watched(game_at(t, "charge", seed=1), f"charge:{guns.key}", *going).counts
        found.append([counts[n] for n in ("charges_that_reached", "charges_declined")])
        assert counts["gun_line_charges"] == counts["charges_made"] == len(going)
    assert found == [[1, 1], [1, 0]]


@pytest.mark.parametrize(
    ("name", "futile", "wasted"),
    [("Lord-Veritant", 1, 1), ("Liberators", 0, 1), ("Lord-Vig", 0, 0)],
)
def test_a_command_is_judged_by_its_pick_and_by_what_came_of_it(name, futile, wasted):
    t = Table()
    units = {"Lord-Veritant": (1, 1), "Liberators": (20, 10), "Lord-Vig": (28, 17)}
    units = {name: t.place(name, *at) for name, at in units.items()}
    t.place_below("Clanrats", units["Lord-Vig"], models=1)
    t.hand("Stand Guard")
    found = watched(game_at(t, "hero", active=1), t.card("Stand Guard").held.key, units[name].key)
    assert found.counts["scarce_uses"] == 1
    assert (found.futile["Stand Guard"], found.came_to_nothing["Stand Guard"]) == (futile, wasted)


def test_the_command_reports_counts_and_names(capsys):
    arguments = ["blunders", "random", "--games", "2", "--jobs", "1"]
    assert run([*arguments, "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert (results["games"], results["generals"]) == (2, 4)
    assert 0 < sum(results["came_to_nothing"].values()) <= results["scarce_uses"]
    assert run(arguments) == 0
    assert next(iter(results["came_to_nothing"])) in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["clever"], "no agent 'clever'"), (["--battlepack", "xyzzy"], "battlepack")],
)
def test_bad_input_is_refused(arguments, message, capsys):
    assert run(["blunders", *arguments]) == 2
    assert message in capsys.readouterr().err

import pytest

from spearhead.agents.estimates import goals
from spearhead.agents.estimates.goals import Task
from spearhead.agents.estimates.ground import ground_of
from tests.table import Table


def ways(table, card):
    ground = ground_of(table.state.battlefield)

    def name(feat):
        if feat.task is Task.STAND:
            return ground.regions[0][feat.at].name
        return ground.sites[feat.at].place.name if feat.task is Task.HOLD else feat.task

    (found,) = goals.ways_to_score(table.state, ground, 0, [table.card(card)])
    return [tuple(map(name, way)) for way in found]


@pytest.mark.parametrize(
    ("card", "way"),
    [
        ("The Ignax Dais", ("Ignax",)),
        ("Hold Ground", ("Ruined Domicile",)),
        ("Raid", ("enemy territory",)),
        ("Raze", ("the bottom edge",)),
        ("Take the Flanks", ("the right edge", "the left edge")),
        ("Attack on Two Fronts", (Task.TAKE, Task.TAKE)),
        ("Do Not Waver", (Task.FIGHT,)),
        ("War of Attrition", (Task.DESTROY,)),
        ("Cut Off the Head", (Task.BEHEAD,)),
    ],
)
def test_the_way_to_score_a_card_is_found_from_its_condition(card, way):
    table = Table()
    table.terrain("large", 12, 5)
    assert way in ways(table, card)
    assert ("Dracothion",) not in ways(table, card)


def test_a_twist_adds_to_the_objectives_that_it_prizes():
    table = Table()
    table.twist("Reclaim Aqshy", "Ignax", "Behemat", underdog=0)
    ground = ground_of(table.state.battlefield)
    points = zip(ground.sites, goals.twist_for_holding(table.state, ground, 1), strict=True)
    assert {site.place.name: n for site, n in points if n} == {"Ignax": 1, "Behemat": 1}


def test_a_wall_in_the_way_is_passed_at_its_nearer_end():
    table = Table()
    table.terrain("large", 15, 5)
    ground = ground_of(table.state.battlefield)
    assert ground.detour((16, 2), (16, 11), 1)[0] > 18
    assert ground.detour((24, 2), (24, 11), 1) is None

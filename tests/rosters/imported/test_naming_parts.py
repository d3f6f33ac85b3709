"""A list may name what comes with a unit or a Regiment of Renown, or leave it out."""

import pytest

from spearhead.rosters import read_roster

CART = "Tinkers\nGeneral's Regiment\nIdol Cart\n"
RENOWN = "Marsh Wardens\nGeneral's Regiment\nReeve\nRegiments of Renown\n"


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (CART, "Idol"),
        (CART + "Faction Terrain\nMast\n", "Kite"),
        (RENOWN + "Smiths\nSage\n", "Smog\nSpark"),
        (RENOWN + "Riggers\nForeman\n", "Mast"),
        (RENOWN + "Riggers\nForeman\n", "Faction Terrain\nMast"),
    ],
)
def test_naming_it_changes_nothing(workshop, text, part):
    assert read_roster(text + part, workshop) == read_roster(text, workshop)

import pytest

from spearhead.errors import BadInputError
from spearhead.rosters import check_roster, read_roster
from spearhead.rosters.new_recruit import list_text
from tests.rosters.lists import JSON, ROS, ROSZ, zipped

FILES = {
    "ros": ROS,
    "rosz": ROSZ,
    "json": JSON,
    "ros saved as UTF-16": ROS.decode().encode("utf-16"),
    "json pasted from a chat": f"```json\n{JSON.decode()}\n```",
    "json without a title": JSON.replace(b'"name": 2026', b'"name": null'),
}
REFUSED = {
    "file is over the limit of 4 MB": b" " * 4_000_001,
    "limit of 4 MB": zipped(b"<roster>" + b" " * 4_000_000),
    "list is over the limit of 100 kB": JSON.replace(b"Eel Catchers", b"x" * 100_000),
    "more than 60 levels": b"<roster>" + b"<forces><force>" * 40,
    "60 levels deep": b'{"roster":' + b"[" * 70 + b"]" * 70 + b"}",
    "nested more than": b'{"roster":' + b"[" * 100_000,
    "100,000 elements": b'{"roster":[' + b"{}," * 100_000 + b"{}]}",
    "document type or entities": b'<!DOCTYPE r [<!ENTITY a "b">]><roster name="&a;"/>',
    "not valid XML": ROS[:-20],
    "not valid JSON": JSON[:-20],
    "damaged": ROSZ[:-30],
    "ZIP of one .ros file": zipped(b"", "word/document.xml"),
    "no roster from New Recruit": b'{"format": 1}',
    r"no roster from New Recruit \(number": JSON.replace(b'"number": 8', b'"number": -8'),
}


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_each_form_of_a_roster_holds_the_same_army(data, file):
    report = check_roster(read_roster(file, data))
    result = report.to_json()
    assert [(unit["group"], unit["name"], unit["points"]) for unit in result["units"]] == [
        ("Regiment 1", "Fen Witch", 130),
        ("Regiment 1", "Reed Guard", 200),
        ("Auxiliary", "Eel Catchers", 90),
        ("Stray Ox", "Ox", 0),
    ]
    assert (result["points"], result["counted_points"], result["points_limit"]) == (560, 560, 1000)
    assert (result["formation"], result["lores"]) == ("Dyke Watch", ["Marsh Lights"])
    assert (result["faction_terrain"], result["season"]) == ("Weir", "General's Handbook 2025-26")
    assert ("Great Maul", 2) in report.roster.units[1].wargear
    assert result["problems"] == result["warnings"] == []


def test_a_name_cannot_add_lines():
    assert "\nPage" not in list_text(JSON.replace(b'"name": 2026', b'"name": "A\\nPage"'))


@pytest.mark.parametrize("words", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(words):
    with pytest.raises(BadInputError, match=words):
        list_text(REFUSED[words])

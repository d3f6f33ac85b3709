import pytest

from spearhead.errors import BadInputError
from spearhead.names import one_slip_from, resolve_name

ARMIES = [
    ("Vigilant Brotherhood", "vigilant-brotherhood"),
    ("Gnawfeast Clawpack", "gnawfeast-clawpack"),
    ("Warpspark Clawpack", "warpspark-clawpack"),
    ("Yndrasta's Spearhead", "yndrastas-spearhead"),
    ("Clawpack Élite", "elite"),
    ("Gnawfeast", "short"),
]


def resolve(typed, candidates=ARMIES):
    return resolve_name(typed, candidates, lambda army: army, "army")[1]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("vigilant-brotherhood", "vigilant-brotherhood"),
        ("  VIGILANT brotherhood ", "vigilant-brotherhood"),
        ("vigilantbrotherhood", "vigilant-brotherhood"),
        ("hood", "vigilant-brotherhood"),
        ("warp claw", "warpspark-clawpack"),
        ("Yndrasta\u2019s", "yndrastas-spearhead"),
        ("clawpack elite", "elite"),
    ],
)
def test_a_name_or_an_unambiguous_part_is_found(typed, expected):
    assert resolve(typed) == expected


def test_a_whole_name_beats_a_part_of_another():
    assert resolve("gnawfeast") == "short"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("clawpack", "could be Gnawfeast Clawpack, Warpspark Clawpack or Clawpack Élite"),
        ("vigilent", r"No army matches 'vigilent'\. Did you mean Vigilant Brotherhood\?"),
        ("zzz", "Choose Vigilant Brotherhood, "),
        (" - ", "no letters or digits"),
        ("x" * 201, "limit of 200 characters"),
    ],
)
def test_errors_say_what_to_type_instead(typed, message):
    with pytest.raises(BadInputError, match=message):
        resolve(typed)


def test_a_long_ambiguity_is_cut_short():
    with pytest.raises(BadInputError, match="Host 10 or 19 others"):
        resolve("host", [(f"Host {number}", str(number)) for number in range(30)])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Reed Gaurd", "Reed Guard"),
        ("The Beast of Sternieste", "The Beast of Sterneiste"),
        ("Rade Guard", None),
        ("Wier", None),
        ("Lore of Mast", None),
        ("Article 25", None),
    ],
)
def test_a_slip_is_small_and_fits_one_name(typed, meant):
    names = ["Reed Guard", "The Beast of Sterneiste", "Weir", "Lore of Mist", "Lore of Must"]
    assert one_slip_from(typed, [*names, "Article 15"]) == meant

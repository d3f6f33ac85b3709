from itertools import product

import pytest

from spearhead.errors import BadInputError
from spearhead.odds import ChargeRoll, Reroll, roll_needed


@pytest.mark.parametrize(
    ("roll", "needed", "chance"),
    [
        (ChargeRoll(), 2, 1),
        (ChargeRoll(), 9, 10 / 36),
        (ChargeRoll(reroll=Reroll.ALL), 13, 0),
        (ChargeRoll(modifier=1), 13, 1 / 36),
        (ChargeRoll(modifier=-5), 1, 1),
        (ChargeRoll(reroll=Reroll.ALL), 9, 1 - (26 / 36) ** 2),
        (ChargeRoll(reroll=Reroll.ONE), 12, 1 / 36 + 10 / 36 / 6),
        (ChargeRoll(dice=3), 11, 1 / 2),
        (ChargeRoll(dice=3, keep=2), 12, 16 / 216),
        (ChargeRoll(dice=1), 5, 1 / 3),
    ],
)
def test_chance_of_a_charge(roll, needed, chance):
    assert roll.chance(needed) == pytest.approx(chance)


def test_re_rolling_one_dice_makes_the_best_pick():
    def best_chance(roll):
        picks = [[(*roll[:i], face, *roll[i + 1 :]) for face in range(1, 7)] for i in range(3)]
        options = [[roll], *picks]
        return max(sum(sum(sorted(r)[1:]) >= 10 for r in rolls) / len(rolls) for rolls in options)

    expected = sum(map(best_chance, product(range(1, 7), repeat=3))) / 216
    assert ChargeRoll(3, keep=2, reroll=Reroll.ONE).chance(10) == pytest.approx(expected)


@pytest.mark.parametrize(("gap", "needed"), [(9, 9), (9.5, 9), (9.51, 10), (0, 1)])
def test_a_charge_may_stop_half_an_inch_short(gap, needed):
    assert roll_needed(gap) == needed


@pytest.mark.parametrize("fields", [{"dice": 0}, {"dice": 7}, {"keep": 3}, {"keep": 0}])
def test_impossible_rolls_are_refused(fields):
    with pytest.raises(BadInputError, match="from 1 to"):
        ChargeRoll(**fields)

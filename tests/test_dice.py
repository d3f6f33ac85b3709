from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spearhead.dice import (
    D3,
    D6,
    Dice,
    EvenDice,
    OutOfScriptError,
    Scripted,
    Seeded,
    Unpredictable,
    shuffled,
)
from spearhead.errors import BadInputError


@pytest.mark.parametrize(
    ("text", "dice"), [("3", Dice.fixed(3)), ("d6", D6), ("2D6", 2 * D6), (" d3 + 1 ", D3 + 1)]
)
def test_expressions_are_read_as_typed(text, dice):
    assert Dice.parse(text) == dice


@pytest.mark.parametrize("text", ["", "d", "d8", "2 2", "d6+", "-1", "d6d6", "101d6", "9" * 5000])
def test_a_bad_expression_is_refused(text):
    with pytest.raises(BadInputError):
        Dice.parse(text)


@given(st.text("0123dD6+ -", max_size=8) | st.text(max_size=30))
def test_any_text_is_refused_or_read_back_alike(text):
    try:
        dice = Dice.parse(text)
    except BadInputError:
        return
    assert Dice.parse(str(dice)).mean == dice.mean


def test_the_seeded_stream_is_splitmix64():
    assert Seeded(0).roll(2**64) - 1 == 0xE220A8397B1DCDAF


@pytest.mark.parametrize("stream", [Seeded(1), Unpredictable()])
def test_every_face_comes_up_about_equally(stream):
    counts = Counter(stream.roll(6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert min(counts.values()) > 780


def test_a_script_refuses_a_roll_that_it_does_not_hold():
    with pytest.raises(OutOfScriptError):
        Scripted([5]).roll(3)


def test_a_shuffle_can_give_every_order():
    stream = Seeded(0)
    assert len({shuffled("abc", stream) for _ in range(100)}) == 6


def test_over_six_trials_even_dice_show_every_face_at_every_roll():
    streams = [EvenDice(seed=3, trial=trial, trials=6) for trial in range(6)]
    rolls = [[stream.roll(6) for stream in streams] for _ in range(5)]
    assert all(sorted(faces) == [1, 2, 3, 4, 5, 6] for faces in rolls)
    assert len(set(map(tuple, rolls))) > 1

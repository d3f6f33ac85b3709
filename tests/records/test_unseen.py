"""An export in mid-battle leaves out what its side has not seen, and is dealt afresh."""

import json
import random

import pytest

from spearhead import records
from spearhead.analysis.review import review
from spearhead.errors import BadInputError
from tests.battles import moments, when
from tests.hands import twin


def exported(game, sides=(0,)):
    return records.read_record(json.dumps(records.Kept.of(game).to_resume(sides)).encode())


@pytest.mark.parametrize(
    ("armies", "terms"),
    [
        (("darkoath-raiders", "castelite-company"), {"modules": ["desolation"]}),
        (("castelite-company", "tzaangor-warflock"), {"battlepack": "city-of-ash"}),
    ],
)
def test_at_any_decision_twins_export_alike_and_the_import_plays_on(armies, terms):
    rng = random.Random(0)
    for number, game in enumerate(moments(*armies, seed=4, discreet=True, **terms)):
        journal = json.dumps(game._runner.bookmark().choices)
        if not game.decision or (number % 25 and "@s" not in journal):
            continue
        saved = exported(game)
        assert saved == exported(records.from_record(twin(game, rng)).game)
        again, note = records.from_record(saved)
        assert note is None
        assert again.view(0).hand == game.view(0).hand
        assert again.view(0).log() == game.view(0).log()
        assert again.state.sides == game.state.sides
        again.apply(again.decision.default())


def test_no_unseen_card_twist_or_die_is_in_the_file():
    game = when(lambda g: g.state.phase == "movement")
    saved = exported(game)
    snapshot = saved["checkpoint"]["snapshot"]
    (deck, hand, *_), (their_deck, their_hand, *_) = snapshot["piles"]
    twists = [twist for realm in snapshot["twist_decks"].values() for twist in realm]
    assert {card[0] for card in deck + their_deck + their_hand + twists} == {"?"}
    assert hand == [card.key for card in game.view(0).hand]
    assert saved["checkpoint"]["dice"] is None
    assert not {"choices", "rolls"} & set(saved)
    deals = {records.from_record(saved).game._runner.battle.piles[1] for _ in range(4)}
    assert len(deals) == 4
    with pytest.raises(BadInputError, match="cannot be verified"):
        records.first_difference(saved)


def test_a_battle_dealt_afresh_is_verified_and_reviewed_from_there():
    game = when(lambda g: g.state.round == 4 and g.decision.topic == "slain")
    again, _ = records.from_record(exported(game))
    while again.decision:
        again.apply(again.decision.default())
    saved = records.read_record(json.dumps(records.to_record(again)).encode())
    assert records.first_difference(saved) is None
    plays = review(records.from_record(saved).game, seconds=0).plays
    assert plays[0].start.game.state.round == 4
    assert plays[-1].end.game.result == again.result


def test_a_secret_note_goes_to_any_card_that_could_have_it():
    def noted(game):
        return game._runner.battle.piles[1].tags and game.decision.top_level

    game = when(noted, "vigilant-brotherhood", "castelite-company", discreet=True)
    saved = exported(game)
    _, hand, _, _, tags = saved["checkpoint"]["snapshot"]["piles"][1]
    assert [card for _, card in tags] == hand
    dealt = records.from_record(saved).game._runner.battle.piles[1]
    ((_, card),) = dealt.tags
    assert card in dealt.hand


def test_a_shared_devices_export_keeps_both_hands_but_its_log_names_neither():
    game = when(lambda g: g.state.phase == "movement")
    again, _ = records.from_record(exported(game, sides=(0, 1)))
    assert [again.view(n).hand for n in (0, 1)] == [game.view(n).hand for n in (0, 1)]
    assert list(again.log) == game.view(None).log()

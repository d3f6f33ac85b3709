import random
from dataclasses import fields

import pytest

from spearhead import Game
from spearhead.dice import Seeded
from spearhead.engine.decisions import IllegalChoiceError
from spearhead.engine.redeal import redealt
from spearhead.engine.runner import Bookmark
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.errors import BadInputError
from spearhead.rules import tactics
from tests.battles import finished, moments, when
from tests.table import Table


def test_a_seed_gives_the_same_battle():
    assert finished(seed=5).log == finished(seed=5).log


@pytest.mark.parametrize("discreet", [False, True])
def test_a_copy_at_any_decision_plays_on_exactly_alike(discreet):
    copies = []
    for game in moments(seed=6, discreet=discreet):
        for copy in copies:
            copy.apply(game.choices[-1])
            assert copy.log == game.log
        copies = [*copies[-2:], game.copy()]
    assert [copy.result for copy in copies] == [game.result] * 3


def test_a_copy_is_independent():
    game = when(lambda g: g.state.phase == "movement")
    before = list(game.log), [(u.shape, u.damage, u.did) for u in game.state.units]
    copy = game.copy()
    while copy.decision:
        copy.apply(copy.decision.default())
    assert (list(game.log), [(u.shape, u.damage, u.did) for u in game.state.units]) == before


def test_copying_leaves_out_no_field():
    state = when(lambda g: g.state.round == 2 and g.state.lasting).state
    for original, kind, skipped in ((state, State, "units"), (state.units[0], Unit, None)):
        for field in fields(kind):
            if field.name not in (skipped, "players", "sides"):
                setattr(original, field.name, marker := object())
                assert getattr(original.copy(), field.name) is marker


def test_a_view_shows_only_its_own_hand_and_decision():
    game = when(lambda g: g.state.phase == "hero")
    decider = game.decision.player
    assert game.view(decider).decision is game.decision
    assert game.view(1 - decider).decision is None
    assert (len(game.view(0).hand), game.view(None).hand) == (3, [])
    for player in (0, 1, None):
        draws = [e for e in game.view(player).log() if getattr(e, "verb", "") == "draws"]
        assert {e.side.key for e in draws if e.cards} == ({f"s{player}"} - {"sNone"})


def test_a_sample_at_any_decision_keeps_all_that_was_seen():
    rng, other_hands = random.Random(0), 0
    for game in moments(seed=7):
        if game.decision:
            player = game.decision.player
            sample = game.view(player).sample(rng)
            assert sample.view(player).hand == game.view(player).hand
            assert (sample.decision.prompt, sample.state.sides) == (
                game.decision.prompt,
                game.state.sides,
            )
            assert [u.shape.bodies for u in sample.state.units] == [
                u.shape.bodies for u in game.state.units
            ]
            other_hands += sample.view(1 - player).hand != game.view(1 - player).hand
    assert other_hands > 50


def test_a_sample_owes_nothing_to_the_hidden_cards_or_dice():
    game = when(
        lambda g: g.state.phase == "movement" and g.decision.player == 0 and g.decision.top_level
    )
    other = game.copy()
    battle = other._runner.battle
    own, theirs = battle.piles
    cards = (theirs.hand + theirs.deck)[::-1]
    held = len(theirs.hand)
    battle.piles = [
        own._replace(deck=own.deck[::-1]),
        theirs._replace(hand=cards[:held], deck=cards[held:]),
    ]
    battle.twist_decks = {realm: deck[::-1] for realm, deck in battle.twist_decks.items()}
    battle.dice = Seeded(99)
    first, second = (g.view(0).sample(random.Random(1))._runner.battle for g in (game, other))
    assert (first.piles, first.twist_decks, first.dice.position) == (
        second.piles,
        second.twist_decks,
        second.dice.position,
    )


def test_between_people_a_pause_does_not_depend_on_the_hand():
    def pauses_after_a_charge_is_declared(hand):
        game = when(
            lambda g: "charge:" in " ".join(getattr(g.decision, "options", ())), discreet=True
        ).copy()
        battle = game._runner.battle
        side = battle.state.active
        battle.piles[side] = battle.piles[side]._replace(hand=hand)
        battle.state.sides[side] = battle.state.sides[side]._replace(
            hand_size=1, discarded=(), scored=()
        )
        game.apply(next(key for key in game.decision.options if key.startswith("charge:")))
        return game.decision.topic, len(game.decision.options)

    assert pauses_after_a_charge_is_declared(("the-ignax-dais",)) == ("reaction", 1)
    assert pauses_after_a_charge_is_declared(("raze",)) == ("reaction", 0)


def test_a_finished_game_takes_no_choice():
    game = finished(seed=5)
    assert (game.decision, game.result.vp) == (None, tuple(s.vp for s in game.state.sides))
    with pytest.raises(IllegalChoiceError, match="over"):
        game.apply("pass")


@pytest.mark.parametrize(
    ("armies", "more", "cause"),
    [
        (["vigilant"], {}, "takes 2 armies"),
        (["vigilant", "gnawfeest clawpack"], {}, "gnawfeast-clawpack"),
        (["vigilant", "gnawfeast"], {"battlepack": "chess"}, "No battlepack"),
    ],
)
def test_a_bad_set_up_names_its_cause(armies, more, cause):
    with pytest.raises(BadInputError, match=cause):
        Game(*armies, **more)


def test_a_card_shuffled_back_since_the_snapshot_keeps_its_name_in_a_sample():
    battle = Table().battle
    tactics.discard(battle, 1, ("raze",))
    mark = Bookmark(battle.fork(battle.dice), (("raze@s1",),), ())
    battle.dice = Seeded(0)
    tactics.to_deck(battle, 1, ("raze",))
    tactics.shuffle(battle, 1)
    for seed in range(5):
        assert redealt(mark, battle, 0, Seeded(seed)).choices == mark.choices

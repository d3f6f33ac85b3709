import pytest

from spearhead import Game, records
from spearhead.agents import make_agent
from spearhead.analysis.review import battle, review
from spearhead.analysis.review.luck import is_chancy, swing_of, tallies
from spearhead.analysis.review.mistakes import mistake_in
from spearhead.analysis.review.plays import Answer, Moment, Play, is_pause, replay
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import PASS, Topic
from spearhead.engine.events import Rolled
from spearhead.errors import BadInputError
from tests.battles import finished, moments
from tests.table import SKAVEN, STORMCAST


@pytest.fixture(scope="module")
def game():
    return finished(agent="greedy", seed=3)


@pytest.fixture(scope="module")
def plays(game):
    return replay(game)[0]


class Loaded:
    """Dice that always show one face."""

    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        return min(sides, self.face)

    def copy(self):
        return self


def played(game, first=None, dice=None):
    """The play that begins at the game's decision, as `greedy` makes it but for `first`."""
    start, end, answers = game.copy(), game.copy(), []
    if dice:
        end._runner.settled.dice = dice
    while (decision := end.decision) and not (answers and is_pause(decision)):
        choice = make_agent("greedy", 0).choose(end.view(decision.player))
        choice = first if first and not answers else choice
        answers.append(Answer(decision.player, decision.topic, choice))
        end.apply(choice)
    return Play(Moment(start, 0), Moment(end, len(answers)), answers)


def test_the_plays_run_unbroken_from_deployment_to_the_result(game, plays):
    assert plays[0].start.game.state.phase is Phase.DEPLOYMENT
    choices = [answer.choice for play in plays for answer in play.answers]
    assert choices == list(game.choices[plays[0].start.choices :])
    assert plays[-1].end.chance == {0: 1, 1: 0, None: 0.5}[game.result.winner]


def test_each_choice_of_first_turn_is_a_play_too(game):
    first_turns = replay(game)[1]
    assert [play.answers[0].topic for play in first_turns] == [Topic.FIRST_TURN] * 4


def test_a_pause_that_only_veils_a_hand_begins_no_play():
    plays, _ = replay(finished(discreet=True))
    assert all(is_pause(play.start.game.decision) for play in plays)
    assert any(len(play.answers) > 1 and play.answers[-1].choice == PASS for play in plays)


def test_sixes_to_charge_are_luckier_than_ones(plays):
    charges = (p for p in plays if any(getattr(e, "name", "") == "charge" for e in p.events))
    gains = []
    for play in charges:
        best, worst = (swing_of(played(play.start.game, dice=Loaded(n))) for n in (6, 1))
        gains.append((best.change - worst.change) * (-1 if play.side else 1))
    assert sum(gains) > 0.02


def test_a_play_without_dice_has_no_luck(plays):
    quiet = [play for play in plays[:-1] if play.start.game.rolls == play.end.game.rolls]
    same_round = [p for p in quiet if p.start.game.state.round == p.end.game.state.round]
    assert same_round
    assert not any(map(is_chancy, same_round))


def test_the_tallies_count_every_hit_roll(game):
    hits = [event for event in game.log if isinstance(event, Rolled) and event.name == "hit"]
    both = [side["hit"] for side in tallies(game)]
    assert sum(tally.dice for tally in both) == sum(len(roll.faces) for roll in hits)
    assert sum(tally.passed for tally in both) == sum(roll.result for roll in hits)
    for tally in both:
        assert abs(tally.passed - tally.expected) < 2 * tally.dice**0.5


def test_passing_a_whole_movement_phase_is_a_mistake_with_a_better_choice():
    def first_moves():
        for seed in range(4):
            yield next(
                game
                for game in moments(STORMCAST, STORMCAST, agent="greedy", seed=seed)
                if game.state.phase is Phase.MOVEMENT and game.decision.player == game.state.active
            )

    mistake = next(filter(None, (mistake_in(played(game, PASS)) for game in first_moves())))
    assert mistake.cost > 0.03
    assert mistake.better.text.startswith(("Move ", "Run with ", "Use "))
    assert mistake.better.answers[0].choice != PASS


def test_a_review_out_of_time_says_so_and_keeps_its_plays(game, plays):
    found = review(game, seconds=0)
    assert (found.complete, found.swings, found.mistakes) == (False, [], [])
    assert len(found.plays) == len(plays)


def test_an_unfinished_battle_is_refused():
    with pytest.raises(BadInputError, match="only once it is over"):
        review(Game(STORMCAST, SKAVEN, seed=0))


def test_too_long_a_battle_is_refused(game, monkeypatch):
    monkeypatch.setattr(battle, "MOST_CHOICES", 10)
    with pytest.raises(BadInputError, match="over 10 choices"):
        review(game)


@pytest.mark.parametrize("cut", ["choices", "rolls"])
def test_a_battle_that_no_longer_replays_is_refused(game, cut):
    record = records.to_record(game)
    record[cut] = record[cut][:60]
    with pytest.raises(BadInputError, match="no longer plays out"):
        review(records.from_record(record).game)

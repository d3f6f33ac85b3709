import pytest

from spearhead.analysis.matchups.playing import Played, contributions
from spearhead.analysis.matchups.study import Study
from spearhead.analysis.matchups.tally import Record, Tally
from spearhead.analysis.simulation import play
from spearhead.engine.events import Slain
from spearhead.errors import BadInputError
from tests.table import SKAVEN, STORMCAST

RANDOM = ("random", "random")


def test_the_two_battles_of_a_pair_share_a_seed_and_swap_the_roles():
    study = Study((STORMCAST, SKAVEN), games=4, agents=RANDOM)
    fixtures = [study.fixture(number) for number in range(4)]
    assert fixtures[0].seed == fixtures[1].seed != fixtures[2].seed == fixtures[3].seed
    states = [play(fixture)[0].state for fixture in fixtures]
    attackers = [state.players[state.attacker].army.id for state in states]
    assert {*attackers[:2]} == {*attackers[2:]} == {STORMCAST, SKAVEN}


def test_a_pairing_is_played_alike_whatever_else_is_in_the_run():
    alone, among = Study((STORMCAST, SKAVEN)), Study(("bleak-host", STORMCAST, SKAVEN))
    assert alone.fixture(3) == among.fixture(43)
    assert among.fixture(3).seed != among.fixture(43).seed


def test_each_of_the_eight_loadouts_is_taken_from_either_seat_with_the_same_seeds():
    study = Study((STORMCAST, SKAVEN), games=2, agents=RANDOM, options=True)
    assert len({pairing.options for pairing in study.pairings}) == 8
    assert len({study.fixture(number).seed for number in range(16)}) == 1
    for number in (2, 13):
        player = play(study.fixture(number))[0].state.players[number % 2]
        assert tuple(held.name for held in player.picked) == study.pairing_of(number).options


def test_an_agent_stays_with_its_army_when_the_seats_swap():
    fixture = Study((STORMCAST, SKAVEN), agents=("greedy", "random")).fixture(1)
    assert (fixture.armies, fixture.agents) == ((SKAVEN, STORMCAST), ("random", "greedy"))


def test_a_result_goes_to_the_army_in_that_seat_and_counts_once():
    tally = Tally(Study((STORMCAST, SKAVEN), games=4))
    for number, winner in ((0, 0), (1, 1), (1, 1), (2, None)):
        tally.add(number, Played(winner, (10, 4), ({}, {})))
    ours, theirs = tally.armies[STORMCAST], tally.armies[SKAVEN]
    assert (ours.wins, ours.losses, ours.draws, ours.vp, theirs.vp) == (2, 0, 1, 24, 18)
    assert tally.unplayed() == [3]


def test_the_interval_is_wilsons():
    assert Record(wins=15, losses=5).interval == pytest.approx((0.5313, 0.8881), abs=1e-4)
    assert Record(losses=10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Record().interval == (0, 1)


def test_contributions_account_for_the_models_slain():
    game, _ = play(Study((STORMCAST, SKAVEN)).fixture(0), log=True)
    ours, theirs = (list(side.values()) for side in contributions(game))
    slain = sum(isinstance(event, Slain) for event in game.log)
    assert sum(unit.models_lost for unit in ours + theirs) == slain
    assert 0 < sum(u.damage_dealt for u in ours) <= sum(u.damage_taken for u in theirs)
    assert 0 < sum(u.models_slain for u in ours) <= sum(u.models_lost for u in theirs)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"armies": (SKAVEN,)}, "two or more different"),
        ({"armies": (SKAVEN, STORMCAST, SKAVEN)}, "each once"),
        ({"armies": (SKAVEN,), "options": True}, "then its enemy"),
        ({"armies": (SKAVEN, STORMCAST, "bleak-host"), "games": 400_000}, "limit is 1,000,000"),
        ({"armies": (SKAVEN, STORMCAST), "battlepack": "border-war"}, "cannot play"),
    ],
)
def test_a_run_that_cannot_be_played_is_refused(settings, message):
    with pytest.raises(BadInputError, match=message):
        Study(**settings)

import random

import pytest

from spearhead import Game
from spearhead.analysis.candidates import MOST_CANDIDATES, candidates
from spearhead.engine.decisions import ChooseOne


@pytest.mark.parametrize(
    ("armies", "battlepack"),
    [
        (("fluxblade", "bloodcrave"), "sand-and-bone"),
        (("skyhammer", "bad-moon"), "city-of-ash"),
    ],
)
def test_candidates_are_legal_and_distinct_and_carry_a_battle_to_its_end(armies, battlepack):
    game, rng, labels = Game(*armies, battlepack=battlepack, seed=1), random.Random(1), set()
    while decision := game.decision:
        found = candidates(game.view(decision.player))
        assert 1 <= len({decision.accept(c.choice) for c in found}) == len(found) <= MOST_CANDIDATES
        if isinstance(decision, ChooseOne):
            assert len(found) == len(decision.options) + decision.optional
        labels |= {candidate.label.split()[0] for candidate in found}
        game.apply(rng.choice(found).choice)
    assert {"Pass", "Stay", "Move", "Set", "Charge"} <= labels

from collections import Counter

from tests.battles import finished


def test_the_same_seed_gives_the_same_battle():
    assert finished(seed=3).choices == finished(seed=3).choices


def test_it_uses_every_universal_ability_and_many_others():
    uses = sum((Counter(finished(seed=seed, log=False).uses) for seed in range(3)), Counter())
    assert {"normal-move", "run", "retreat", "shoot", "charge", "fight"} <= set(uses)
    assert len([key for key in uses if key.startswith("command/")]) >= 6
    assert len([key for key in uses if key.startswith("gnawfeast")]) >= 4

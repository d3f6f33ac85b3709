import numpy as np
import pytest

from spearhead.engine.decisions import IllegalChoiceError

checks = pytest.importorskip("pettingzoo.test")
BattleEnv = pytest.importorskip("spearhead.analysis.environment").BattleEnv


# PettingZoo gives this advice about any masked environment that is not one of its own.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy", "ignore:Observation space for each"
)
def test_it_passes_pettingzoos_api_test():
    checks.api_test(BattleEnv(), num_cycles=1000)


def test_it_passes_pettingzoos_seed_test():
    checks.seed_test(BattleEnv)


def test_the_winner_is_rewarded_and_the_battle_can_be_read():
    env, rewards = BattleEnv(render_mode="ansi"), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        _, rewards[agent], ended, _, _ = env.last()
        env.step(None if ended else 0 if agent == "player_0" else len(env.candidates) // 2)
    ours, theirs = (side.vp for side in env.view("player_0").state.sides)
    assert rewards["player_0"] == -rewards["player_1"] == np.sign(ours - theirs) != 0
    assert "Gnawfeast Clawpack" in env.render()
    assert env.render() == ""


def test_only_the_deciding_agent_has_actions_and_a_masked_one_changes_nothing():
    env = BattleEnv()
    env.reset(seed=0)
    (other,) = set(env.agents) - {env.agent_selection}
    assert not env.observe(other)["action_mask"].any()
    before = env.last()[0]
    for action in (before["action_mask"].sum(), -1, None):
        with pytest.raises(IllegalChoiceError, match="from 0 to 1"):
            env.step(action)
    assert np.array_equal(env.last()[0]["observation"], before["observation"])

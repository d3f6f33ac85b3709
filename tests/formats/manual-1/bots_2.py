from spearhead.analysis.environment import BattleEnv

env = BattleEnv("vigilant-brotherhood", "gnawfeast-clawpack")
env.reset(seed=1)
for agent in env.agent_iter():
    seen, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(agent, reward)
        env.step(None)
    else:
        env.step(env.action_space(agent).sample(seen["action_mask"]))

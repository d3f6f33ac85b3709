from spearhead import Game
from spearhead.agents import make_agent

game = Game("vigilant-brotherhood", "gnawfeast-clawpack", seed=1)
players = [make_agent("greedy", 0), make_agent("random", 1)]
while decision := game.decision:
    view = game.view(decision.player)
    game.apply(players[decision.player].choose(view))

print(game.result)  # Result(winner=0, vp=(..., ...), reason='more victory points after round 4')
print(*(event.text for event in game.log[-3:] if event.text), sep="\n")

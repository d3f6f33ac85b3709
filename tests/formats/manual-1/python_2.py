import json

from spearhead import Game, records

game = Game("vigilant", "gnawfeast", seed=1)
game.apply(game.decision.default())
saved = json.dumps(records.to_record(game)).encode()

resumed, note = records.from_record(records.read_record(saved))
assert resumed.decision.prompt == game.decision.prompt

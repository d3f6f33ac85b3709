"""Twin battles, which differ only in cards that side 0 has not seen."""

import json

from spearhead import records
from spearhead.engine.redeal import renamed, renamed_choices


def twin(game, rng, own_deck=True):
    """A record of the game with side 1's face-down cards, and side 0's deck, in another order."""
    record = json.loads(json.dumps(records.to_record(game)))
    battle, saved = game._runner.battle, record["checkpoint"]
    ours, theirs = battle.piles
    before = [piles[0] + piles[1] for piles in saved["snapshot"]["piles"]]
    unseen = [
        [card for card in ours.deck if own_deck and card not in ours.known + ours.shown],
        [card for card in theirs.hand + theirs.deck if card not in theirs.shown],
    ]
    unseen = [[card for card in cards if card in before[n]] for n, cards in enumerate(unseen)]
    swaps = [dict(zip(cards, rng.sample(cards, len(cards)), strict=True)) for cards in unseen]
    saved["snapshot"]["piles"] = [
        renamed(piles, swap) for piles, swap in zip(saved["snapshot"]["piles"], swaps, strict=True)
    ]
    saved["choices"] = renamed_choices(saved["choices"], swaps)
    for event in record["events"]:
        if event.get("secret") and event["side"]["key"] == "s1":
            event["cards"] = []
    return json.loads(json.dumps(record))

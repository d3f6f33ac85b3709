"""Positions that are reached in Python, which is quicker than playing to them on the page."""

from functools import cache

from spearhead import records
from tests.battles import when
from tests.browser.player import computer, here

MOVE = "button[aria-label='Normal Move: Liberators']"
CENTRE = (15, 11)


def saved(game):
    """A record in which the first player is here, and the second is the computer."""
    first, second = (player.army.id for player in game.state.players)
    return records.to_record(game) | {"seating": {"seats": [here(first), computer(second)]}}


def offered(game):
    mine = game.decision.player == 0
    return [option.name for option in getattr(game.decision, "options", {}).values() if mine]


@cache
def first_move():
    """The Stormcast are about to move for the first time, and no unit is in combat."""

    def about_to_move(game):
        moves = [name for name in offered(game) if name.startswith("Normal Move")]
        return game.state.round == 1 and len(moves) == 4

    return saved(when(about_to_move, seed=3, agent="greedy", discreet=True))


def liberators(player):
    key = player.panel.locator(f".unit-row:has({MOVE})").get_attribute("data-unit")
    return f".unit[data-key={key}]:not(.ghost)"

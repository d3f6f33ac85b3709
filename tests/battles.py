"""Whole battles for tests to look into."""

from spearhead import Game
from spearhead.agents import make_agent
from tests.table import SKAVEN, STORMCAST


def moments(*armies, seed=0, agent="random", **more):
    """Yields one game at each of its decisions, and once more when it is over."""
    game = Game(*(armies or (STORMCAST, SKAVEN)), seed=seed, **more)
    player = make_agent(agent, seed)
    while game.decision:
        yield game
        game.apply(player.choose(game.view(game.decision.player)))
    yield game


def finished(*armies, **more):
    *_, game = moments(*armies, **more)
    return game


def when(test, *armies, seed=0, **more):
    """A game at the first decision that passes the test, in this seed's battle or a later one."""
    games = (game for n in range(seed, seed + 30) for game in moments(*armies, seed=n, **more))
    return next(game for game in games if game.decision and test(game))

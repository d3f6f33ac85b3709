"""The decision that would follow an ability, so that a unit can be dragged before declaring it."""

import random

from spearhead.engine.decisions import ChooseAbility, Topic
from spearhead.errors import BadInputError
from spearhead.game import View
from spearhead.server.display.offers import leads_to


def after_offer(view: View, key: str) -> View:
    """The view of a make-believe game in which the offer was taken and nobody reacted.

    That game has its own cards and dice, so nothing that happens in it betrays the real ones.
    """
    decision = view.decision
    offer = decision.options.get(key) if isinstance(decision, ChooseAbility) else None
    if offer is None or leads_to(offer) is None:
        raise BadInputError("That ability must be declared before it can be planned.")
    game = view.sample(random.Random(0))
    game.apply(key)
    while game.decision is not None and game.decision.topic is Topic.REACTION:
        game.apply(game.decision.default())
    return game.view(view.player)

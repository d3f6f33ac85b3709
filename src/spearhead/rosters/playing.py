"""Bringing a pasted list to a battle."""

from typing import TypedDict

from spearhead.engine.army import Army
from spearhead.errors import BadInputError
from spearhead.rosters.imported import build_army, is_manual, profile_of
from spearhead.rosters.imported.manual import Controls
from spearhead.rosters.roster import Roster


class Playability(TypedDict):
    """The names of the abilities that are enforced and of the rest, or why it cannot play."""

    unplayable: str | None
    enforced: list[str]
    manual: list[str]


def army_of(roster: Roster, controls: bool = True) -> Army:
    """The roster as an army for Border War. A computer player's takes `controls=False`."""
    return build_army(profile_of(roster, controls))


def playability(roster: Roster) -> Playability:
    try:
        helds = army_of(roster).abilities
    except BadInputError as error:
        return {"unplayable": str(error), "enforced": [], "manual": []}
    abilities = [held.ability for held in helds if not isinstance(held.ability, Controls)]
    return {
        "unplayable": None,
        "enforced": sorted({each.name for each in abilities if not is_manual(each)}),
        "manual": sorted({each.name for each in abilities if is_manual(each)}),
    }

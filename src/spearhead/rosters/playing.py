"""Bringing a pasted list to a battle."""

from typing import TypedDict

from spearhead.engine.army import Army
from spearhead.errors import BadInputError
from spearhead.rosters.imported import build_army, is_manual, profile_of, unenforced
from spearhead.rosters.imported.manual import Controls
from spearhead.rosters.roster import Roster


class Playability(TypedDict):
    """The names of the abilities that are enforced and of the rest, or why it cannot play.

    Those that are `changed` are manual only because the data has reworded them.
    """

    unplayable: str | None
    enforced: list[str]
    manual: list[str]
    changed: list[str]


def army_of(roster: Roster, controls: bool = True, keep_changed: bool = False) -> Army:
    """The roster as an army for Border War. A computer player's takes `controls=False`.

    With `keep_changed`, an ability that the data has reworded is enforced as we wrote it.
    """
    return build_army(profile_of(roster, controls, keep_changed))


def playability(roster: Roster) -> Playability:
    try:
        army = army_of(roster)
    except BadInputError as error:
        return {"unplayable": str(error), "enforced": [], "manual": [], "changed": []}
    abilities = [held.ability for held in army.abilities if not isinstance(held.ability, Controls)]
    return {
        "unplayable": None,
        "enforced": sorted({each.name for each in abilities if not is_manual(each)}),
        "manual": sorted({each.name for each in abilities if is_manual(each)}),
        "changed": sorted({each.name for each in unenforced(army) if each.changed}),
    }

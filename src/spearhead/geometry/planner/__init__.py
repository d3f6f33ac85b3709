"""The planner turns an intent into paths or places. It has no say in what is legal.

Every function is deterministic, and returns only what the judge accepts, or else None.

One kernel, `spots.find_spot`, finds one body the legal spot nearest to a goal and a route to it.
A `March` calls it for each body in turn, and each plan tries marches from the cheapest upwards.
Turning costs distance, so an oval turns only in a `NimbleMarch`, when other marches do badly.
"""

from spearhead.geometry.planner.anywhere import plan_any
from spearhead.geometry.planner.contact import plan_contact, shortest_contact
from spearhead.geometry.planner.placement import plan_addition, plan_placement
from spearhead.geometry.planner.press import plan_press
from spearhead.geometry.planner.toward import plan_toward

__all__ = [
    "plan_addition",
    "plan_any",
    "plan_contact",
    "plan_placement",
    "plan_press",
    "plan_toward",
    "shortest_contact",
]

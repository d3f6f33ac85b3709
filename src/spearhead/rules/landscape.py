"""Changing the battlefield, and telling the log what it now looks like."""

from dataclasses import replace
from typing import Any

from spearhead.engine.battle import Battle
from spearhead.engine.battlefield import Area, Battlefield, Terrain
from spearhead.engine.events import BattlefieldSet, Outline
from spearhead.geometry import Circle


def change(battle: Battle, **parts: Any) -> None:
    """Replace some fields of the battlefield."""
    state = battle.state
    state.reshape(replace(state.battlefield, **parts))
    state.control = {k: side for k, side in state.control.items() if k in state.battlefield.by_key}
    if battle.log is not None:
        battle.emit(picture(state.battlefield))


def picture(field: Battlefield) -> BattlefieldSet:
    return BattlefieldSet(
        field.realm,
        (field.width, field.height),
        *(
            tuple(map(_outline, areas))
            for areas in (field.objectives, field.terrain, field.territories, field.areas)
        ),
    )


def _outline(area: Area) -> Outline:
    shape, kind = area.shape, area.key.partition("/")[0]
    if isinstance(shape, Circle):
        return Outline(area.key, area.name, kind, (shape.centre,), shape.radius)
    if isinstance(area, Terrain):
        details = (area.height, area.abilities, area.opaque)
        return Outline(area.key, area.name, area.kind, shape.points, 0.0, *details)
    return Outline(area.key, area.name, kind, shape.points)

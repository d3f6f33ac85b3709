"""Charging a unit that stands on terrain where there is no room to reach it (Terrain 1.6)."""

from typing import Any

from spearhead.abilities import IN_COMBAT, UNIT, Fact, Passive, kw, must_end_moves, stats, using
from spearhead.abilities.modifiers import modifier
from spearhead.engine.context import Context
from spearhead.engine.language import Computed
from spearhead.engine.modifiers import Op
from spearhead.engine.unit import Unit
from spearhead.geometry import Extent, Group, Shape, Within, planner
from spearhead.rules.advanced.terrain import wholly_on
from spearhead.rules.movement import CHARGE_RANGE


def _perches(context: Context, charger: Unit) -> tuple[Shape, ...]:
    """Features with an enemy wholly on them, beside which not one charging model could stand."""
    state = context.state
    model = Group(charger.shape.bodies[:1])
    return tuple(
        piece.shape
        for piece in state.battlefield.terrain
        for enemy in state.on_table(1 - charger.side)
        if charger.on_table
        and wholly_on(enemy, piece.shape)
        and not planner.plan_placement(
            state.scene, model, CHARGE_RANGE, (Within((enemy.shape,), CHARGE_RANGE, Extent.ANY),)
        )
    )


class Perches(Computed):
    def value(self, context: Context, it: Any) -> tuple[Shape, ...]:
        return _perches(context, it)

    def describe(self, it: str = "it") -> str:
        return "terrain that an enemy out of reach is wholly on"


def _has_perches(context: Context, charger: Unit) -> bool:
    return bool(_perches(context, charger))


_ON_TERRAIN = Fact("an enemy on terrain is out of reach", _has_perches)

CHARGING_TERRAIN = Passive(
    "Charging Units on Terrain",
    modifier(
        UNIT,
        stats.CHARGE_ENDS,
        Op.GRANT,
        Perches(),
        f'{{who}} can end a charge within ½" of {Perches().describe()}',
        {},
    ),
    must_end_moves(UNIT, IN_COMBAT, when=using(kw.CHARGE) & _ON_TERRAIN),
)

"""What a hero stands to lose in the enemy's next turn, by where it ends this one."""

from math import hypot
from typing import NamedTuple

from spearhead.agents.estimates.ratings import health_left, kill_chance, rating
from spearhead.agents.greedy.survey import Survey
from spearhead.engine.unit import Unit
from spearhead.odds.charges import ChargeTable, crosses
from spearhead.rules.combat_range import COMBAT_RANGE

_BUSY = 0.25  # The chance that an enemy in combat with others is free by then.
_SCREENED = 0.5  # The share of charges that find a way round a unit in between.
_OTHER_PREY = 0.5  # The share of the lesser threats that go elsewhere.
_IN_SIGHT = 0.7


class _Threat(NamedTuple):
    """Centres `touch` apart put the units in contact. `reach` is the foe's move and range."""

    foe: Unit
    x: float
    y: float
    touch: float
    move: float
    table: ChargeTable
    melee: float
    reach: float
    shots: float
    free: float


class Threats:
    """It counts only the unit's death, so it holds back the fragile and not the mighty."""

    def __init__(self, survey: Survey, unit: Unit) -> None:
        self._survey, self._unit = survey, unit
        self._stake = survey.life_worth(unit)
        self._threats = [self._threat(foe) for foe in survey.opponents(unit)]
        self._screens = [
            (*friend.shape.centre, rating(friend).radius + 1)
            for friend in survey.friends
            if not rating(friend).hero
        ]

    def _threat(self, foe: Unit) -> _Threat:
        survey, unit, rated = self._survey, self._unit, rating(foe)
        busy = any(other != unit.id for other in survey.engaged.get(foe.id, ()))
        move = survey.move(foe)
        return _Threat(
            foe,
            *foe.shape.centre,
            rated.radius + rating(unit).radius,
            move,
            survey.charge_table(foe),
            survey.forecast(foe, unit, charged=True),
            move + rated.range,
            _IN_SIGHT * survey.forecast(foe, unit, ranged=True) if rated.range else 0.0,
            _BUSY if busy else 1.0,
        )

    def at(self, x: float, y: float) -> float:
        """The loss to expect from standing there."""
        return self._stake * kill_chance(self._damage_at(x, y), self._unit)

    def of_charging(self, target: Unit) -> float:
        """How much more it risks by charging: the target strikes twice, and its friends come."""
        survey, unit = self._survey, self._unit
        dealt = survey.forecast(unit, target, charged=True)
        left = 1 - kill_chance(dealt, target)
        if len(target.alive) > 1:
            left = max(0.0, 1 - dealt / health_left(target))
        damage = 2 * left * survey.forecast(target, unit)
        damage += self._damage_at(*target.shape.centre, but=target)
        now = self.at(*unit.shape.centre) if unit.on_table else 0.0
        return max(0.0, self._stake * kill_chance(damage, unit) - now)

    def _damage_at(self, x: float, y: float, but: Unit | None = None) -> float:
        total = worst = 0.0
        for foe, foe_x, foe_y, touch, move, table, melee, reach, shots, free in self._threats:
            if foe is but:
                continue
            gap = hypot(x - foe_x, y - foe_y) - touch
            if gap < COMBAT_RANGE:
                damage = melee + shots * free
            else:
                chance = crosses(table, max(COMBAT_RANGE, gap - move))
                if chance and not foe.shape.airborne and self._is_screened(x, y, foe_x, foe_y):
                    chance *= _SCREENED
                damage = free * (chance * melee + shots * (gap < reach))
            total += damage
            worst = max(worst, damage)
        return worst + (1 - _OTHER_PREY) * (total - worst)

    def _is_screened(self, x: float, y: float, foe_x: float, foe_y: float) -> bool:
        dx, dy = foe_x - x, foe_y - y
        length = hypot(dx, dy)
        for friend_x, friend_y, width in self._screens:
            along = ((friend_x - x) * dx + (friend_y - y) * dy) / length
            if (
                1 < along < length
                and abs((friend_x - x) * dy - (friend_y - y) * dx) < width * length
            ):
                return True
        return False


def threats_to(survey: Survey, unit: Unit) -> Threats | None:
    """None unless it is one of the side's heroes, and the enemy has a turn to come."""
    if unit.side != survey.side or not rating(unit).hero or not survey.turns_left:
        return None
    key = ("threats", unit)
    if key not in survey.notes:
        survey.notes[key] = Threats(survey, unit)
    found: Threats = survey.notes[key]
    return found

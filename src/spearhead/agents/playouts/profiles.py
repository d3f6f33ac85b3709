"""The units as numbers, under the rules that are in force."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spearhead.agents.estimates.ratings import comes_back, rating
from spearhead.agents.playouts.arrays import Array, column
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.modifiers import added, ask, granted, latest
from spearhead.engine.state import State
from spearhead.engine.unit import Status, Unit
from spearhead.odds.charges import charge_table
from spearhead.odds.hooks import OF_ATTACKER, OF_DEFENDER
from spearhead.odds.unit_means import Means
from spearhead.rules import characteristics
from spearhead.rules.control import control_score

LONGEST_CHARGE = 24

HEEDED: frozenset[stats.Hook] = frozenset(
    (
        *OF_ATTACKER,
        *OF_DEFENDER,
        *(roll.reroll for roll in (stats.HIT, stats.WOUND, stats.SAVE, stats.CHARGE_ROLL)),
        *(stats.MOVE, stats.RUN_ROLL, stats.CHARGE_ROLL, stats.CHARGE_DICE, stats.RETREAT_DAMAGE),
        *(stats.AFTER_RUNNING, stats.AFTER_RETREATING, stats.STRIKE_FIRST, stats.STRIKE_LAST),
        *(stats.CONTROL, stats.CONTROL_SCORE, stats.NO_CONTESTING, stats.FIGHTS),
    )
)
"""The hooks whose rules show in the numbers. The simulator is blind to the rest."""

_IN_REACH = 0.9  # The share of a large unit's models that get to fight.
_CLEAR_SHOT = 0.85  # What is left of shooting after sight and Cover.
_SECOND_FIGHT = 0.7
# The simulator uses no abilities, so a Hero stands for this share of its army's damage.
_HERO, _GENERAL = 0.15, 0.3
_HELD_BACK_UNTIL = 3


class _Row(NamedTuple):
    """One unit. `rank` is -1 for Strike-first and 1 for Strike-last."""

    health: float
    models: float
    control: float
    control_bonus: float
    worth: float
    base: float
    radius: float
    move: float
    run: float
    range: float
    charge: float
    rank: float
    swing: float
    support: float
    general: float
    flies: float
    shoots_in_combat: float
    runs_and_shoots: float
    runs_and_charges: float
    retreats_and_shoots: float
    retreats_and_charges: float
    retreat_hurts: float


def can_return(state: State, unit: Unit) -> bool:
    """Whether it is waiting to arrive, or could be replaced."""
    if unit.status is Status.OUT_OF_PLAY:
        return False
    if not unit.on_table and unit.status is not Status.DESTROYED:
        return True
    return comes_back(state, unit)


def in_play(state: State, side: int) -> list[Unit]:
    """The side's units that may yet matter, or fell this turn. There is always at least one."""
    units = [unit for unit in state.units if unit.side == side and unit.warscroll.is_unit]
    return [
        unit
        for unit in units
        if unit.on_table or can_return(state, unit) or state.did(unit, Status.DESTROYED)
    ] or units[:1]


class Profiles:
    """One side. Each array has a row for each unit; damage is at full strength, to each enemy."""

    def __init__(
        self, units: list[Unit], rows: list[tuple[_Row, Array]], damage: list[list[list[float]]]
    ) -> None:
        self.ids = [unit.id for unit in units]
        (
            self.health,
            self.models,
            self.control,
            self.control_bonus,
            self.worth,
            self.base,
            self.radius,
            self.move,
            self.run,
            self.range,
            self.charge,
            self.rank,
            self.swing,
            self.support,
            self.general,
            self.flies,
            self.shoots_in_combat,
            *excuses,
            self.retreat_hurts,
        ) = np.array([row for row, _ in rows], np.float32).T[..., None]
        self.after_running, self.after_retreating = np.reshape(excuses, (2, 2, -1, 1)) > 0
        self.charge_chance = np.array([chances for _, chances in rows])
        self.full = self.health * self.models
        self.point_worth = self.worth / self.full
        self.melee, self.charging, self.shooting = np.ascontiguousarray(
            np.array(damage, np.float32).transpose(2, 0, 1)
        )[..., None]
        self.shoots = bool(self.shooting.any())
        self.arrives = column(_HELD_BACK_UNTIL * (u.status is Status.HELD_BACK) for u in units)
        self.in_reserve = column(
            (not u.on_table and u.status is not Status.DESTROYED for u in units), bool
        )


class Figures:
    """Both sides' `Profiles`.

    Given those of a position much `like` this one, it works out afresh only the units that an
    effect or a mark has touched since. So an aura counts as it did in that position.
    """

    def __init__(self, state: State, like: "Figures | None" = None) -> None:
        self._rules, self._marks = (*state.passives, *state.lasting), state.marks
        self._rows: dict[int, tuple[_Row, Array]] = {}
        self._pairs: dict[tuple[int, int], list[float]] = {}
        armies = in_play(state, 0), in_play(state, 1)
        self._muster = [[(u.id, u.status is Status.DESTROYED) for u in army] for army in armies]
        if like is not None:
            touched = {unit.id for unit in like._touched(self, [*armies[0], *armies[1]])}
            if not touched and like._muster == self._muster:
                self._rows, self._pairs = like._rows, like._pairs
                self.sides: tuple[Profiles, ...] = like.sides
                return
            kept = {unit.id for army in armies for unit in army} - touched
            self._rows = {id_: row for id_, row in like._rows.items() if id_ in kept}
            self._pairs = {ids: n for ids, n in like._pairs.items() if kept.issuperset(ids)}
        means = Means(state, full_strength=True)
        for units, enemies in (armies, armies[::-1]):
            for unit in units:
                if unit.id not in self._rows:
                    self._rows[unit.id] = _row(state, unit)
                if missing := [e for e in enemies if (unit.id, e.id) not in self._pairs]:
                    self._pairs.update(_damage(state, means, unit, missing))
        self.sides = tuple(
            Profiles(
                units,
                [self._rows[unit.id] for unit in units],
                [[self._pairs[unit.id, enemy.id] for enemy in enemies] for unit in units],
            )
            for units, enemies in (armies, armies[::-1])
        )

    def _touched(self, later: "Figures", units: list[Unit]) -> Iterator[Unit]:
        """Those whose numbers may differ in the later figures."""
        ours, theirs = ({id(source): source for source in f._rules} for f in (self, later))
        for changed in ours.keys() ^ theirs.keys():
            source = ours.get(changed) or theirs[changed]
            rule = source.rule
            if rule.hook in HEEDED or rule.hook in (stats.KEYWORDS, stats.IMMOBILISED):
                who, against = (
                    [unit for unit in units if not things or things.could_hold(source, unit)]
                    for things in (rule.who, rule.against)
                )
                yield from min(who, against, key=len)
        if self._marks is not later._marks:
            holders = {key.holder for key, _ in self._marks.items() ^ later._marks.items()}
            of_units = all(holder.startswith("u") for holder in holders)
            yield from (unit for unit in units if unit.key in holders or not of_units)


def _row(state: State, unit: Unit) -> tuple[_Row, Array]:
    rated, models = rating(unit), len(unit.roster)
    contests = not ask(state, stats.NO_CONTESTING, unit)
    control = characteristics.control(state, unit)
    table = charge_table(state, unit)[:LONGEST_CHARGE]
    chances = np.zeros(LONGEST_CHARGE + 1, np.float32)
    chances[: len(table)] = table
    excused = [
        any(keyword in keywords for keywords in granted(ask(state, excuse, unit)))
        for excuse in (stats.AFTER_RUNNING, stats.AFTER_RETREATING)
        for keyword in (kw.SHOOT, kw.CHARGE)
    ]
    stuck = bool(ask(state, stats.IMMOBILISED, unit))
    row = _Row(
        characteristics.health(state, unit),
        models,
        control * contests,
        (control_score(state, unit, models) - models * control) * contests,
        rated.worth,
        rated.base,
        rated.radius,
        0.0 if stuck else characteristics.move(state, unit).mean,
        added(ask(state, stats.RUN_ROLL, unit, player=unit.player)),
        rated.range,
        sum(table) - 1,
        bool(ask(state, stats.STRIKE_LAST, unit)) - bool(ask(state, stats.STRIKE_FIRST, unit)),
        0.75 * max((weapon.damage.mean for weapon in rated.weapons), default=1.0),
        _GENERAL if unit.general else _HERO * (kw.HERO in unit.warscroll.keywords),
        unit.general,
        characteristics.flies(unit),
        rated.shoots_in_combat,
        excused[0],
        excused[1],
        excused[2],
        excused[3],
        not ask(state, stats.RETREAT_DAMAGE, unit),
    )
    return row, chances


def _damage(
    state: State, means: Means, unit: Unit, enemies: list[Unit]
) -> Iterator[tuple[tuple[int, int], list[float]]]:
    fights = latest(ask(state, stats.FIGHTS, unit), 1)
    melee = (_IN_REACH if len(unit.roster) > 5 else 1.0) * (1 + _SECOND_FIGHT * (fights - 1))
    shoots = bool(rating(unit).range)
    for enemy in enemies:
        standing, charging = (means.damage(unit, enemy, charged=c) for c in (False, True))
        shooting = means.damage(unit, enemy, ranged=True) if shoots else 0.0
        yield (unit.id, enemy.id), [melee * standing, melee * charging, _CLEAR_SHOT * shooting]

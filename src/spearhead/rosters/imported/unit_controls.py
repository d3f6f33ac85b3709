"""The manual controls that hurt, mend, move or set up a unit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from spearhead.abilities import (
    TARGET,
    Heal,
    MortalDamage,
    Move,
    Replace,
    ReturnModels,
    SetUp,
)
from spearhead.abilities.advanced.manifestations import tie_to_summoner
from spearhead.abilities.moving import restore
from spearhead.abilities.places import Place
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import (
    PASS,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    ChooseReturn,
    Decision,
)
from spearhead.engine.events import Noted
from spearhead.engine.grammar import IS, Claim, Clause
from spearhead.engine.language import Step
from spearhead.engine.unit import Status, Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.geometry import Bound
from spearhead.rosters.imported.asking import AMOUNT, pick, pick_amount, pick_target
from spearhead.rules import healing, setting_up

Log = Callable[[str], None]


class Anywhere(Place):
    def holds(self, context: Context, it: Any) -> bool:
        return True

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        return ()

    def claim(self) -> Claim:
        return Clause(IS, "wherever the ability allows")


ANYWHERE = Anywhere()


class SetUpAnything(Step):
    """A manifestation or terrain feature comes back whole, and the former is tied to its caster."""

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        (unit,) = use.picked()
        anew, alive = not _is_in_play(unit), unit.alive
        if anew:
            unit.alive = tuple(range(len(unit.roster)))
        yield from SetUp(TARGET, ANYWHERE, optional=True).run(battle, use)
        if not unit.on_table:
            unit.alive = alive
        elif anew:
            restore(battle, unit)
            if use.user and unit.warscroll.kind is PieceKind.MANIFESTATION:
                yield from tie_to_summoner(battle, use, unit)

    def describe(self) -> str:
        return "set up the target"


class TakeOff(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in use.picked():
            setting_up.take_off(battle, unit, Status.HELD_BACK)
        return done()

    def describe(self) -> str:
        return "take the target off the battlefield, into reserve"


class PlaceOn(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        (unit,) = use.picked()
        features = [piece for piece in battle.state.pieces(unit.side) if _has_room(battle, piece)]
        if not features:
            battle.emit(Noted(f"No faction terrain feature has room for {unit.name}."))
        feature = yield from pick(use, f"Place {unit.name} on which feature?", features)
        if feature is not None:
            setting_up.place_on(battle, unit, feature)

    def describe(self) -> str:
        return "place the target on a faction terrain feature"


def _has_room(battle: Battle, piece: Unit) -> bool:
    is_terrain = piece.warscroll.kind is PieceKind.FACTION_TERRAIN
    return is_terrain and len(piece.alive) == 1 and not battle.state.occupants(piece)


def _is_alone(unit: Unit) -> bool:
    return _is_in_play(unit) and unit.warscroll.is_unit and len(unit.roster) == 1


def is_standing(unit: Unit) -> bool:
    return unit.on_table


def _is_hurt(unit: Unit) -> bool:
    return unit.on_table and unit.damage > 0


def _has_slain(unit: Unit) -> bool:
    return unit.on_table and bool(unit.slain)


def _is_mobile(unit: Unit) -> bool:
    return unit.on_table and not unit.warscroll.immobile and unit.placed_on is None


def _is_in_play(unit: Unit) -> bool:
    return unit.status in (Status.ON_TABLE, Status.RESERVE, Status.HELD_BACK)


def _can_be_set_up(unit: Unit) -> bool:
    return _is_in_play(unit) or not unit.warscroll.is_unit


@dataclass(frozen=True, slots=True)
class Control:
    """It is used on a unit that it `suits`, with an amount of up to `most` if it takes one.

    If it asks a question of the kind `settled_by`, it happens only if that is not declined.
    With `counts`, the amount that it comes to is the number of models in the answer.
    """

    key: str
    name: str
    step: Step
    suits: Callable[[Unit], bool]
    most: int = 0
    settled_by: type[Decision] | None = None
    counts: bool = False

    def use(self, battle: Battle, use: Use, log: Log) -> Procedure[None]:
        unit = yield from pick_target(use, self.name, self.suits)
        if unit is None:
            return
        amount = 0
        if self.most and not (amount := (yield from pick_amount(use, self.name, self.amounts))):
            return
        if self.step.mends() and not healing.can_mend(use, unit):
            battle.emit(Noted(f"{unit.name} cannot be healed or have models returned."))
            return

        def report(number: int) -> None:
            log(f"{self.name.lower()}, {unit.name}{f', {number}' if number else ''}")

        if self.settled_by is None:
            report(min(amount, unit.damage) if isinstance(self.step, Heal) else amount)
            yield from self.step.run(battle, use)
        else:
            yield from _once_accepted(
                self.step.run(battle, use),
                self.settled_by,
                lambda answer: report(len(answer) if self.counts else amount),
            )

    @property
    def amounts(self) -> range:
        return range(1, self.most + 1)


def _once_accepted(
    procedure: Procedure[None], kind: type[Decision], notice: Callable[[Any], None]
) -> Procedure[None]:
    """Follow a procedure, and give notice if its first question of that kind is not declined."""
    answer, waiting = None, True
    while True:
        try:
            decision = procedure.send(answer)
        except StopIteration:
            return
        answer = yield decision
        if waiting and isinstance(decision, kind):
            waiting = False
            if answer and answer != PASS:
                notice(answer)


UNIT_CONTROLS = (
    Control("damage", "Deal mortal damage", MortalDamage(AMOUNT), is_standing, 20),
    Control("heal", "Heal", Heal(AMOUNT), _is_hurt, 20),
    Control(
        "return",
        "Return slain models",
        ReturnModels(AMOUNT),
        _has_slain,
        20,
        ChooseReturn,
        counts=True,
    ),
    Control("move", "Move (inches)", Move(TARGET, AMOUNT), _is_mobile, 24, ChooseMove),
    Control("set-up", "Set up", SetUpAnything(), _can_be_set_up, settled_by=ChoosePlacement),
    Control("place-on", "Place on faction terrain", PlaceOn(), _is_alone, settled_by=ChooseOne),
    Control("reserve", "Put in reserve", TakeOff(), is_standing),
    Control(
        "replace",
        "Set up a replacement (models)",
        Replace(TARGET, ANYWHERE, AMOUNT, optional=True),
        setting_up.can_be_replaced,
        40,
        ChoosePlacement,
        counts=True,
    ),
)

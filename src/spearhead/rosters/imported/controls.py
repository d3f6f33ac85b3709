"""The manual controls. They are ordinary decisions, and all that they do is logged."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from spearhead.abilities import (
    D3,
    D6,
    MELEE,
    RANGED,
    TARGET,
    UNIT,
    Heal,
    MortalDamage,
    Move,
    Replace,
    ReturnModels,
    RollDice,
    SetUp,
    Span,
    add,
    after_retreating,
    after_running,
    flag,
    kw,
    remembered,
    stats,
    ward,
    weapons_have,
)
from spearhead.abilities.advanced.commands import COMMAND_POINTS
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.modifiers import Worded
from spearhead.abilities.places import Place
from spearhead.engine import context as names
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.context import Context, Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Noted, Resolved, Tag
from spearhead.engine.language import Step, sentence
from spearhead.engine.unit import Status, Unit
from spearhead.engine.warscroll import PieceKind
from spearhead.geometry import Bound
from spearhead.rules import setting_up
from spearhead.rules.choosing import choose, choose_or_pass
from spearhead.rules.damage import resolve_damage

AMOUNT = remembered("amount")


class Anywhere(Place):
    def holds(self, context: Context, it: Any) -> bool:
        return True

    def bounds(self, context: Context, unit: Unit, why: str) -> tuple[Bound, ...]:
        return ()

    def says(self, it: str) -> str:
        return f"{it} is wherever the ability allows"


ANYWHERE = Anywhere()


class TakeOff(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in use.picked():
            setting_up.take_off(battle, unit, Status.HELD_BACK)
        return done()

    def describe(self) -> str:
        return "take the target off the battlefield, into reserve"


class PlaceOn(Step):
    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for unit in use.picked():
            features = [
                piece for piece in battle.state.pieces(unit.side) if _has_room(battle, piece)
            ]
            prompt = f"Place {unit.name} on which feature?"
            feature = yield from choose_or_pass(
                use.player, Topic.OPTION, prompt, features, context=use
            )
            if feature is not None:
                setting_up.place_on(battle, unit, feature)

    def describe(self) -> str:
        return "place the target on a faction terrain feature"


def _has_room(battle: Battle, piece: Unit) -> bool:
    is_terrain = piece.warscroll.kind is PieceKind.FACTION_TERRAIN
    return is_terrain and len(piece.alive) == 1 and not battle.state.occupants(piece)


def _is_alone(unit: Unit) -> bool:
    return _is_in_play(unit) and unit.warscroll.is_unit and len(unit.roster) == 1


def _is_standing(unit: Unit) -> bool:
    return unit.on_table


def _is_hurt(unit: Unit) -> bool:
    return unit.on_table and unit.damage > 0


def _has_slain(unit: Unit) -> bool:
    return unit.on_table and bool(unit.slain)


def _is_mobile(unit: Unit) -> bool:
    return unit.on_table and not unit.warscroll.immobile and unit.placed_on is None


def _is_in_play(unit: Unit) -> bool:
    return unit.status in (Status.ON_TABLE, Status.RESERVE, Status.HELD_BACK)


class Control(NamedTuple):
    """It is used on a unit that it `suits`, with an amount of up to `most` if it takes one."""

    key: str
    name: str
    step: Step
    suits: Callable[[Unit], bool]
    most: int = 0


_ON_UNITS = (
    Control("damage", "Deal mortal damage", MortalDamage(AMOUNT), _is_standing, 20),
    Control("heal", "Heal", Heal(AMOUNT), _is_hurt, 20),
    Control("return", "Return slain models", ReturnModels(AMOUNT), _has_slain, 20),
    Control("move", "Move (inches)", Move(TARGET, AMOUNT), _is_mobile, 24),
    Control("set-up", "Set up", SetUp(TARGET, ANYWHERE, optional=True), _is_in_play),
    Control("place-on", "Place on faction terrain", PlaceOn(), _is_alone),
    Control("reserve", "Put in reserve", TakeOff(), _is_standing),
    Control(
        "replace",
        "Set up a replacement (models)",
        Replace(TARGET, ANYWHERE, AMOUNT, optional=True),
        setting_up.can_be_replaced,
        40,
    ),
)
_ROLL = Word("roll", "Roll dice", "The roll is logged, and has no other effect.")
_MODIFY = Word("modifier", "Apply a modifier", "It lasts as long as you say.")
_COMMAND_POINTS = Word("command-points", "Gain or spend command points")
_DICE = {str(dice): dice for dice in (D3, 2 * D3, *(n * D6 for n in (*range(1, 11), 15, 20)))}
_CHANGES = (-5, -3, -2, -1, 1, 2, 3, 4, 5, 6, 10)
_SPANS = [Word(span.name, sentence(span).rstrip(".")) for span in Span if span is not Span.ABILITY]

_OF_ATTACKS = (stats.HIT, stats.WOUND, stats.ATTACKS, stats.REND, stats.DAMAGE)
_OF_UNITS = (
    stats.SAVE,
    stats.MOVE,
    stats.RANGE,
    stats.RUN_ROLL,
    stats.CHARGE_ROLL,
    stats.CHARGE_DICE,
    stats.CONTROL_SCORE,
    stats.CASTING,
    stats.CHANTING,
    stats.UNBINDING,
)


def _modifiers() -> tuple[Worded, ...]:
    """Each ability needs rules of its own, since the same rule never affects a unit twice."""
    return (
        *(add(TARGET, stat, AMOUNT, weapons=w) for stat in _OF_ATTACKS for w in (MELEE, RANGED)),
        *(add(UNIT, stat, AMOUNT, against=TARGET) for stat in (stats.HIT, stats.WOUND, stats.REND)),
        *(add(TARGET, stat, AMOUNT) for stat in _OF_UNITS),
        *(ward(TARGET, value) for value in (6, 5, 4, 3)),
        *(flag(TARGET, stat) for stat in (stats.STRIKE_FIRST, stats.STRIKE_LAST, stats.NO_WARD)),
        *(weapons_have(TARGET, crit, weapons=w) for crit in kw.CRITS for w in (MELEE, RANGED)),
        after_running(TARGET, kw.SHOOT, kw.CHARGE),
        after_retreating(TARGET, kw.SHOOT, kw.CHARGE),
    )


class ByHand(Step):
    """The player uses as many controls as the ability `name` calls for."""

    def __init__(self, name: str) -> None:
        self.name, self.rules = name, _modifiers()

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        prompt = f"{self.name} is not enforced. Apply it with these controls, then pass"
        while True:
            usable = (c for c in _ON_UNITS if any(map(c.suits, battle.state.units)))
            options = (_ROLL, *usable, _MODIFY, _COMMAND_POINTS)
            chosen = yield from choose_or_pass(
                use.player, Topic.OPTION, prompt, options, context=use, asker=self
            )
            if chosen is None:
                return
            if isinstance(chosen, Control):
                yield from self._use(chosen, battle, use)
            elif chosen is _MODIFY:
                yield from self._modify(battle, use)
            elif chosen is _ROLL:
                yield from self._roll(battle, use)
            else:
                yield from self._change_points(battle, use)

    def describe(self) -> str:
        return "apply it by hand"

    def _log(self, battle: Battle, use: Use, what: str) -> None:
        battle.emit(
            Noted(f"By hand, {battle.state.players[use.player].name}, for {self.name}: {what}.")
        )

    def _roll(self, battle: Battle, use: Use) -> Procedure[None]:
        options = [Word(name, name) for name in _DICE]
        dice = yield from choose(use.player, Topic.OPTION, "Roll which dice?", options, context=use)
        self._log(battle, use, f"roll {dice.name}")
        yield from RollDice(_DICE[dice.key]).make(battle, use)

    def _change_points(self, battle: Battle, use: Use) -> Procedure[None]:
        points = COMMAND_POINTS.read(use)
        change = yield from _amount(use, "Command points", range(-min(points, 2), 3))
        self._log(battle, use, f"{change:+} command points")
        COMMAND_POINTS.write(battle, use, None, points + change)

    def _use(self, control: Control, battle: Battle, use: Use) -> Procedure[None]:
        unit = yield from _target(use, control.name, control.suits)
        if unit is None:
            return
        amounts = range(1, control.most + 1)
        amount = f", {(yield from _amount(use, control.name, amounts))}" if amounts else ""
        self._log(battle, use, f"{control.name.lower()}, {unit.name}{amount}")
        yield from control.step.run(battle, use)
        yield from resolve_damage(battle)
        # The position is settled, so that a replay shows each control as a step of its own.
        battle.emit(Resolved(Tag(use.held.key, use.held.name), None))

    def _modify(self, battle: Battle, use: Use) -> Procedure[None]:
        unit = yield from _target(use, _MODIFY.name, _is_standing)
        if unit is None:
            return
        texts = [rule.describe().replace("the target", unit.name) for rule in self.rules]
        options = [Word(str(n), sentence(text).rstrip(".")) for n, text in enumerate(texts)]
        chosen = yield from choose(
            use.player, Topic.OPTION, "Which modifier?", options, context=use
        )
        rule, text = self.rules[int(chosen.key)], texts[int(chosen.key)]
        if rule.amount is not None:
            text = text.replace("the amount", str((yield from _amount(use, chosen.name, _CHANGES))))
        span = yield from choose(use.player, Topic.OPTION, "For how long?", _SPANS, context=use)
        self._log(battle, use, f"{Span[span.key]}, {text}")
        yield from Lasting(Span[span.key], (rule,)).run(battle, use)


def _target(use: Use, purpose: str, suits: Callable[[Unit], bool]) -> Procedure[Unit | None]:
    units, prompt = filter(suits, use.state.units), f"{purpose}: pick a unit"
    unit = yield from choose_or_pass(use.player, Topic.PICK, prompt, units, context=use)
    use.pick(names.TARGET, (unit.key,) if unit else ())
    return unit


def _amount(use: Use, purpose: str, amounts: Iterable[int]) -> Procedure[int]:
    options = [Word(str(amount), str(amount)) for amount in amounts]
    prompt = f"{purpose}: pick the amount"
    chosen = yield from choose(use.player, Topic.NUMBER, prompt, options, context=use)
    use.remember("amount", int(chosen.key))
    return int(chosen.key)

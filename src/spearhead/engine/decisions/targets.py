"""The decision of which unit each attack is aimed at (Core Rules 16)."""

from dataclasses import dataclass
from typing import NamedTuple

from spearhead.engine.decisions.base import (
    ASK,
    Choice,
    Decision,
    IllegalChoiceError,
    sequence,
    whole_number,
)
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon

_RULE = "Core Rules 16.0"

Aim = tuple[int, str, int]


class Line(NamedTuple):
    """The attacks of one model (a roster number) with one weapon, and whom they can reach."""

    model: int
    weapon: Weapon
    attacks: int
    targets: tuple[Unit, ...]
    may_split: bool = True


@dataclass(eq=False, slots=True, kw_only=True)
class ChooseTargets(Decision):
    """A choice lists [line's index, target's key, attacks], and aims every attack.

    Targets are attacked in the order in which they first appear.
    """

    unit: Unit
    lines: tuple[Line, ...]

    def accept(self, choice: Choice) -> tuple[Aim, ...]:
        most = sum(len(line.targets) for line in self.lines)
        aims = tuple(map(self._aim, sequence(choice, "a list of [line, target, attacks]", 0, most)))
        for index, line in enumerate(self.lines):
            aimed = [attacks for at, _, attacks in aims if at == index and attacks]
            if sum(aimed) != line.attacks:
                reason = f"{line.weapon.name} must make {line.attacks} attacks, not {sum(aimed)}"
                raise IllegalChoiceError(reason, _RULE)
            if len(aimed) > 1 and not line.may_split:
                raise IllegalChoiceError(f"{line.weapon.name} must have a single target")
        return tuple(aim for aim in aims if aim[2])

    def _aim(self, given: object) -> Aim:
        index, key, attacks = sequence(given, "[line, target, attacks]", 3, 3)
        line = self.lines[whole_number(index, "a line's index", len(self.lines))]
        if all(target.key != key for target in line.targets):
            names = ", ".join(target.name for target in line.targets)
            raise IllegalChoiceError(f"That {line.weapon.name} can reach only {names}", _RULE)
        return index, key, whole_number(attacks, "a number of attacks", line.attacks + 1)

    def favouring(self, *keys: str) -> tuple[Aim, ...]:
        """Each line aims everything at the first of these units that it can reach."""

        def rank(target: Unit) -> int:
            return keys.index(target.key) if target.key in keys else len(keys)

        return tuple(
            (index, min(line.targets, key=rank).key, line.attacks)
            for index, line in enumerate(self.lines)
        )

    def default(self) -> tuple[Aim, ...]:
        return self.favouring()

    def only(self) -> Choice:
        return self.default() if all(len(line.targets) == 1 for line in self.lines) else ASK

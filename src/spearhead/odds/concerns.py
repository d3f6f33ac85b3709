"""Rules out, at a glance, most of the modifiers that have nothing to do with an attack."""

from collections.abc import Hashable
from typing import NamedTuple

from spearhead.engine import stats
from spearhead.engine.modifiers import InForce
from spearhead.engine.unit import Unit
from spearhead.odds.hooks import OF_DEFENDER, OF_EACH_ATTACK

_ATTACKER_HOOKS: tuple[stats.Hook, ...] = (*OF_EACH_ATTACK, stats.HIT.reroll, stats.WOUND.reroll)
_DEFENDER_HOOKS: tuple[stats.Hook, ...] = (
    *OF_DEFENDER,
    stats.KEYWORDS,
    stats.SAVE.reroll,
    stats.WARD_ROLL.reroll,
)
_HOOKS = frozenset((*_ATTACKER_HOOKS, *_DEFENDER_HOOKS))
_MOST_REMEMBERED = 32


class Questions(NamedTuple):
    """The hooks worth asking of a unit, and whether the answers may differ by foe or by weapon."""

    hooks: tuple[stats.Hook, ...]
    by_other: bool
    by_weapon: bool


class Role:
    """The rules in force about the attacker in any attack, or about the target."""

    def __init__(self, in_force: InForce, hooks: tuple[stats.Hook, ...]) -> None:
        self._sources = [in_force[hook] for hook in hooks if hook in in_force]
        self._known: dict[Hashable, Questions] = {}

    def questions(self, unit: Unit, other: Unit) -> Questions:
        """It goes only by who the units are, and by the other only if some rule does."""
        key: Hashable = unit.key, unit.player, unit.warscroll
        found = self._known.get(key) or self._work_out(key, unit, None)
        if not found.by_other:
            return found
        key = key, other.key, other.player, other.warscroll
        return self._known.get(key) or self._work_out(key, unit, other)

    def _work_out(self, key: Hashable, unit: Unit, other: Unit | None) -> Questions:
        hooks: dict[stats.Hook, None] = {}
        by_other = by_weapon = not unit.warscroll.is_unit
        for sources in self._sources:
            for source, _ in sources.about(unit):
                rule = source.rule
                if not (other and rule.against) or rule.against.could_hold(source, other):
                    hooks[rule.hook] = None
                    by_other |= bool(rule.against) or rule.reads_attack
                    by_weapon |= bool(rule.weapons) or rule.reads_attack or rule.hook.augments
        self._known[key] = Questions(tuple(hooks), by_other, by_weapon)
        return self._known[key]


# `Sources` never change. Each value holds those that its key has the ids of, so none is used again.
_by_rules: dict[frozenset[int], tuple[Role, Role]] = {}


def roles_in(in_force: InForce) -> tuple[Role, Role]:
    """The attacker's and the target's. They hold for as long as the same rules are in force."""
    key = frozenset([id(sources) for hook, sources in in_force.items() if hook in _HOOKS])
    found = _by_rules.get(key)
    if found is None:
        if len(_by_rules) >= _MOST_REMEMBERED:
            _by_rules.clear()
        found = _by_rules[key] = Role(in_force, _ATTACKER_HOOKS), Role(in_force, _DEFENDER_HOOKS)
    return found

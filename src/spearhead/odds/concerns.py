"""Rules out, at a glance, most of the modifiers that have nothing to do with an attack."""

from spearhead.abilities import ENEMY, FRIENDLY, THIS, Picked
from spearhead.abilities.things import Narrowed
from spearhead.engine import stats
from spearhead.engine.language import Selector
from spearhead.engine.modifiers import Source
from spearhead.engine.unit import Unit
from spearhead.odds.hooks import OF_DEFENDER, OF_EACH_ATTACK

InForce = dict[stats.Hook, tuple[Source, ...]]

_ATTACKER_HOOKS: tuple[stats.Hook, ...] = (*OF_EACH_ATTACK, stats.HIT.reroll, stats.WOUND.reroll)
_DEFENDER_HOOKS: tuple[stats.Hook, ...] = (
    *OF_DEFENDER,
    stats.KEYWORDS,
    stats.SAVE.reroll,
    stats.WARD_ROLL.reroll,
)
_MOST_REMEMBERED = 16


class Concerns:
    """It goes only by who the units are, so it holds for as long as the same rules are in force."""

    def __init__(self, in_force: InForce) -> None:
        self._in_force = in_force
        self._ours = [(h, source) for h in _ATTACKER_HOOKS for source in in_force.get(h, ())]
        self._theirs = [(h, source) for h in _DEFENDER_HOOKS for source in in_force.get(h, ())]
        self._known: dict[tuple[int, ...], tuple[list[stats.Hook], list[stats.Hook]]] = {}

    def hooks(self, attacker: Unit, target: Unit) -> tuple[list[stats.Hook], list[stats.Hook]]:
        """Those worth asking of the attacker, and of the target."""
        key = attacker.id, attacker.side, target.id, target.side
        if key not in self._known:
            self._known[key] = (
                _worth_asking(self._ours, attacker, target),
                _worth_asking(self._theirs, target, attacker),
            )
        return self._known[key]


# A state replaces its `in_force` and never changes it. Each value keeps its key's id its own.
_by_rules: dict[int, Concerns] = {}


def concerns_of(in_force: InForce) -> Concerns:
    found = _by_rules.get(id(in_force))
    if found is None:
        if len(_by_rules) >= _MOST_REMEMBERED:
            _by_rules.clear()
        found = _by_rules[id(in_force)] = Concerns(in_force)
    return found


def _worth_asking(
    sources: list[tuple[stats.Hook, Source]], unit: Unit, other: Unit
) -> list[stats.Hook]:
    hooks = [
        hook
        for hook, source in sources
        if _could_be(source.rule.who, source, unit)
        and _could_be(source.rule.against, source, other)
    ]
    return list(dict.fromkeys(hooks))


def _could_be(things: Selector | None, source: Source, unit: Unit) -> bool:
    while isinstance(things, Narrowed):
        things = things.things
    if things is THIS:
        return unit.id == source.user
    if things == FRIENDLY:
        return unit.side == source.side
    if things is ENEMY:
        return unit.side != source.side
    return not isinstance(things, Picked) or unit.key in source.picks.get(things.name, ())

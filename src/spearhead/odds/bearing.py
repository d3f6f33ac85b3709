"""Which rules bear on one unit's attacks at another."""

from collections.abc import Iterator

from spearhead.abilities import Clear, Gain, Heal
from spearhead.abilities.flow import Block
from spearhead.engine import stats
from spearhead.engine.context import Context
from spearhead.engine.declarations import parts_of
from spearhead.engine.modifiers import Rule, Source, ask, is_live
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon
from spearhead.odds.scene import Scene

_ATTACKER_ROLLS = (stats.ATTACKS_ROLL, stats.HIT, stats.WOUND, stats.DAMAGE_ROLL)
_DEFENDER_ROLLS = (stats.SAVE, stats.WARD_ROLL)
_OF_ATTACKER = (
    stats.ATTACKS,
    stats.CHAMPION_ATTACKS,
    stats.HIT,
    stats.HIT_FLOOR,
    stats.CRITICAL_ON,
    stats.CRITICAL_HITS,
    stats.WOUND,
    stats.WOUND_FLOOR,
    stats.REND,
    stats.DAMAGE,
    stats.WEAPON_ABILITIES,
    stats.MORTAL_ON,
    stats.MORTAL_HITS,
    stats.NO_ATTACKS,
)
_OF_DEFENDER = (
    stats.IN_COVER,
    stats.SAVE,
    stats.SAVE.ignored,
    stats.WARD,
    stats.WARD_ROLL,
    stats.NO_WARD,
    stats.IGNORES_FIRST_DAMAGE,
    stats.HEALTH,
)
_BOOK_KEEPING = (Block, Clear, Gain, Heal)


def subjects(scene: Scene, hook: stats.Hook) -> tuple[Unit, Unit] | None:
    """Whom the attack sequence asks this of, and the other unit; or None if it never asks."""
    if hook in _OF_ATTACKER:
        return scene.attacker, scene.defender
    return (scene.defender, scene.attacker) if hook in _OF_DEFENDER else None


def modifying(scene: Scene) -> list[str]:
    """The names of the abilities whose modifiers apply."""
    names = [
        part.source
        for hook in (*_OF_ATTACKER, *_OF_DEFENDER)
        if (units := subjects(scene, hook))
        for weapon in scene.weapons
        for part in ask(scene.state, hook, *units, weapon)
    ]
    return list(dict.fromkeys(names))


def intervening(scene: Scene) -> list[str]:
    """The names of the abilities, such as re-rolls, that step in while the dice are rolled."""
    return list(dict.fromkeys(source.held.name for source in _interventions(scene)))


def swapping_dice(scene: Scene) -> list[Source]:
    """The triggers that let a player put a die of their choice in place of a roll."""
    return [
        source
        for roll, units in _rolls(scene)
        for moment in (roll.before, roll.rolled)
        for source, _ in _triggers(scene, moment, *units)
    ]


def _rolls(scene: Scene) -> Iterator[tuple[stats.RollName, tuple[Unit, Unit]]]:
    yield from ((roll, (scene.attacker, scene.defender)) for roll in _ATTACKER_ROLLS)
    yield from ((roll, (scene.defender, scene.attacker)) for roll in _DEFENDER_ROLLS)


def _interventions(scene: Scene) -> Iterator[Source]:
    attack, defence = (scene.attacker, scene.defender), (scene.defender, scene.attacker)
    for roll, units in _rolls(scene):
        yield from (source for source, _ in _triggers(scene, roll.reroll, *units))
    for roll in _ATTACKER_ROLLS:
        for source, _ in _triggers(scene, roll.after, *attack):
            steps = parts_of(source.rule, object)
            if not all(isinstance(step, (Rule, *_BOOK_KEEPING)) for step in steps):
                yield source
    for moment in (stats.ALLOCATING, stats.WOULD_BE_DESTROYED):
        for source, context in _triggers(scene, moment, *defence):
            if source.rule.concerns(context, scene.defender):
                yield source


def _triggers(
    scene: Scene, moment: stats.Moment, unit: Unit, other: Unit
) -> Iterator[tuple[Source, Context]]:
    """The triggers that could fire for the unit, if the dice fall their way."""
    state = scene.state
    for source in state.in_force.get(moment, ()):
        rule, held, player, side, user_id, picks, values, *_ = source
        user = None if user_id is None else state.units[user_id]
        context = Context(state, held, player, side, user, picks, values, unit, other)
        concerned = rule.who.holds(context, unit) if rule.who else side == unit.side
        if concerned and is_live(source, user) and suits_any(rule, context, scene.weapons):
            yield source, context


def suits_any(rule: Rule, context: Context, weapons: list[Weapon]) -> bool:
    return rule.weapons is None or any(rule.weapons.holds(context, each) for each in weapons)

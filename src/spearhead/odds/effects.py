"""The effects that an army could bring to bear on a duel, found by walking its declarations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from spearhead.abilities import Each, Option, Pick, PickAll, Picked, PickWeapon
from spearhead.abilities import weapons as weapon_words
from spearhead.abilities.lasting import Lasting
from spearhead.abilities.modifiers import StatModifier
from spearhead.dice import Dice
from spearhead.engine import context as names
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import Ability, HeldAbility
from spearhead.engine.clock import Span
from spearhead.engine.context import Context
from spearhead.engine.declarations import parts_of, rules_of
from spearhead.engine.grammar import sentence
from spearhead.engine.language import Condition
from spearhead.engine.modifiers import Modifier, Rule, Source, Trigger
from spearhead.engine.terms import with_user
from spearhead.engine.timing import Whose
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import Weapon, slug
from spearhead.odds.assuming import could_hold, could_reach, is_settled, settled_part
from spearhead.odds.relevance import subjects
from spearhead.odds.scene import Scene
from spearhead.odds.triggers import suits_any

_AFFECTED = Picked("affected", "that unit")


@dataclass(frozen=True)
class Effect:
    """Something that can be switched on, as if its range, rolls and tokens were in order."""

    key: str
    name: str
    text: str
    sources: tuple[Source, ...]

    @property
    def held(self) -> HeldAbility:
        return self.sources[0].held

    @property
    def player(self) -> int:
        return self.sources[0].player

    def to_json(self) -> dict[str, str]:
        return {"key": self.key, "name": self.name, "text": self.text, "source": self.held.origin}


@dataclass(frozen=True)
class _Bundle:
    """Rules that begin together: one lasting effect, or standing rules with one condition."""

    label: str
    rules: tuple[Rule, ...]
    standing: bool


def effects_for(scene: Scene, unit: Unit) -> list[Effect]:
    """What the unit's army and its player's commands could add to what is in force."""
    player = scene.state.players[unit.player]
    shared = (held for held in player.repertoire.all if not held.of_army)
    declared = (held for held in shared if isinstance(held.ability, Ability))
    commands = (held for held in declared if not held.declared.is_a(kw.ATTACK))
    found: dict[str, Effect] = {}
    for held in (*player.army.abilities, *commands):
        for effect in _effects_of(scene, unit, held):
            alike = [each for each in found.values() if each.name == effect.name]
            if all(each.text != effect.text for each in alike):
                key = effect.key + f"-{len(alike) + 1}" * bool(alike)
                found[key] = replace(effect, key=key)
    return list(found.values())


def _effects_of(scene: Scene, unit: Unit, held: HeldAbility) -> Iterator[Effect]:
    for bundle in _bundles(held):
        if any(subjects(scene, rule.hook) for rule in bundle.rules):
            for context in _uses(scene, unit, held):
                if effects := list(_variants(scene, context, bundle)):
                    yield from effects
                    break


@lru_cache(maxsize=4096)
def _bundles(held: HeldAbility) -> list[_Bundle]:
    standing: dict[Condition | None, tuple[Rule, ...]] = {}
    for rule in held.ability.rules:
        standing[rule.when] = (*standing.get(rule.when, ()), rule)
    labels = {
        lasting: option.name
        for option in parts_of(held.ability, Option)
        for lasting in parts_of(option, Lasting)
    }
    return [
        *(_Bundle("", rules, standing=True) for rules in standing.values()),
        *(_Bundle(labels.get(s, ""), s.rules, False) for s in parts_of(held.ability, Lasting)),
    ]


def _uses(scene: Scene, unit: Unit, held: HeldAbility) -> Iterator[Context]:
    """The ability as each possible user would aim it at the duel, the unit itself first."""
    state, ability = scene.state, held.ability
    foe = scene.defender if unit is scene.attacker else scene.attacker
    context = Context(state, held, unit.player, unit.side, None, {}, {})
    if isinstance(ability, Ability) and ability.reaction:
        declarer, other = (unit, foe) if ability.reaction.whose is Whose.YOUR else (foe, unit)
        context.picks = {names.DECLARER: (declarer.key,), names.DECLARED_TARGET: (other.key,)}
    army = [unit, *(u for u in state.units if u.player == unit.player and u is not unit)]
    users: Sequence[Unit | None] = [None]
    if isinstance(ability, Ability) and ability.by:
        users = [each for each in army if could_hold(ability.by, context, each)]
    elif held.of_unit:
        users = [each for each in army if held.belongs_to(each)]
    for user in users:
        yield _having_picked(replace(context, user=user), unit, foe)


def _having_picked(context: Context, *units: Unit) -> Context:
    """Each pick takes whichever of the units it could."""
    for name, things in _picks(context.held):
        keys = [unit.key for unit in units if could_hold(things, context, unit)]
        context.pick(name, (*context.picks.get(name, ()), *keys))
    return context


@lru_cache(maxsize=4096)
def _picks(held: HeldAbility) -> list[tuple[str, Condition]]:
    ability = held.ability
    triggers = [rule for rule in rules_of(ability) if isinstance(rule, Trigger)]
    in_order = parts_of((getattr(ability, "declare_steps", ()), ability), object)
    steps = [step for step in in_order if isinstance(step, Pick | PickAll | Each)]
    return [
        *((names.THAT, rule.who) for rule in triggers if rule.who),
        *((step.as_.name, step.things) for step in steps),
    ]


def _variants(scene: Scene, context: Context, bundle: _Bundle) -> Iterator[Effect]:
    """One effect for each weapon that could be picked, and each amount that could be rolled."""
    held = context.held
    weapons: Sequence[Weapon | None] = [None]
    if picks := parts_of(held.ability, PickWeapon):
        weapons = [weapon for weapon in scene.weapons if weapon.ranged == picks[0].ranged]
    for weapon, roll in product(weapons, _rolls(bundle)):
        aimed = context.having_picked(weapon_words.PICKED, (weapon.key,) if weapon else ())
        sources = {
            rule: source
            for rule in bundle.rules
            if (source := _assumed(scene, aimed, rule, roll))
            and not (bundle.standing and _looks_after_itself(scene, aimed, rule))
        }
        if sources:
            details = (bundle.label, weapon.name if weapon else "", f"rolling {roll}" * bool(roll))
            name = ": ".join([held.name, *filter(None, details)])
            text = " ".join(sentence(with_user(r, held.user_text).describe()) for r in sources)
            yield Effect(slug(name), name, text, tuple(sources.values()))


def _rolls(bundle: _Bundle) -> Sequence[int | None]:
    for rule in bundle.rules:
        if isinstance(rule, StatModifier) and isinstance(dice := rule.amount, Dice):
            return range(dice.count + dice.plus, dice.most + 1)
    return [None]


def _assumed(scene: Scene, context: Context, rule: Rule, roll: int | None) -> Source | None:
    """The rule, in force for the duel, if it could ever bear on it."""
    units = subjects(scene, rule.hook)
    if not (units and rule.who and isinstance(rule, Modifier)) or rule.hook is stats.NO_ATTACKS:
        return None
    it, other = units
    if not could_reach(context, rule, it):
        return None
    fits = could_hold(rule.who, context, it) and could_hold(rule.against, context, other)
    if not fits or not suits_any(rule, context, scene.weapons):
        return None
    rolled = isinstance(rule, StatModifier) and isinstance(rule.amount, Dice)
    return Source(
        replace(rule, who=_AFFECTED, against=None, when=settled_part(rule.when)),
        context.held,
        context.player,
        context.side,
        context.user.id if context.user else None,
        context.picks | {_AFFECTED.name: (it.key,)},
        {},
        Span.PHASE,
        rule.sign * roll if isinstance(rule, StatModifier) and rolled and roll else None,
    )


def _looks_after_itself(scene: Scene, context: Context, rule: Rule) -> bool:
    """Whether a standing rule needs no switch: the duel settles it, or it applies as things are."""
    units = subjects(scene, rule.hook)
    if units is None or (context.user and not context.user.on_table):
        return False
    if all(map(is_settled, (rule.who, rule.against, rule.when))):
        return True
    it, other = units
    asked = (replace(context, subject=it, other=other, weapon=each) for each in scene.weapons)
    return any(rule.concerns(each, it) for each in asked)

"""Two units face to face on an empty table, so that the engine can be asked about their attacks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from spearhead import battlepacks
from spearhead.abilities import THIS, Passive, flag, set_to
from spearhead.battlepacks.registry import plain_plans
from spearhead.dice import Seeded
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import HeldAbility, Origin
from spearhead.engine.army import Army
from spearhead.engine.battle import Battle
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.battlefield import Area
from spearhead.engine.clock import Phase, Span
from spearhead.engine.modifiers import Rule, Source
from spearhead.engine.state import Did, State
from spearhead.engine.unit import CHARGED, ROLLED_CHARGE, Unit
from spearhead.engine.warscroll import Weapon
from spearhead.errors import BadInputError
from spearhead.geometry import Body, Circle, Group
from spearhead.names import resolve_name
from spearhead.odds.interventions import Attack
from spearhead.odds.lookup import Listed
from spearhead.odds.own_modifiers import OwnModifier
from spearhead.rules import characteristics, muster, sequence, targets

_MELEE_GAP, _SHOOTING_GAP = 0.4, 4.0
_CHARGE_ROLL = 7
_ANY_DISTANCE = 1000
_FAR_AWAY = Area("territory/far-away", "far away", Circle(-_ANY_DISTANCE, -_ANY_DISTANCE, 1))


@dataclass(frozen=True)
class Combatant:
    """A unit and its circumstances. Options and `effects` are given by key or by name.

    `models` is how many are left, if not all, and `damage` what has been allocated to it.
    """

    unit: Listed
    _: KW_ONLY
    models: int | None = None
    damage: int = 0
    charged: bool = False
    moved: bool = False
    regiment_ability: str | None = None
    enhancement: str | None = None
    effects: tuple[str, ...] = ()
    modifiers: tuple[OwnModifier, ...] = ()


@dataclass(frozen=True)
class Duel:
    """One unit fighting or shooting at another. `battlepack` says which commands there are.

    With `bare`, abilities that are not enforced are left out, where otherwise there is no answer.
    """

    attacker: Combatant
    defender: Combatant
    _: KW_ONLY
    shooting: bool = False
    cover: bool = False
    round: int = 1
    battlepack: str | None = None
    bare: bool = False

    @property
    def sides(self) -> tuple[Combatant, Combatant]:
        return self.attacker, self.defender


@dataclass(frozen=True)
class Scene:
    """The attacker is player 0's, and it is their turn unless only the defender has charged."""

    battle: Battle
    attacker: Unit
    defender: Unit
    shooting: bool

    @property
    def state(self) -> State:
        return self.battle.state

    @property
    def weapons(self) -> list[Weapon]:
        return targets.weapons_of(self.attacker, self.shooting)

    @property
    def attack(self) -> Attack:
        return Attack(self.state, self.attacker, self.defender, self.weapons)


def set_scene(duel: Duel) -> Scene:
    armies = [side.unit.army for side in duel.sides]
    plan = plan_for(armies, duel.battlepack)
    if not 1 <= duel.round <= plan.rounds:
        raise BadInputError(f"The round must be from 1 to {plan.rounds}, not {duel.round}.")
    battle = muster.new_battle(plan, armies, Seeded(0), log=False)
    state = battle.state
    state.reshape(replace(state.battlefield, objectives=(), territories=(_FAR_AWAY, _FAR_AWAY)))
    state.active = state.first = int(duel.defender.charged and not duel.attacker.charged)
    state.round = duel.round - 1
    for phase in (Phase.START_OF_ROUND, Phase.START_OF_TURN, Phase.MOVEMENT):
        sequence.begin_phase(battle, phase)
    half_gap = (_SHOOTING_GAP if duel.shooting else _MELEE_GAP) / 2
    attacker = _bring_on(state, 0, duel.attacker, -half_gap)
    defender = _bring_on(state, 1, duel.defender, half_gap)
    sequence.begin_phase(battle, Phase.SHOOTING if duel.shooting else Phase.COMBAT)
    # The line-up is ours and not a player's, so no model may be lost to coherency.
    impose(state, defender, "Line-up", set_to(THIS, stats.COHERENCY, _ANY_DISTANCE))
    if duel.cover:
        impose(state, defender, "Cover", flag(THIS, stats.IN_COVER))
    return Scene(battle, attacker, defender, duel.shooting)


def plan_for(armies: Sequence[Army], battlepack: str | None = None) -> BattleRules:
    if battlepack is None and any(army.composition for army in armies):
        return next(plan for plan in plain_plans() if plan.matched_play)
    return battlepacks.find_battleplan(battlepack or battlepacks.DEFAULT)


def _bring_on(state: State, player: int, side: Combatant, front: float) -> Unit:
    unit = [unit for unit in state.units if unit.player == player][side.unit.place]
    _take_option(state, player, side.regiment_ability, Origin.REGIMENT_ABILITY)
    _take_option(state, player, side.enhancement, Origin.ENHANCEMENT)
    unit.alive = _survivors(unit, side.models)
    state.stand(unit, Group(_line_up(state, unit, front), characteristics.flies(unit)))
    most = characteristics.health(state, unit) - 1
    if not 0 <= side.damage <= most:
        raise BadInputError(f"{side.unit.name} can have from 0 to {most} damage allocated.")
    unit.damage = side.damage
    if side.moved or side.charged:
        unit.note(state.clock, kw.MOVE)
    if side.charged:
        unit.charge_roll = _CHARGE_ROLL
        unit.note(state.clock, CHARGED, ROLLED_CHARGE, kw.CHARGE)
        state.note(Did.ROLLED_TO_CHARGE, unit, None, _CHARGE_ROLL)
    return unit


def _take_option(state: State, player: int, name: str | None, origin: Origin) -> None:
    if name is not None:
        options = state.players[player].army.options(origin)
        kind = origin.replace("_", " ")
        muster.take_option(state, player, resolve_name(name, options, lambda h: [h.name], kind))


def _survivors(unit: Unit, models: int | None) -> tuple[int, ...]:
    """A player keeps the special models longest, so those come first."""
    if models is not None and not 1 <= models <= len(unit.roster):
        raise BadInputError(f"{unit.warscroll.name} can have from 1 to {len(unit.roster)} models.")
    alike = Counter(unit.roster)
    return tuple(sorted(unit.alive, key=lambda number: alike[unit.roster[number]]))[:models]


def _line_up(state: State, unit: Unit, front: float) -> tuple[Body, ...]:
    """One rank, whose front edge is `front` inches from the middle of the table."""
    x, y, bodies = 0.0, state.battlefield.height / 2 + front, []
    for number in unit.alive:
        model = unit.roster[number]
        size = model.at(0, 0, 0)
        bodies.append(model.at(x + size.long, y + size.short * (1 if front > 0 else -1), 0))
        x += 2 * size.long
    return tuple(bodies)


def impose(state: State, unit: Unit, name: str, rule: Rule) -> None:
    held = HeldAbility(Passive(name), "scene", Origin.BATTLEPLAN)
    state.begin_effects([Source(rule, held, unit.player, unit.side, unit.id, {}, {}, Span.PHASE)])

"""The battleplan: its sequence, command points, scoring and victory."""

from spearhead import geometry
from spearhead.abilities.advanced.command_models import COMMAND_MODELS
from spearhead.abilities.advanced.commands import COMMAND_POINTS, UNIVERSAL_COMMANDS
from spearhead.abilities.advanced.deployment import DEPLOY_FACTION_TERRAIN, DEPLOY_REGIMENT
from spearhead.abilities.advanced.magic import ACTIVATE_PLACE_OF_POWER, UNBIND
from spearhead.abilities.advanced.manifestations import BANISH_MANIFESTATION, SEVERED_CONNECTION
from spearhead.abilities.advanced.terrain import CHARGING_TERRAIN
from spearhead.abilities.universal import CORE_ABILITIES, deploy_unit, universal
from spearhead.battlepacks.border_war import battle_tactics, table
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.ability import Ability, Held, Origin, Passive
from spearhead.engine.army import Army, Composition
from spearhead.engine.battle import Battle, Procedure, done
from spearhead.engine.battlefield import Area, Objective
from spearhead.engine.battleplan import Battleplan
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.state import MarkKey, State
from spearhead.engine.unit import Status, Unit
from spearhead.engine.warscroll import slug
from spearhead.rules import advanced, control, landscape, scoring, stages
from spearhead.rules.advanced import terrain
from spearhead.rules.choosing import choose
from spearhead.rules.effects import set_mark
from spearhead.rules.using import offer_abilities

DEPLOYMENT_GAP = 9
POINTS_A_ROUND = 4
SPARE_POINTS = 50

ATTACK = Word("attacker", "Attack", "You choose your territory and begin deployment.")
DEFEND = Word("defender", "Defend", "You set up the terrain.")

_DOUBLE_TURN = "With two turns in a row, you cannot attempt a battle tactic."
_OF_MODULE: dict[str, tuple[Ability | Passive, ...]] = {
    advanced.COMMANDS: UNIVERSAL_COMMANDS,
    advanced.TERRAIN: (ACTIVATE_PLACE_OF_POWER, DEPLOY_FACTION_TERRAIN),
    advanced.MAGIC: (UNBIND, BANISH_MANIFESTATION),
    advanced.COMMAND_MODELS: COMMAND_MODELS,
    advanced.BATTLE_TACTICS: (battle_tactics.TACTICAL_GAMBIT,),
}
_OF_BATTLEFIELD = {advanced.TERRAIN: CHARGING_TERRAIN, advanced.MAGIC: SEVERED_CONNECTION}


class BorderWar(Battleplan):
    id, name, rounds = "border-war", "Border War", 4
    has_pieces = matched_play = True

    def __init__(self, switches: tuple[str, ...]) -> None:
        self.modules = switches
        self.allowed_modules = {
            f"no-{module}": f"Without {module.replace('-', ' ')}" for module in advanced.MODULES
        }
        self.advanced = modules = tuple(m for m in advanced.MODULES if f"no-{m}" not in switches)
        self.battlefield = table.battlefield(1000)
        of_modules = (ability for module in modules for ability in _OF_MODULE[module])
        neutral = (rule for module, rule in _OF_BATTLEFIELD.items() if module in modules)
        self.abilities = (
            *universal(*CORE_ABILITIES, deploy_unit(DEPLOYMENT_GAP), DEPLOY_REGIMENT, *of_modules),
            *(Held(rule, slug(rule.name), Origin.BATTLEPLAN) for rule in neutral),
        )
        self.schedule = {
            Phase.PRE_BATTLE: {
                "roles": choose_roles,
                "terrain": table.place_terrain,
                "territory": choose_territory,
            },
            Phase.DEPLOYMENT: {
                "muster": stages.announcing(stats.MUSTERED),
                "faction terrain": deploy_terrain,
                "deploy": deploy,
                **stages.ABILITIES,
                "control": control.determine_control,
            },
            Phase.START_OF_ROUND: {
                "priority": settle_priority,
                "underdog": stages.find_underdog,
                "command points": gain_command_points,
                "begin": stages.announcing(stats.ROUND_BEGAN),
                **stages.ABILITIES,
            },
            **stages.TURN,
        }

    def covered(self, state: State, attacker: Unit, target: Unit) -> tuple[bool, ...]:
        covered = advanced.TERRAIN in self.advanced and terrain.covered(state, attacker, target)
        return (covered,) * len(attacker.alive)

    def obscured(self, state: State, attacker: Unit, target: Unit) -> tuple[bool, ...]:
        obscured = advanced.TERRAIN in self.advanced and terrain.obscured(state, attacker, target)
        return (obscured,) * len(attacker.alive)

    def objective_points(self, state: State, side: int) -> list[tuple[str, int]]:
        field = state.battlefield
        held = [place for place in field.objectives if state.control.get(place.key) == side]
        theirs = sum(state.control.get(place.key) == 1 - side for place in field.objectives)
        ours_at, theirs_at = (
            [_touches(place, field.territories[s]) for place in held] for s in (side, 1 - side)
        )
        border = sum(ours and enemy for ours, enemy in zip(ours_at, theirs_at, strict=True))
        points = [
            ("holding an objective", 2 * (len(held) >= 1)),
            ("holding two or more objectives", 2 * (len(held) >= 2)),
            ("holding more objectives than the enemy", 2 * (len(held) > theirs)),
            ("holding the enemy's home objective", 2 * (not all(ours_at))),
            ("holding border objectives as the underdog", border * (state.underdog == side)),
            *battle_tactics.completed(scoring.side_context(state, self.abilities[0], side)),
        ]
        return [(reason, number) for reason, number in points if number]

    def outcome(self, state: State) -> tuple[int | None, str]:
        winner, reason = super().outcome(state)
        if winner is not None:
            return winner, f"a major victory, with {reason}"
        survivors = [unit.side for unit in state.units if unit.general and unit.alive]
        if len(survivors) == 1:
            return survivors[0], "a minor victory, with the only surviving general"
        return None, reason


def _touches(place: Objective, territory: Area) -> bool:
    return geometry.within(geometry.gap(place.shape, territory.shape), 0)


def _composition(army: Army) -> Composition:
    assert army.composition is not None
    return army.composition


def choose_roles(battle: Battle) -> Procedure[None]:
    state = battle.state
    field = table.battlefield(max(_composition(p.army).points_limit for p in state.players))
    landscape.change(battle, width=field.width, height=field.height, objectives=field.objectives)
    yield from stages.choose_attacker(battle, ATTACK, DEFEND)


def choose_territory(battle: Battle) -> Procedure[None]:
    state = battle.state
    halves = table.halves(state.battlefield)
    own = yield from choose(
        state.overlord(state.attacker), Topic.TERRITORY, "Choose your territory", halves
    )
    if halves.index(own) != state.attacker:
        halves.reverse()
    landscape.change(battle, territories=tuple(halves))


def deploy_terrain(battle: Battle) -> Procedure[bool]:
    state = battle.state
    player = state.players[state.overlord((state.attacker + state.cursor) % 2)]
    helds = player.repertoire.deploy_terrain
    if not (
        yield from offer_abilities(
            battle, player.id, helds, Topic.DEPLOY, "Deploy faction terrain?"
        )
    ):
        state.cursor += 1
    return state.cursor < 2


def deploy(battle: Battle) -> Procedure[bool]:
    """The players alternate. `first` notes who finished first, and `passes` that someone has."""
    state = battle.state
    side = (state.attacker + state.cursor) % 2
    yield from stages.deploy_one(battle, state.overlord(side))
    state.cursor += 1
    waiting = [
        unit.side
        for unit in state.units
        if unit.status is Status.UNDEPLOYED and unit.warscroll.is_unit and kw.DEPLOY not in unit.did
    ]
    if side not in waiting and not state.passes:
        state.first, state.passes = side, 1
    return bool(waiting)


def settle_priority(battle: Battle) -> Procedure[None]:
    state = battle.state
    if (yield from stages.priority(battle, state.first, _DOUBLE_TURN)):
        state.seized = state.first


def gain_command_points(battle: Battle) -> Procedure[None]:
    state = battle.state
    auxiliaries = [_auxiliaries(player.army) for player in state.players]
    for player in state.players if advanced.COMMANDS in state.plan.advanced else ():
        built = _composition(player.army)
        extras = (
            state.underdog == player.side,
            auxiliaries[player.id] < max(auxiliaries),
            state.round == 1 and built.points_limit - built.points >= SPARE_POINTS,
        )
        key = MarkKey(player.id, COMMAND_POINTS.name, "")
        set_mark(battle, key, POINTS_A_ROUND + sum(extras), COMMAND_POINTS.span)
    return done()


def _auxiliaries(army: Army) -> int:
    return sum(entry.warscroll.is_unit and entry.regiment is None for entry in army.units)

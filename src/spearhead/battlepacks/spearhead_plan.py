"""The battleplan that the Spearhead battlepacks share."""

from collections.abc import Sequence

from spearhead.abilities.universal import (
    CALL_FOR_REINFORCEMENTS,
    CORE_ABILITIES,
    deploy_unit,
    universal,
)
from spearhead.battlepacks import boards, terrain_placement
from spearhead.battlepacks.boards import DeploymentMap, Piece, Realm
from spearhead.engine import stats
from spearhead.engine.ability import Origin
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Area, Battlefield
from spearhead.engine.battleplan import Battleplan
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Noted
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import slug
from spearhead.geometry import Pose
from spearhead.rules import control, landscape, muster, rolls, scoring, stages, tactics, terrain
from spearhead.rules.choosing import choose

DEPLOYMENT_GAP = 6
FAR_BEHIND = 5

ATTACK = Word("attacker", "Attack", "You deploy first and choose who takes the first turn.")
DEFEND = Word("defender", "Defend", "You choose the realm, map and territory, and deploy second.")

_UNIVERSAL = universal(*CORE_ABILITIES, CALL_FOR_REINFORCEMENTS, deploy_unit(DEPLOYMENT_GAP))
_SEIZING = "This seizes the initiative: you draw no battle tactics unless 5 or more VP behind."


class SpearheadPlan(Battleplan):
    rounds = 4

    def __init__(
        self,
        name: str,
        realms: Sequence[Realm],
        maps: Sequence[DeploymentMap],
        pieces: Sequence[Piece],
        cards: tuple[Tactic, ...],
    ) -> None:
        self.name, self.id = name, slug(name)
        self.realms = {realm.key: realm for realm in realms}
        self.maps, self.pieces, self.tactics = maps, pieces, cards
        self.twists = {realm.key: realm.twists for realm in realms}
        self.battlefield = Battlefield(boards.WIDTH, boards.HEIGHT)
        self.abilities = _UNIVERSAL
        self.schedule = {
            Phase.PRE_BATTLE: {
                "roles": choose_roles,
                "options": choose_options,
                "realm": self.choose_realm,
                "map": self.choose_map,
                "terrain": self.place_terrain,
            },
            Phase.DEPLOYMENT: {
                "muster": stages.announcing(stats.MUSTERED),
                "deploy": deploy,
                **stages.ABILITIES,
                "control": control.determine_control,
            },
            Phase.START_OF_ROUND: {
                "priority": settle_priority,
                "underdog": stages.find_underdog,
                "twist": scoring.draw_twist,
                "cards": tactics.deal,
                "begin": stages.announcing(stats.ROUND_BEGAN),
                **stages.ABILITIES,
            },
            **stages.TURN,
        }

    def covered(self, state: State, attacker: Unit, target: Unit) -> tuple[bool, ...]:
        return terrain.covered(state, attacker, target)

    def obscured(self, state: State, attacker: Unit, target: Unit) -> tuple[bool, ...]:
        return terrain.obscured(state, attacker, target)

    def objective_points(self, state: State, side: int) -> list[tuple[str, int]]:
        holders = [state.control.get(place.key) for place in state.battlefield.objectives]
        held = holders.count(side)
        met = {
            "holding an objective": held >= 1,
            "holding two or more objectives": held >= 2,
            "holding more objectives than the enemy": held > holders.count(1 - side),
        }
        return [(reason, 1) for reason, holds in met.items() if holds]

    def choose_realm(self, battle: Battle) -> Procedure[None]:
        defender = battle.state.overlord(1 - battle.state.attacker)
        realm = yield from choose(defender, Topic.REALM, "Choose the realm", self.realms.values())
        battle.emit(Noted(f"The battle is fought in {realm.name}."))
        landscape.change(battle, realm=realm.key, objectives=realm.objectives)

    def choose_map(self, battle: Battle) -> Procedure[None]:
        side = 1 - battle.state.attacker
        defender = battle.state.overlord(side)
        chosen = yield from choose(defender, Topic.MAP, "Choose the deployment map", self.maps)
        halves = [
            Area(f"territory/{half}", f"{half} territory", shape)
            for half, shape in zip(("top", "bottom"), chosen.territories, strict=True)
        ]
        own = yield from choose(defender, Topic.TERRITORY, "Choose your territory", halves)
        if halves.index(own) != side:
            halves.reverse()
        landscape.change(battle, map=chosen.key, territories=tuple(halves))

    def place_terrain(self, battle: Battle) -> Procedure[bool]:
        """One piece: the defender places all of theirs, and then the attacker."""
        state, field = battle.state, battle.state.battlefield
        by_attacker, number = divmod(state.cursor, len(self.pieces))
        side = state.attacker if by_attacker else 1 - state.attacker
        hints = self._layout(field, side)[number:]
        pose = yield terrain_placement.placement(
            field, state.overlord(side), side, self.pieces[number:], hints
        )
        placed = self.pieces[number].at(pose, len(field.terrain), side)
        landscape.change(battle, terrain=(*field.terrain, placed))
        state.cursor += 1
        return state.cursor < 2 * len(self.pieces)

    def _layout(self, field: Battlefield, side: int) -> tuple[Pose, ...]:
        poses = self.realms[field.realm].layouts[field.map]
        if field.territories[side].key == "territory/top":
            return poses
        return tuple(
            (field.width - x, field.height - y, (turn + 180) % 360) for x, y, turn in poses
        )


def choose_roles(battle: Battle) -> Procedure[None]:
    state = battle.state
    winner = yield from rolls.roll_off(battle)
    prompt = "You won the roll-off: attack or defend?"
    role = yield from choose(state.overlord(winner), Topic.ROLE, prompt, (ATTACK, DEFEND))
    state.attacker = state.active = winner if role is ATTACK else 1 - winner
    battle.emit(Noted(f"{state.side_tag(state.attacker)} attacks."))


def choose_options(battle: Battle) -> Procedure[None]:
    """Each player's regiment ability and enhancement, the attackers first."""
    state = battle.state
    for number in state.sides[state.attacker].team + state.sides[1 - state.attacker].team:
        player = state.players[number]
        for topic in (Topic.REGIMENT_ABILITY, Topic.ENHANCEMENT):
            origin = Origin[topic.name]
            if options := [held for held in player.army.abilities if held.origin is origin]:
                option = yield from choose(number, topic, f"Choose your {topic}", options)
                muster.take_option(state, number, option)
                battle.emit(Noted(f"{player.name} takes the {topic} {option.name}."))


def deploy(battle: Battle) -> Procedure[bool]:
    """One unit. Whole armies deploy in turn, an attacker's first."""
    state = battle.state
    teams = state.sides[state.attacker].team, state.sides[1 - state.attacker].team
    order = [player for pair in zip(*teams, strict=True) for player in pair]
    if not (yield from stages.deploy_one(battle, order[state.cursor])):
        state.cursor += 1
    return state.cursor < len(order)


def settle_priority(battle: Battle) -> Procedure[None]:
    state = battle.state
    if (yield from stages.priority(battle, state.attacker, _SEIZING)):
        behind = state.sides[1 - state.first].vp - state.sides[state.first].vp
        if behind < FAR_BEHIND:
            state.seized = state.first
            battle.emit(Noted(f"{state.side_tag(state.first)} seizes the initiative."))

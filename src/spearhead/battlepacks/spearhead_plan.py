"""The battleplan that the Spearhead battlepacks share."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from spearhead.abilities import Phase, stats
from spearhead.abilities.universal import (
    CALL_FOR_REINFORCEMENTS, CORE_ABILITIES, deploy_unit, universal,
)  # fmt: skip
from spearhead.battlepacks import desolation, preparation
from spearhead.battlepacks.boards import WIDTH, Board, Piece, Realm, turned
from spearhead.battlepacks.doubles import choose_overlords, doubled
from spearhead.battlepacks.overrides import Overrides
from spearhead.engine.ability import Held
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Battlefield
from spearhead.engine.battleplan import Battleplan, Stage
from spearhead.engine.decisions import Topic
from spearhead.engine.events import Noted
from spearhead.engine.grammar import listed
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.engine.warscroll import slug
from spearhead.errors import BadInputError
from spearhead.geometry import Polygon, Pose
from spearhead.rules import control, landscape, scoring, stages, tactics, terrain
from spearhead.rules.choosing import choose

DEPLOYMENT_GAP = 6

_UNIVERSAL = universal(*CORE_ABILITIES, CALL_FOR_REINFORCEMENTS, deploy_unit(DEPLOYMENT_GAP))


class SpearheadPlan(Battleplan):
    """A battlepack gives its `name`, `box`, `tactics` and `rules`, and says how terrain goes on."""

    box: Board
    rules: tuple[Held, ...] = ()
    rounds = 4

    def __init__(
        self, modules: tuple[str, ...] = (), doubles: bool = False, board: Overrides | None = None
    ) -> None:
        self.id, self.modules, self.doubles = slug(self.name), modules, doubles
        self.allows_doubles = bool(self.box.doubles_maps)
        self.allowed_modules = {desolation.ID: desolation.NAME}
        measured = board.applied(self.box) if board else self.box
        table = doubled(measured) if doubles else measured
        self.realms = {realm.key: realm for realm in table.realms}
        self.maps, self.pieces = table.maps, table.pieces
        self.twists = {realm.key: realm.twists for realm in table.realms}
        self.battlefield = Battlefield(WIDTH, table.height)
        self.abilities = _UNIVERSAL + self.rules
        self.schedule = self.make_schedule()
        if desolation.ID in modules:
            self.abilities += desolation.ABILITIES
            self.schedule = {**self.schedule, Phase.HERO: desolation.HERO_PHASE}
        if board:
            self._check_room()

    def make_schedule(self) -> dict[Phase, Mapping[str, Stage]]:
        return {
            Phase.PRE_BATTLE: {
                **({"overlords": choose_overlords} if self.doubles else {}),
                "roles": preparation.choose_roles,
                "options": preparation.choose_options,
                "realm": self.choose_realm,
                "map": self.choose_map,
                "terrain": self.place_terrain,
            },
            Phase.DEPLOYMENT: {
                "muster": stages.announcing(stats.MUSTERED),
                "deploy": preparation.deploy,
                **stages.ABILITIES,
                "control": control.determine_control,
            },
            Phase.START_OF_ROUND: {
                "priority": preparation.settle_priority,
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
        if self.doubles:
            met = {"two or more objectives": held >= 2, "four or more objectives": held >= 4}
        else:
            met = {"an objective": held >= 1, "two or more objectives": held >= 2}
        met["more objectives than the enemy"] = held > holders.count(1 - side)
        return [(f"holding {reason}", 1) for reason, holds in met.items() if holds]

    def choose_realm(self, battle: Battle) -> Procedure[None]:
        defender = battle.state.overlord(1 - battle.state.attacker)
        realm = yield from choose(defender, Topic.REALM, "Choose the realm", self.realms.values())
        battle.emit(Noted(f"The battlefield is {realm.name}."))
        landscape.change(battle, **self._scenery(realm))

    def _scenery(self, realm: Realm) -> dict[str, Any]:
        """The fields of a `Battlefield` that the realm settles."""
        fixtures = tuple(
            self.piece(name).at(pose, number, None)
            for number, (name, pose) in enumerate(realm.fixtures)
        )
        return {
            "realm": realm.key,
            "objectives": realm.objectives,
            "terrain": fixtures,
            "areas": realm.roads,
        }

    def choose_map(self, battle: Battle) -> Procedure[None]:
        side = 1 - battle.state.attacker
        defender = battle.state.overlord(side)
        chosen = yield from choose(defender, Topic.MAP, "Choose the deployment map", self.maps)
        halves = chosen.halves
        own = yield from choose(defender, Topic.TERRITORY, "Choose your territory", halves)
        by_side = halves if halves.index(own) == side else halves[::-1]
        landscape.change(battle, map=chosen.key, territories=by_side)

    @abstractmethod
    def place_terrain(self, battle: Battle) -> Procedure[None]:
        """The defender's terrain, and then the attacker's."""

    @abstractmethod
    def lacks_room(self, field: Battlefield, side: int) -> Sequence[Piece]:
        """The pieces that the side might have to place here and could not, if there are any."""

    def piece(self, name: str) -> Piece:
        """A piece of the box, as the player measured it."""
        return next(piece for piece in self.pieces if piece.name == name)

    def hints(self, field: Battlefield, side: int) -> tuple[Pose, ...]:
        """Good places for the side's pieces."""
        poses = self.realms[field.realm].layouts[field.map]
        if field.territories[side].key == self.maps[0].halves[0].key:
            return poses
        return tuple(turned(pose, field.height) for pose in poses)

    def _check_room(self) -> None:
        """Refuse measurements with which the battle could not be set up."""
        for realm, layout, side in product(self.realms.values(), self.maps, (0, 1)):
            field = replace(
                self.battlefield, **self._scenery(realm), map=layout.key, territories=layout.halves
            )
            if pieces := self.lacks_room(field, side):
                raise BadInputError(
                    f"With these board overrides there is no legal way to place the "
                    f"{listed(piece.name for piece in pieces)} in the {layout.halves[side].name} "
                    f"of {realm.name}'s {layout.key} map."
                )


def add_terrain(battle: Battle, piece: Piece, ground: Polygon, side: int | None) -> None:
    standing = battle.state.battlefield.terrain
    landscape.change(battle, terrain=(*standing, piece.covering(ground, len(standing), side)))


def piece_in_play(state: State, name: str) -> Piece:
    assert isinstance(state.plan, SpearheadPlan)
    return state.plan.piece(name)

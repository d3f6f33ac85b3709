"""The sequence and the scoring that the Spearhead battlepacks share."""

from spearhead.abilities import Ability, Passive, Phase, of_the_battlefield, stats
from spearhead.battlepacks import preparation
from spearhead.battlepacks.boards import Board
from spearhead.battlepacks.scoring import for_holding, for_holding_more
from spearhead.battlepacks.terrain_set_up import board_of, place_terrain
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battleplan import Battleplan
from spearhead.engine.cards import Tactic
from spearhead.engine.decisions import Topic
from spearhead.engine.events import Noted
from spearhead.engine.ruleset import Season
from spearhead.engine.schedule import NewStage, Schedule, amended
from spearhead.rules import control, landscape, scoring, stages, tactics
from spearhead.rules.choosing import choose
from spearhead.rulesets.spearhead import SPEARHEAD

SCORING = (for_holding(1, points=1), for_holding(2, points=1), for_holding_more(points=1))
DOUBLES_SCORING = (for_holding(2, points=1), for_holding(4, points=1), for_holding_more(points=1))


def choose_realm(battle: Battle) -> Procedure[None]:
    board = board_of(battle.state.plan)
    defender = battle.state.overlord(1 - battle.state.attacker)
    realm = yield from choose(defender, Topic.REALM, "Choose the realm", board.realms)
    battle.emit(Noted(f"The battlefield is {realm.name}."))
    landscape.change(battle, **board.scenery(realm))


def choose_map(battle: Battle) -> Procedure[None]:
    side = 1 - battle.state.attacker
    defender = battle.state.overlord(side)
    maps = board_of(battle.state.plan).maps
    chosen = yield from choose(defender, Topic.MAP, "Choose the deployment map", maps)
    halves = chosen.halves
    own = yield from choose(defender, Topic.TERRITORY, "Choose your territory", halves)
    by_side = halves if halves.index(own) == side else halves[::-1]
    landscape.change(battle, map=chosen.key, territories=by_side)


SEQUENCE: Schedule = {
    Phase.PRE_BATTLE: {
        "roles": preparation.choose_roles,
        "options": preparation.choose_options,
        "realm": choose_realm,
        "map": choose_map,
        "terrain": place_terrain,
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


def spearhead_season(
    name: str,
    board: Board,
    cards: tuple[Tactic, ...],
    rules: tuple[Ability | Passive, ...] = (),
    new_stages: tuple[NewStage, ...] = (),
) -> Season:
    """A season whose battleplan is its board, with the usual scoring."""
    return Season(
        name,
        ruleset=SPEARHEAD,
        sequence=amended(SEQUENCE, new_stages),
        battleplan=Battleplan(name, map=board, scoring=SCORING, doubles_scoring=DOUBLES_SCORING),
        rules=of_the_battlefield(*rules),
        tactics=cards,
    )

"""The sequence of a Matched Play battle, as the rulebook has it."""

from spearhead.battlepacks.border_war.table import place_terrain, table_of
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.schedule import Schedule
from spearhead.engine.unit import Status
from spearhead.rules import control, landscape, stages
from spearhead.rules.choosing import choose
from spearhead.rules.using import offer_abilities

ATTACK = Word("attacker", "Attack", "You choose your territory and begin deployment.")
DEFEND = Word("defender", "Defend", "You set up the terrain.")

_DOUBLE_TURN = "With two turns in a row, you cannot attempt a battle tactic."


def choose_roles(battle: Battle) -> Procedure[None]:
    state = battle.state
    built = (player.army.composition for player in state.players)
    field = table_of(state).sized(max(each.points_limit for each in built if each))
    landscape.change(battle, width=field.width, height=field.height, objectives=field.objectives)
    yield from stages.choose_attacker(battle, ATTACK, DEFEND)


def choose_territory(battle: Battle) -> Procedure[None]:
    state = battle.state
    halves = table_of(state).halves(state.battlefield)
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


SEQUENCE: Schedule = {
    Phase.PRE_BATTLE: {
        "roles": choose_roles,
        "terrain": place_terrain,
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
        "begin": stages.announcing(stats.ROUND_BEGAN),
        **stages.ABILITIES,
    },
    **stages.TURN,
}

"""Spearhead Doubles: two boards side by side, and teams of two under an overlord."""

from collections.abc import Sequence
from dataclasses import replace

from spearhead.abilities import D6, Mark, Span, stats
from spearhead.battlepacks.boards import (
    HEIGHT, WIDTH, Board, DeploymentMap, Realm, territories, turned,
)  # fmt: skip
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battleplan import Battleplan
from spearhead.engine.clock import Phase
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Noted
from spearhead.engine.ruleset import Module
from spearhead.engine.schedule import NewStage
from spearhead.engine.grammar import listed
from spearhead.engine.state import Player, MarkKey
from spearhead.rules import rolls
from spearhead.rules.choosing import choose

TABLE_HEIGHT = 2 * HEIGHT

DEPLOYS_FIRST = Mark("deploys first", 1, told="Their team deploys this army before its other.")


def doubles_map(name: str, *corners: tuple[float, float]) -> DeploymentMap:
    """A map of the joined boards, from the corners of its left territory."""
    return DeploymentMap(name, territories(*corners, height=TABLE_HEIGHT), ("left", "right"))


STRAIGHT = doubles_map("Straight", (0, 0), (15, 0), (15, 44), (0, 44))


def is_allowed(plan: Battleplan) -> bool:
    return bool(plan.doubles_scoring and isinstance(plan.map, Board) and plan.map.doubles_maps)


def for_teams(plan: Battleplan) -> Battleplan:
    assert isinstance(plan.map, Board)
    return replace(plan, map=_doubled(plan.map), scoring=plan.doubles_scoring)


def _doubled(board: Board) -> Board:
    """Two of the board, joined along a long edge, with the second turned half round."""
    realms = tuple(map(_doubled_realm, board.realms))
    return replace(board, realms=realms, maps=board.doubles_maps, height=TABLE_HEIGHT)


def _doubled_realm(realm: Realm) -> Realm:
    objectives = (replace(o, x=WIDTH - o.x, y=TABLE_HEIGHT - o.y, board=2) for o in realm.printed)
    fixtures = ((name, turned(pose, TABLE_HEIGHT)) for name, pose in realm.fixtures)
    return replace(
        realm,
        printed=(*realm.printed, *objectives),
        fixtures=(*realm.fixtures, *fixtures),
        layouts=realm.doubles_layouts,
    )


def choose_overlords(battle: Battle) -> Procedure[None]:
    """Teammates roll off, and the winner makes the team's decisions."""
    state = battle.state
    for number, side in enumerate(state.sides):
        totals = [0, 0]
        while totals[0] == totals[1]:
            for seat, player in enumerate(side.team):
                totals[seat] = (
                    yield from rolls.roll_dice(battle, stats.ROLL_OFF, D6, player)
                ).total
        team = side.team if totals[0] > totals[1] else side.team[::-1]
        state.sides[number] = side._replace(team=team)
        battle.emit(Noted(f"{state.players[team[0]].name} is the overlord of their team."))


def deployment_order(battle: Battle, side: int) -> Procedure[Sequence[int]]:
    """A side's players in the order that they deploy. A team chooses it when first asked."""
    state, team = battle.state, battle.state.sides[side].team
    if len(team) == 1:
        return team
    marks = {player: MarkKey(player, DEPLOYS_FIRST.name, "") for player in team}
    if not any(mark in state.marks for mark in marks.values()):
        armies = {_as_option(state.players[n]): n for n in team}
        prompt = "Choose which of your team's armies deploys first"
        first = yield from choose(state.overlord(side), Topic.OPTION, prompt, armies)
        DEPLOYS_FIRST.put(battle, marks[armies[first]], 1, Span.PHASE)
    return sorted(team, key=lambda player: marks[player] not in state.marks)


MODULE = Module(
    "doubles",
    "Spearhead Doubles",
    stages=(NewStage(Phase.PRE_BATTLE, "overlords", choose_overlords, before="roles"),),
)


def _as_option(player: Player) -> Word:
    units = listed(warscroll.name for warscroll in player.army.warscrolls)
    return Word(player.tag.key, player.name, f"{units}.")

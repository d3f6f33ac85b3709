"""The stages before the battle and at the start of a round that need no board."""

from spearhead.battlepacks import doubles
from spearhead.engine.ability import Origin
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Noted
from spearhead.rules import muster, stages
from spearhead.rules.choosing import choose

FAR_BEHIND = 5

ATTACK = Word("attacker", "Attack", "You deploy first and choose who takes the first turn.")
DEFEND = Word("defender", "Defend", "You choose the realm, map and territory, and deploy second.")

_SEIZING = "This seizes the initiative: you draw no battle tactics unless 5 or more VP behind."


def choose_roles(battle: Battle) -> Procedure[None]:
    return stages.choose_attacker(battle, ATTACK, DEFEND)


def choose_options(battle: Battle) -> Procedure[None]:
    """Each player's regiment ability and enhancement, the attackers first."""
    state = battle.state
    for number in state.sides[state.attacker].team + state.sides[1 - state.attacker].team:
        player = state.players[number]
        for topic in (Topic.REGIMENT_ABILITY, Topic.ENHANCEMENT):
            if options := player.army.options(Origin[topic.name]):
                option = yield from choose(number, topic, f"Choose your {topic}", options)
                muster.take_option(state, number, option)
                battle.emit(Noted(f"{player.name} takes the {topic} {option.name}."))


def deploy(battle: Battle) -> Procedure[bool]:
    """One unit. Whole armies deploy in turn, an attacker's first."""
    state = battle.state
    turn, by_defender = divmod(state.cursor, 2)
    order = yield from doubles.deployment_order(battle, (state.attacker + by_defender) % 2)
    if not (yield from stages.deploy_one(battle, order[turn])):
        state.cursor += 1
    return state.cursor < len(state.players)


def settle_priority(battle: Battle) -> Procedure[None]:
    state = battle.state
    if (yield from stages.priority(battle, state.attacker, _SEIZING)):
        behind = state.sides[1 - state.first].vp - state.sides[state.first].vp
        if behind < FAR_BEHIND:
            state.seized = state.first
            battle.emit(Noted(f"{state.side_tag(state.first)} seizes the initiative."))

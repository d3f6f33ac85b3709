"""What can be played: the armies, the battlepacks and the computer's levels."""

from collections.abc import Iterable

from spearhead import battlepacks
from spearhead.agents import LEVELS
from spearhead.armies import all_armies
from spearhead.errors import BadInputError
from spearhead.server.display import Json
from spearhead.server.display.texts import ability_json, card_json, twist_json

DEFAULT_LEVEL = "greedy"
_MODULES = ("desolation",)


def levels(own_agents: Iterable[str]) -> dict[str, str]:
    """Each level's name, by its agent. No other agent is ever built for a request."""
    return {agent: name for name, agent in LEVELS.items()} | {agent: agent for agent in own_agents}


def catalogue_json(offered: dict[str, str]) -> Json:
    return {
        "armies": [
            {"id": army.id, "name": army.name, "faction": army.faction, "alliance": army.alliance}
            for army in all_armies()
        ],
        "battlepacks": [_battlepack(pack) for pack in battlepacks.battlepack_ids()],
        "levels": [{"id": agent, "name": name} for agent, name in offered.items()],
    }


def battlepack_json(pack: str) -> Json:
    plan = battlepacks.find_battleplan(pack)
    return {
        "id": plan.id,
        "name": plan.name,
        "tactics": [card_json(tactic) for tactic in plan.tactics],
        "twists": {realm: list(map(twist_json, deck)) for realm, deck in plan.twists.items()},
        "abilities": [ability_json(held) for held in plan.abilities],
    }


def _battlepack(pack: str) -> Json:
    plan = battlepacks.find_battleplan(pack)
    return {
        "id": pack,
        "name": plan.name,
        "rounds": plan.rounds,
        "doubles": _allows(pack, (), doubles=True),
        "modules": [module for module in _MODULES if _allows(pack, (module,), doubles=False)],
    }


def _allows(pack: str, modules: tuple[str, ...], doubles: bool) -> bool:
    try:
        battlepacks.find_battleplan(pack, modules, doubles)
    except BadInputError:
        return False
    return True

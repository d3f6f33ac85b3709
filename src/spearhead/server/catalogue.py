"""What can be played: the armies, the battlepacks and the computer's levels."""

from collections.abc import Iterable

from spearhead import battlepacks
from spearhead.agents import LEVELS
from spearhead.armies import all_armies, matched_play_armies
from spearhead.battlepacks.registry import plain_plans
from spearhead.engine.army import Army
from spearhead.engine.battle_rules import BattleRules
from spearhead.engine.warscroll import PieceKind
from spearhead.rulesets import optional_modules
from spearhead.server import outbound as out
from spearhead.server.display.faction_colours import heraldry_json
from spearhead.server.display.play_styles import PLAY_STYLES
from spearhead.server.display.texts import ability_json, card_json, twist_json
from spearhead.server.display.ways_to_play import ABOUT

DEFAULT_LEVEL = "greedy"

_LEVEL_TEXTS = {
    "random": "Plays at random, so that you can try out the controls.",
    "gentle": "Plays sensibly but goes easy on you. Pick it for a first win.",
    "greedy": "Plays to win, and uses its cards, but does not look ahead.",
    "search": "Plans each turn as a whole. Pick it if you know the game.",
}


def levels(own_agents: Iterable[str]) -> dict[str, str]:
    """Each level's name, by its agent. No other agent is ever built for a request."""
    return {agent: name for name, agent in LEVELS.items()} | {agent: agent for agent in own_agents}


def computer_name(level_name: str) -> str:
    return f"Computer ({level_name})"


def catalogue_json(offered: dict[str, str]) -> out.Catalogue:
    return {
        "armies": [_army(army) for army in (*all_armies(), *matched_play_armies())],
        "battlepacks": [_battlepack(plan) for plan in plain_plans()],
        "levels": [
            {"id": agent, "name": name, "text": _LEVEL_TEXTS.get(agent, "This server's own bot.")}
            for agent, name in offered.items()
        ],
        "about": ABOUT,
    }


def battlepack_json(pack: str) -> out.BattlepackRules:
    plan = battlepacks.find_battleplan(pack)
    return {
        "id": plan.id,
        "name": plan.name,
        "tactics": [card_json(tactic) for tactic in plan.tactics],
        "twists": {realm: list(map(twist_json, deck)) for realm, deck in plan.twists.items()},
        "abilities": [ability_json(held) for held in plan.abilities],
    }


def _army(army: Army) -> out.Army:
    return {
        "id": army.id,
        "name": army.name,
        "faction": army.faction,
        "alliance": army.alliance,
        "matched_play": army.composition is not None,
        **heraldry_json(army.faction, army.alliance),
        "style": PLAY_STYLES.get(army.id, ""),
        "units": [
            {"name": entry.warscroll.name, "models": len(entry.models)}
            for entry in army.units
            if entry.warscroll.kind is PieceKind.UNIT
        ],
    }


def _battlepack(plan: BattleRules) -> out.Battlepack:
    return {
        "id": plan.id,
        "name": plan.name,
        "rounds": plan.rounds,
        "matched_play": plan.matched_play,
        "doubles": plan.allows_doubles,
        "modules": list(plan.allowed_modules),
        "module_names": dict(plan.allowed_modules),
        "house_rules": [m.id for m in optional_modules(plan.season.ruleset) if m.house_rule],
    }

"""The options of a decision, each with its description and what it stands for on the board."""

import re
from typing import Any

from spearhead.abilities.acting import NORMAL_MOVE
from spearhead.battlepacks.boards import DeploymentMap, Realm
from spearhead.engine import keywords as kw
from spearhead.engine.ability import Held, Origin
from spearhead.engine.battlefield import Area, Battlefield
from spearhead.engine.decisions import Offer
from spearhead.engine.events import Outline
from spearhead.engine.state import State
from spearhead.engine.warscroll import Weapon
from spearhead.rules import landscape
from spearhead.rules.tactics import Card
from spearhead.server import outbound as out
from spearhead.server.display.texts import ability_json

_UNIT_OR_MODEL = re.compile(r"u\d+(m\d+)?")
_CORE: dict[str, out.Core] = {
    NORMAL_MOVE: "move",
    kw.RUN: "run",
    kw.RETREAT: "retreat",
    kw.SHOOT: "shoot",
    kw.CHARGE: "charge",
    kw.FIGHT: "fight",
    kw.DEPLOY: "deploy",
}


def option_json(state: State, option: Any) -> out.Option:
    parts = option.key.split("+")
    return {
        "key": option.key,
        "name": option.name,
        "text": _text(option),
        "things": [
            k for k in parts if _UNIT_OR_MODEL.fullmatch(k) or k in state.battlefield.by_key
        ],
        "shapes": _outlines(_areas(option)),
    }


def leads_to(offer: Offer) -> out.LeadsTo | None:
    """The kind of decision that follows the offer with no roll between, if that is known."""
    core = _core(offer.held)
    if core == "move" and offer.unit is not None and isinstance(offer.unit.warscroll.move, int):
        return "move"
    return "placement" if core == "deploy" else None


def offer_json(offer: Offer) -> out.Offer:
    unit = offer.unit.key if offer.unit else None
    return {
        "key": offer.key,
        "name": offer.name,
        "text": offer.held.text,
        "things": [unit] if unit else [],
        "shapes": [],
        "ability": ability_json(offer.held),
        "unit": unit,
        "core": _core(offer.held),
        "leads_to": leads_to(offer),
        "cost": None,
    }


def _core(held: Held) -> out.Core | None:
    if held.origin is not Origin.UNIVERSAL:
        return None
    return next((word for name, word in _CORE.items() if held.declared.is_a(name)), None)


def _text(option: object) -> str:
    match option:
        case Card(tactic=tactic):
            return f"{tactic.text} Or play {tactic.held.name}. {_text(tactic.held)}"
        case Weapon():
            figures = (
                f"Attacks {option.attacks}, Hit {option.hit}+, Wound {option.wound}+",
                f"Rend {option.rend}, Damage {option.damage}",
            )
            return f"{', '.join(figures + option.abilities)}."
        case Held():
            return f"{option.ability.timing_text}. {option.text}"
        case Realm():
            return f"Twists: {', '.join(twist.name for twist in option.twists)}."
    return str(getattr(option, "text", ""))


def _areas(option: object) -> tuple[Area, ...]:
    match option:
        case Area():
            return (option,)
        case Realm():
            return option.objectives
        case DeploymentMap():
            return option.halves
    return ()


def _outlines(areas: tuple[Area, ...]) -> tuple[Outline, ...]:
    return landscape.picture(Battlefield(0, 0, areas=areas)).areas

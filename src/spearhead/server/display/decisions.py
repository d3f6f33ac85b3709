"""The pending decision, for the player who must make it."""

from spearhead.engine.decisions import (
    ASK,
    ChooseAbility,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    ChoosePose,
    ChooseReturn,
    ChooseTargets,
    Decision,
    Line,
    Topic,
)
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.geometry import Shape
from spearhead.rules.tactics import Card
from spearhead.server.display import Json
from spearhead.server.display.options import option_json
from spearhead.server.display.texts import ability_json


def decision_json(state: State, decision: Decision) -> Json:
    only, unit = decision.only(), getattr(decision, "unit", decision.asker)
    return {
        "player": decision.player,
        "topic": decision.topic.value,
        "prompt": decision.prompt,
        "forced": only is not ASK,
        "veiled": decision.veiled,
        "secret": _is_secret(decision),
        "choice": None if only is ASK else only,
        "unit": unit.key if isinstance(unit, Unit) else None,
        "ability": _ability(decision),
        **_particulars(state, decision),
    }


def _is_secret(decision: Decision) -> bool:
    """Whether it is a choice among cards, which only its player may see."""
    options = getattr(decision, "options", {}).values()
    return decision.topic is Topic.SCORE or any(isinstance(option, Card) for option in options)


def key_of(state: State, shape: Shape) -> str | None:
    """The key of the unit or part of the battlefield that has this shape."""
    units = (unit.key for unit in state.on_table() if unit.shape is shape)
    areas = (key for key, area in state.battlefield.by_key.items() if area.shape is shape)
    return next(units, None) or next(areas, None)


def _ability(decision: Decision) -> Json | None:
    context = decision.context
    if context is None:
        return None
    return ability_json(context.held) | {"unit": context.user.key if context.user else None}


def _particulars(state: State, decision: Decision) -> Json:
    match decision:
        case ChooseAbility():
            blocked = [
                option_json(state, offer) | refusal._asdict()
                for offer, refusal in decision.blocked()
            ]
            more: Json = {"optional": decision.optional, "blocked": blocked}
            return {"kind": "ability", "options": _options(state, decision), **more}
        case ChooseOne():
            options = _options(state, decision)
            return {"kind": "one", "options": options, "optional": decision.optional}
        case ChooseMany():
            more = {"least": decision.least, "most": decision.most, "ordered": decision.ordered}
            return {"kind": "many", "options": _options(state, decision), **more}
        case ChooseTargets():
            return {"kind": "targets", "lines": [_line(line) for line in decision.lines]}
        case ChooseMove():
            return {"kind": "move", **_move(state, decision)}
        case ChoosePlacement():
            return {"kind": "placement", "optional": decision.optional}
        case ChooseReturn():
            more = {"most": decision.most, "slain": decision.unit.slain}
            return {"kind": "return", "optional": decision.optional, **more}
        case ChoosePose():
            outline = decision.outline.points if decision.outline else None
            return {"kind": "pose", "outline": outline}
    raise TypeError(f"The page has no form for a {type(decision).__name__}.")


def _options(state: State, decision: ChooseOne | ChooseMany) -> list[Json]:
    return [option_json(state, option) for option in decision.options.values()]


def _line(line: Line) -> Json:
    return {
        "model": line.model,
        "weapon": line.weapon.name,
        "attacks": line.attacks,
        "targets": [target.key for target in line.targets],
        "may_split": line.may_split,
    }


def _move(state: State, decision: ChooseMove) -> Json:
    return {
        "move": decision.kind.value,
        "distance": decision.limits.distance,
        "optional": decision.optional,
        "goals": [key for goal in decision.goals if (key := key_of(state, goal))],
    }

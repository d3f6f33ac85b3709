"""Choices about dice: which to re-roll, replace or remove."""

from spearhead.agents.base import Suggestion
from spearhead.agents.greedy import combat
from spearhead.agents.greedy.survey import Survey
from spearhead.engine import stats
from spearhead.engine.decisions import PASS, ChooseMany, ChooseOne, Topic
from spearhead.engine.roll import Roll

_WORTH_A_DIE = 0.1  # What a roll must gain for a stored die to be spent on it.
_LUCK = (-3, -1, 1, 3)


def roll_worth(survey: Survey, roll: Roll, total: float) -> float:
    """What that total is worth to the side that is rolling."""
    if roll.name is stats.CHARGE_ROLL and roll.unit and roll.unit.on_table:
        return combat.charge_with(survey, roll.unit, total)
    return 0.05 * total if roll.needs is None else 0.4 * (total >= roll.needs)


def fresh_worth(survey: Survey, roll: Roll) -> float:
    """What making the roll afresh is worth."""
    mean = len(roll.faces) * (roll.sides + 1) / 2 + roll.plus + roll.modifier
    return sum(roll_worth(survey, roll, mean + luck) for luck in _LUCK) / len(_LUCK)


def _faces(key: str) -> list[int]:
    """The faces that an option's key starts with, as in "3+5" or "6/1"."""
    return [int(face) for face in key.partition("/")[0].split("+") if face.isdigit()]


def pick_dice(survey: Survey, decision: ChooseMany, roll: Roll) -> Suggestion:
    if decision.topic is Topic.REROLL:
        keys = [key for key in decision.options if _is_poor(roll, int(key))]
        reason = "These dice can only get better." if keys else "These dice are good enough."
    else:
        needs = max(roll.floor, (roll.needs or 0) - roll.rend)
        enough = [key for key in decision.options if min(_faces(key), default=0) >= needs]
        keys = sorted(enough)[:1] if _is_weighty(survey, roll) else []
        reason = "This roll is worth a sure success." if keys else "Keep them for a bigger roll."
    keys += [key for key in decision.options if key not in keys][
        : max(0, decision.least - len(keys))
    ]
    return Suggestion(tuple(keys[: decision.most]), reason)


def _is_poor(roll: Roll, die: int) -> bool:
    return not roll.passes(die) if roll.batch else roll.faces[die] <= roll.sides / 2


def _is_weighty(survey: Survey, roll: Roll) -> bool:
    heavy = roll.weapon is not None and roll.weapon.damage.mean > 1
    return survey.turns_left < 3 or (heavy and roll.name is not stats.HIT)


def pick_faces(survey: Survey, decision: ChooseOne, roll: Roll) -> Suggestion | None:
    """For options that are dice: to use in place of a roll or, once it is made, to remove."""
    faces = {key: _faces(key) for key in decision.options}
    if not all(faces.values()):
        return None
    if all(roll.faces):
        ours = survey.state.players[roll.player].side == survey.side
        key = (min if ours else max)(faces, key=lambda key: sum(faces[key]))
        return Suggestion(key, "This leaves the best roll.")
    worth = {k: roll_worth(survey, roll, sum(f)) - 0.02 * sum(f) for k, f in faces.items()}
    key = max(worth, key=worth.__getitem__)
    gain = roll_worth(survey, roll, sum(faces[key])) - fresh_worth(survey, roll)
    if decision.optional and gain < _WORTH_A_DIE * len(faces[key]):
        return Suggestion(PASS, "Keep them for a bigger roll.")
    return Suggestion(key, "These dice make sure of the roll.")

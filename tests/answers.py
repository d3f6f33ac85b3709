"""Scripted choices for `Table`: a unit, a name, a list of them, or one of these functions."""

from spearhead.engine.decisions import (
    PASS,
    ChooseMany,
    ChooseOne,
    ChoosePlacement,
    ChooseReturn,
    ChooseTargets,
)
from spearhead.engine.warscroll import slug


def positional(answer):
    """Mark an answer as being for a move, so that an optional pile-in does not skip it."""
    answer.positional = True
    return answer


def _found(plan, what):
    assert plan is not None, f"the planner found no way to {what}"
    return plan


def go(x, y):
    """Move, set up or return models as near to a point as is legal."""

    @positional
    def answer(decision):
        if isinstance(decision, ChoosePlacement | ChooseReturn):
            return _found(decision.near((x, y)), f"set up near {x}, {y}")
        return _found(decision.toward(x, y), f"move towards {x}, {y}")

    return answer


def by(dx, dy):
    """Slide every model, the leading ones first. The judge, not the planner, has the say."""

    @positional
    def answer(decision):
        bodies = enumerate(decision.unit.shape.bodies)
        order = sorted(bodies, key=lambda pair: -(pair[1].x * dx + pair[1].y * dy))
        return [(index, [(b.x + dx, b.y + dy, b.facing)]) for index, b in order]

    return answer


def row(x, y, per_row=5):
    """Set up exactly here, as `Table.place` would. The judge, not the planner, has the say."""
    return positional(lambda decision: block(decision.template.bodies, x, y, per_row))


def into(enemy):
    """Charge or pile in towards a unit."""

    @positional
    def answer(decision):
        plan = decision.press if decision.kind == "pile-in" else decision.contact
        return _found(plan(enemy.shape), f"reach {enemy.name}")

    return answer


@positional
def stay(decision):
    """Decline a move or a set-up."""


@positional
def anywhere(decision):
    """Any legal answer: a set-up wherever there is room, or every model that can return."""
    return decision.default()


def block(bodies, x, y, per_row=5):
    """Poses in rows that run right and then down from the first model at x, y, 0.1" apart."""
    across = 2 * max(body.long for body in bodies) + 0.1
    down = 2 * max(body.short for body in bodies) + 0.1
    return [(x + n % per_row * across, y + n // per_row * down, 0) for n in range(len(bodies))]


def option_key(decision, wanted):
    """The key of the option that is, or is called, `wanted`; None if there is none."""
    if wanted == PASS:
        return PASS
    if isinstance(wanted, bool):
        wanted = "yes" if wanted else "no"
    for key, option in decision.options.items():
        names = [option.name, *([option.held.name] if hasattr(option, "held") else [])]
        if isinstance(wanted, str | int):
            if str(wanted) == key or slug(str(wanted)) in map(slug, names):
                return key
        elif key == getattr(wanted, "key", None) or getattr(option, "unit", key) is wanted:
            return key
    return None


def to_choice(decision, answer):
    if callable(answer):
        return answer(decision)
    if isinstance(decision, ChooseTargets) and hasattr(answer, "key"):
        return decision.favouring(answer.key)
    if not isinstance(decision, ChooseOne | ChooseMany):
        return answer
    wanted = answer if isinstance(answer, list) else [answer]
    keys = [option_key(decision, one) for one in wanted]
    assert None not in keys, f"{answer} is not among {list(decision.options.values())}"
    return keys if isinstance(decision, ChooseMany) else keys[0]

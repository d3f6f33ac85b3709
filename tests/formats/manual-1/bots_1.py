from math import dist

from spearhead.analysis.candidates import candidates
from spearhead.engine.decisions import ChooseAbility, ChooseMove, MoveKind, Topic


class Holder:
    def choose(self, view):
        return max(candidates(view), key=lambda candidate: worth(view, candidate)).choice


def worth(view, candidate):
    decision = view.decision
    if isinstance(decision, ChooseMove) and decision.kind is MoveKind.NORMAL:
        end = candidate.point or decision.unit.shape.centre
        return -min(dist(end, goal) for goal in goals(view, decision.unit))
    if candidate.declines:
        return 0
    if isinstance(decision, ChooseAbility):
        ability = candidate.about.held
        return -1 if ability.card or ability.name == "Retreat" else 1
    return len(candidate.choice) if decision.topic is Topic.SCORE else 1


def goals(view, unit):
    """The objectives with no other friend near, or else all of them."""
    friends = [each.shape.centre for each in view.state.on_table(view.side) if each is not unit]
    objectives = [each.shape.centre for each in view.state.battlefield.objectives]
    free = [place for place in objectives if all(dist(place, each) > 4 for each in friends)]
    return free or objectives or [unit.shape.centre]

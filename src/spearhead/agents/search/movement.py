"""Candidates for moves, charges and set-ups. Each is planned for real before it is weighed."""

from collections.abc import Iterator
from math import dist

from spearhead import geometry
from spearhead.agents.base import Suggestion
from spearhead.agents.greedy import combat, moves
from spearhead.agents.greedy.destinations import Prospects, Spot
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.search.outcomes import after_move, after_set_up, rehearsal
from spearhead.agents.search.weighing import Candidate
from spearhead.engine import stats
from spearhead.engine.decisions import ChooseMove, ChoosePlacement, MoveKind
from spearhead.engine.modifiers import added, ask
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.geometry import Closer, Move
from spearhead.geometry.shapes import Point
from spearhead.rules.control import control_score

_MOST = {MoveKind.RUN: 4, MoveKind.RETREAT: 5}
_MOST_WALKS = 8
_MOST_PLACEMENTS = 8
_RUN_ROLLS = (2, 5)
_SAFELY = 0.6  # How far into a region to aim, as a unit is not quite a disc.
_ALIKE = 1.5  # Spots nearer together than this are tried only once.


class WiderProspects(Prospects):
    """Adds spots that serve two ends, and those that pay only once the enemy has replied."""

    def goals(self, here: Point) -> Iterator[tuple[Point, str]]:
        yield from super().goals(here)
        for site, *_ in self.stakes:
            centre = site.x, site.y
            for region, _ in self.errands:
                short = region.shortfall(*centre, self.rated.radius) + _SAFELY
                if 0 < short < site.radius + self.rated.radius:
                    both = site.x + short * region.dx, site.y + short * region.dy
                    yield both, f"hold {site.place.name} and reach {region.name}"
            if site.objective and self.foes:
                threat = min(((foe.x, foe.y) for foe in self.foes), key=lambda at: dist(at, centre))
                name = site.place.name
                yield _towards(centre, threat, site.radius), f"screen {name}"
                yield _towards(centre, threat, -site.radius), f"hold {name} from the far side"

    def away(self, distance: float) -> list[Spot]:
        here = self.unit.shape.centre
        nearest = sorted(self.foes, key=lambda foe: dist(here, (foe.x, foe.y)))[:1]
        return [
            Spot(0.0, _towards(here, (foe.x, foe.y), -distance), f"keep away from {foe.unit.name}")
            for foe in nearest
        ]


def _towards(start: Point, goal: Point, inches: float) -> Point:
    share = inches / (dist(start, goal) or 1.0)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _spots(
    prospects: WiderProspects, kind: MoveKind, distance: float, beyond: float = 0
) -> list[Spot]:
    """The most promising spots that differ, of those whose goal is further than `beyond`."""
    here, hurried = (
        prospects.unit.shape.centre,
        moves.is_hurried(prospects.survey, prospects.unit, kind),
    )
    spots: list[Spot] = []
    ends: list[Point] = [here]
    for spot in prospects.ranked(distance, hurried):
        way = dist(here, spot.goal)
        end = _towards(here, spot.goal, min(way, distance))
        if way > beyond and all(dist(end, other) > _ALIKE for other in ends):
            spots.append(spot)
            ends.append(end)
    return spots[: _MOST.get(kind, _MOST_WALKS)] + (prospects.away(distance) if not beyond else [])


def _retreat_damage(state: State, unit: Unit, kind: MoveKind) -> int:
    harmed = kind is MoveKind.RETREAT and not ask(state, stats.RETREAT_DAMAGE, unit)
    return moves.RETREAT_DAMAGE * harmed


def orders(survey: Survey, state: State, unit: Unit, kinds: list[MoveKind]) -> list[Candidate]:
    """What the unit could do in its movement phase. A choice here is a kind and a planned move."""
    prospects, pace, found = WiderProspects(survey, unit), survey.move(unit), []
    for kind in kinds:
        distances = [pace]
        if kind is MoveKind.RUN:
            bonus = added(ask(state, stats.RUN_ROLL, unit, player=unit.player))
            distances = [pace + roll + bonus for roll in _RUN_ROLLS]
        trials = [rehearsal(state, unit, kind, distance) for distance in distances]
        damage, hurried = _retreat_damage(state, unit, kind), moves.is_hurried(survey, unit, kind)
        for spot in _spots(prospects, kind, distances[-1], pace * (kind is MoveKind.RUN)):
            plans = [move for trial in trials if (move := trial.toward(*spot.goal))]
            if len(plans) == len(trials):
                states = tuple(after_move(state, unit, kind, move, damage) for move in plans)
                hunch = prospects.value(*moves.centre_after(unit, plans[0]), hurried)
                found.append(Candidate(Suggestion((kind, plans[0]), spot.why), states, hunch))
    return found


def destinations(survey: Survey, decision: ChooseMove) -> list[Candidate]:
    """Where a move that is under way could go."""
    state, unit, kind = survey.state, decision.unit, decision.kind
    prospects, found = WiderProspects(survey, unit), []
    hurried = moves.is_hurried(survey, unit, kind)
    if decision.optional and kind is not MoveKind.RETREAT:
        stay = Suggestion(None, f"{unit.name} is best where it is.")
        found.append(Candidate(stay, (state,), prospects.staying(hurried)))
    spots = _spots(prospects, MoveKind.NORMAL, decision.limits.distance)
    anchors = (end.shape.centre for end in decision.limits.ends if isinstance(end, Closer))
    for spot in [*spots, *(Spot(0.0, anchor, "close in") for anchor in anchors)]:
        if move := decision.toward(*spot.goal):
            after = after_move(state, unit, kind, move, _retreat_damage(state, unit, kind))
            hunch = prospects.value(*moves.centre_after(unit, move), hurried)
            found.append(Candidate(Suggestion(move, f"It should {spot.why}."), (after,), hunch))
    return found


def charges(survey: Survey, decision: ChooseMove) -> list[Candidate]:
    """A charge at each enemy in reach, charges that end on a site, and no charge at all."""
    state, unit = survey.state, decision.unit
    found = []
    if decision.optional:
        found.append(Candidate(Suggestion(None, "It is better off not charging."), (state,)))

    def consider(move: Move | None, why: str) -> None:
        if move:
            after = after_move(state, unit, MoveKind.CHARGE, move)
            shape = after.units[unit.id].shape
            target = min(survey.enemies, key=lambda enemy: geometry.gap(shape, enemy.shape))
            reason = f"Charging {target.name} {why}."
            hunch = combat.net_charge(survey, unit, target)
            found.append(Candidate(Suggestion(move, reason), (after,), hunch))

    for goal in decision.goals:
        consider(decision.contact(goal), "gains the most")
    for site, worth in zip(survey.ground.sites, survey.site_worth, strict=True):
        gaps = (geometry.gap(goal, site.place.shape) for goal in decision.goals)
        reached = geometry.gap(unit.shape, site.place.shape) < decision.limits.distance
        if worth and reached and min(gaps) < 3 + site.place.reach:
            consider(decision.toward(site.x, site.y), f"puts it on {site.place.name}")
    return found if survey.enemies else []


def placements(survey: Survey, decision: ChoosePlacement) -> list[Candidate]:
    state, unit, field = survey.state, decision.unit, survey.state.battlefield
    prospects, found = Prospects(survey, unit), []
    if decision.optional and unit.on_table:
        stay = Suggestion(None, f"{unit.name} is best where it is.")
        found.append(Candidate(stay, (state,), prospects.staying()))
    here = unit.shape.centre if unit.on_table else (field.width / 2, field.height / 2)
    taken: list[Point] = []
    for goal, why in sorted(prospects.goals(here), key=lambda goal: -prospects.value(*goal[0])):
        poses = decision.near(goal)
        if poses is None or len(taken) == _MOST_PLACEMENTS:
            break
        shape = decision.standing(poses)
        if all(dist(shape.centre, other) > _ALIKE for other in taken):
            taken.append(shape.centre)
            hunch = prospects.value(*shape.centre) - 5 * moves.is_walled_in(
                survey, unit, shape.centre
            )
            suggestion = Suggestion(poses, f"From here it can {why}.")
            found.append(Candidate(suggestion, (after_set_up(state, unit, shape),), hunch))
    return found


def pile_in(survey: Survey, decision: ChooseMove) -> Suggestion:
    """The pile-in that best combines models in the fight with models on a site."""
    state, unit = survey.state, decision.unit
    plain = combat.pile_in(survey, decision)
    options = [plain]
    for site, worth in zip(survey.ground.sites, survey.site_worth, strict=True):
        gaps = geometry.gaps(unit.shape, site.place.shape)
        if worth and any(0 < gap - site.place.reach < decision.limits.distance for gap in gaps):
            reason = f"This puts more models on {site.place.name}."
            options += [Suggestion(m, reason) for m in [decision.toward(site.x, site.y)] if m]
    target = next((enemy for enemy in survey.enemies if enemy.shape is decision.goals[0]), None)
    if len(options) == 1 or target is None:
        return plain
    blow = combat.blow(survey, unit, target)

    def worth_of(option: Suggestion) -> float:
        shape = geometry.moved(state.scene, unit.shape, option.choice or ())
        value = blow * sum(gap < 3 for gap in geometry.gaps(shape, target.shape)) / len(shape)
        for at, models in survey.ground.footing(shape):
            lead = survey.leads[at] - survey.presence[at].get(unit, 0)
            score = control_score(state, unit, models)
            value += survey.site_worth[at] * combat.holding_gain(lead, score)
        return value

    return max([*options, Suggestion(None, "It stands best as it is.")], key=worth_of)

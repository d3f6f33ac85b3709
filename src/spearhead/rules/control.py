"""Contesting and controlling objectives and terrain (Core Rules 32, Spearhead 6)."""

from collections.abc import Sequence

from spearhead import geometry
from spearhead.engine import stats
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.battlefield import Objective, Terrain
from spearhead.engine.decisions import Topic
from spearhead.engine.events import ControlChanged, Tag
from spearhead.engine.modifiers import added, ask, ask_heeded, modified
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.rules import characteristics
from spearhead.rules.choosing import choose
from spearhead.rules.combat_range import COMBAT_RANGE
from spearhead.rules.triggers import fire

Place = Objective | Terrain | Unit
"""A `Unit` here is a faction terrain feature."""


def _reach_of(place: Place) -> float:
    return COMBAT_RANGE if isinstance(place, Unit) else place.reach


def _reaches(gap: float, reach: float) -> bool:
    return geometry.under(gap, reach) if reach else geometry.within(gap, 0.0)


def stands_at(unit: Unit, place: Place) -> bool:
    """Whether it is near enough to contest the place, whatever abilities say."""
    reach = _reach_of(place)
    return _reaches(geometry.gap_up_to(unit.shape, place.shape, reach), reach)


def contests(state: State, unit: Unit, place: Place) -> bool:
    if not stands_at(unit, place) or ask(state, stats.UNCONTESTABLE, place):
        return False
    return not isinstance(place, Objective) or not ask(state, stats.NO_CONTESTING, unit)


def models_contesting(state: State, unit: Unit, place: Place) -> int:
    if not contests(state, unit, place):
        return 0
    reach = _reach_of(place)
    return len([gap for gap in geometry.gaps(unit.shape, place.shape) if _reaches(gap, reach)])


def wholly_contests(state: State, unit: Unit, places: Sequence[Place]) -> bool:
    """Whether each of its models contests one or another of the places."""
    contesting = contesting_models(state, unit, places)
    return bool(contesting) and len(contesting) == len(unit.alive)


def contesting_models(state: State, unit: Unit, places: Sequence[Place]) -> set[int]:
    """Where in the unit its models are that contest any of the places."""
    return {
        model
        for place in places
        if contests(state, unit, place)
        for model, gap in enumerate(geometry.gaps(unit.shape, place.shape))
        if _reaches(gap, _reach_of(place))
    }


def control_score(state: State, unit: Unit, models: int) -> int:
    """The unit's control score with that many models contesting."""
    parts = ask_heeded(state, stats.CONTROL_SCORE, unit)
    return modified(models * characteristics.control(state, unit), parts)


def controller(state: State, place: Place) -> int | None:
    """Terrain, unlike an objective, is held only while it is contested."""
    side = state.control.get(place.key)
    if side is None or isinstance(place, Objective):
        return side
    for unit in state.on_table(side):
        if contests(state, unit, place):
            return side
    return None


def lose_abandoned_terrain(battle: Battle) -> None:
    """So that coming back does not restore control before it is next determined."""
    state = battle.state
    if state.layout.upheld is state.control and stats.UNCONTESTABLE not in state.in_force:
        return
    for key in state.control:
        place = state.thing(key)
        if not isinstance(place, Objective) and controller(state, place) is None:
            give_control(battle, place, None)
    state.layout.upheld = state.control


def lose_forfeited_objectives(battle: Battle) -> None:
    state = battle.state
    for objective in state.battlefield.objectives:
        if objective.key in state.control and ask(state, stats.CONTROL_LOST, objective):
            give_control(battle, objective, None)


def army_scores(state: State, place: Place, units: Sequence[Unit]) -> list[int]:
    """Each side's army control score, counting those of `units` that contest the place."""
    scores = [
        added(ask(state, stats.EXTRA_CONTROL, place, player=side.team[0])) for side in state.sides
    ]
    for unit in units:
        if models := models_contesting(state, unit, place):
            scores[unit.side] += control_score(state, unit, models)
    return scores


def would_control(state: State, place: Place, units: Sequence[Unit]) -> int | None:
    """Who would control it if the turn ended now, with these units counting."""
    if ask(state, stats.UNCONTROLLABLE, place):
        return None
    first, second = army_scores(state, place, units)
    return controller(state, place) if first == second else int(second > first)


def kinds_of_place(state: State) -> tuple[Sequence[Place], Sequence[Place]]:
    """The objectives and the terrain features. A unit counts towards one of each."""
    return state.battlefield.objectives, (*state.battlefield.terrain, *state.faction_terrain())


def determine_control(battle: Battle) -> Procedure[None]:
    state = battle.state
    for places in kinds_of_place(state):
        counted = yield from _assign(state, places)
        for place in places:
            side = would_control(state, place, counted.get(place.key, ()))
            if side != state.control.get(place.key):
                give_control(battle, place, side)
                if side is not None:
                    yield from fire(battle, stats.CONTROL_GAINED, place)


def gained(place: Place) -> str:
    """What an overlord's `Player.did` notes when their side comes to control the objective."""
    return f"gained {place.key}"


def give_control(battle: Battle, place: Place, side: int | None) -> None:
    state = battle.state
    state.control = {key: held for key, held in state.control.items() if key != place.key}
    if side is not None:
        state.control[place.key] = side
    if side is not None and state.plan.has_pieces and isinstance(place, Objective):
        player = state.players[state.overlord(side)]
        noted = {gained(place): state.clock}
        state.players[player.id] = player._replace(did=player.did | noted)
    if battle.log is not None:
        holder = None if side is None else state.side_tag(side)
        battle.emit(ControlChanged(Tag(place.key, place.name), holder))


def _assign(state: State, places: Sequence[Place]) -> Procedure[dict[str, list[Unit]]]:
    """A unit counts towards just one of the places that it contests (Core Rules 32.1)."""
    counted: dict[str, list[Unit]] = {}
    for unit in state.on_table(state.active) + state.on_table(1 - state.active):
        contested = [place for place in places if contests(state, unit, place)]
        if len(contested) > 1:
            prompt = f"Pick the one place that {unit.name} counts towards"
            contested = [
                (yield from choose(unit.player, Topic.CONTEST, prompt, contested, asker=unit))
            ]
        for place in contested:
            counted.setdefault(place.key, []).append(unit)
    return counted

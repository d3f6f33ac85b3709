"""The `search` agent: it plays out its best few choices, and leaves small ones to `greedy`."""

import random
import time
from contextlib import suppress
from math import inf
from statistics import fmean

from spearhead import geometry
from spearhead.agents.base import Suggestion, pending
from spearhead.agents.greedy import abilities, pre_battle
from spearhead.agents.greedy.agent import GreedyAgent, survey_of
from spearhead.agents.greedy.destinations import Prospects
from spearhead.agents.greedy.survey import Survey
from spearhead.agents.playouts.army_state import SETTLED
from spearhead.agents.search import cards, fights, movement, rounds
from spearhead.agents.search.outcomes import with_noted
from spearhead.agents.search.weighing import Candidate, LastSimulator, Scales
from spearhead.engine import keywords as kw
from spearhead.engine.decisions import (
    PASS,
    Choice,
    ChoiceError,
    ChooseAbility,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    Decision,
    MoveKind,
    Offer,
    Topic,
)
from spearhead.engine.unit import Unit
from spearhead.game import View
from spearhead.odds.charges import crosses

# More are slower, and did not win more in the arena.
_PLAYOUTS = 1000
# Without a set number of play-outs, it stops thinking in good time for 2 s and 20 s.
_SECONDS_A_DECISION = 1.2
_SECONDS_A_TURN = 15.0
_OPTIONS = (Topic.REGIMENT_ABILITY, Topic.ENHANCEMENT)


class SearchAgent:
    """With `playouts` its choices repeat; without, it also watches the clock."""

    def __init__(self, playouts: int | None = None, seed: int | None = None) -> None:
        self._playouts, self._seed = playouts, random.Random(seed).getrandbits(32)
        self._greedy = GreedyAgent(seed)
        # What it remembers only saves thinking twice.
        self._staying: tuple[int, set[str]] = -1, set()
        self._planned: tuple[int, Suggestion] | None = None
        self._last_simulator = LastSimulator()
        self._spent = -1, 0.0

    def choose(self, view: View) -> Choice:
        return self.suggest(view).choice

    def suggest(self, view: View) -> Suggestion:
        decision, state, began = pending(view), view.state, time.monotonic()
        spent = self._spent[1] if self._spent[0] == state.turn_began else 0.0
        allowed = inf if self._playouts else min(_SECONDS_A_DECISION, _SECONDS_A_TURN - spent)
        found = None
        if isinstance(decision, ChooseOne) and decision.topic is Topic.ROLE:
            found = pre_battle.pick_role(decision)
        elif isinstance(decision, ChooseOne) and decision.topic in _OPTIONS:
            found = pre_battle.pick_option(state, decision)
        elif allowed > 0 and state.battlefield.territories:
            seed = self._seed + 1_000_003 * state.serial
            scales = Scales(
                view, self._last_simulator, self._playouts or _PLAYOUTS, seed, began + allowed
            )
            found = self._think(survey_of(view), decision, scales)
        self._spent = state.turn_began, spent + time.monotonic() - began
        return found or self._greedy.suggest(view)

    def _think(self, survey: Survey, decision: Decision, scales: Scales) -> Suggestion | None:
        if not survey.ground.sites:  # Play-outs move units between sites.
            return None
        candidates: list[Candidate] = []
        match decision:
            case ChooseAbility(topic=Topic.FIGHT, top_level=True):
                candidates = fights.fighters(survey, decision)
            case ChooseAbility():
                return self._next_ability(survey, decision, scales)
            case ChooseMove() | ChoosePlacement() if not decision.unit.warscroll.is_unit:
                return None
            case ChooseMove(kind=MoveKind.CHARGE):
                candidates = movement.charges(survey, decision)
            case ChooseMove(kind=MoveKind.PILE_IN) if decision.goals:
                return movement.pile_in(survey, decision)
            case ChooseMove() if decision.unit.side == survey.side:
                if planned := self._recall(survey, decision):
                    return planned
                candidates = movement.destinations(survey, decision)
            case ChoosePlacement() if decision.unit.side == survey.side:
                candidates = movement.placements(survey, decision)
            case ChooseOne(topic=Topic.FIRST_TURN):
                return rounds.first_turn(survey, decision, scales)
            case ChooseMany(topic=Topic.DISCARD) if survey.state.seized != survey.side:
                candidates = rounds.discards(survey, decision)
        return scales.best(_with_tactics(survey, candidates)).suggestion if candidates else None

    def _recall(self, survey: Survey, decision: ChooseMove) -> Suggestion | None:
        """The move that was planned when the unit was picked, if nothing has happened since."""
        if self._planned is not None and self._planned[0] == survey.state.serial:
            with suppress(ChoiceError):
                decision.accept(self._planned[1].choice)
                return self._planned[1]
        return None

    def _next_ability(
        self, survey: Survey, decision: ChooseAbility, scales: Scales
    ) -> Suggestion | None:
        offers: list[Offer] = list(decision.options.values())
        routine = [offer for offer in offers if abilities.is_routine(offer)]
        if not decision.optional:
            return None
        special = [offer for offer in offers if not abilities.is_routine(offer)]
        if found := cards.best_special(survey, special, scales):
            return found
        name = routine[0].held.name if routine else None
        if name == kw.CHARGE:
            return _next_charge(survey, routine)
        if name not in abilities.MOVES:
            return abilities.best_routine(survey, routine) or abilities.NOTHING
        return self._next_move(survey, abilities.by_unit(routine), scales)

    def _next_move(
        self, survey: Survey, offers: dict[Unit, dict[str, Offer]], scales: Scales
    ) -> Suggestion | None:
        """Units decide one by one. In play-outs, the rest move by the simulator's policy."""
        if self._staying[0] != survey.state.clock:
            self._staying = survey.state.clock, set()
        staying = self._staying[1]
        for unit in abilities.front_first(survey, [u for u in offers if u.key not in staying]):
            if scales.out_of_time or not unit.warscroll.is_unit:
                left = [
                    offer for u in offers if u.key not in staying for offer in offers[u].values()
                ]
                return abilities.best_routine(survey, left) or abilities.NOTHING
            by_kind = {abilities.MOVES[name]: offer for name, offer in offers[unit].items()}
            state = with_noted(survey.state, [u for u in offers if u.key in staying], SETTLED)
            held = with_noted(state, [unit], SETTLED)
            stay = Candidate(Suggestion(None, ""), (held,), Prospects(survey, unit).staying())
            orders = [stay, *movement.orders(survey, state, unit, list(by_kind))]
            order, why = scales.best(_with_tactics(survey, orders)).suggestion
            if order is not None:
                kind, move = order
                if kind is not MoveKind.RUN:
                    self._planned = state.serial + 1, Suggestion(move, f"It should {why}.")
                return Suggestion(by_kind[kind].key, f"{unit.name} should {why}.")
            staying.add(unit.key)
        return Suggestion(PASS, "The other units are best where they are.")


def _with_tactics(survey: Survey, candidates: list[Candidate]) -> list[Candidate]:
    plan = survey.tactics
    if not plan.tasks:
        return candidates
    now = plan.value_in(survey.state)
    return [
        each._replace(unseen=fmean(map(plan.value_in, each.states)) - now) for each in candidates
    ]


def _next_charge(survey: Survey, offers: list[Offer]) -> Suggestion:
    """Every unit with a chance rolls, as it need not move. Those that `greedy` favours go first."""
    if favoured := abilities.best_routine(survey, offers):
        return favoured
    for offer in offers:
        assert offer.unit is not None
        table = survey.charge_table(offer.unit)
        if any(crosses(table, geometry.gap(offer.unit.shape, e.shape)) for e in survey.enemies):
            return Suggestion(offer.key, f"{offer.unit.name} can roll, and then decide.")
    return abilities.NOTHING

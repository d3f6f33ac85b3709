"""The `search` agent: it plans each turn as a whole, and tries its abilities in the engine."""

import random
import time
from contextlib import suppress
from math import inf

from spearhead import geometry
from spearhead.agents.base import Suggestion, pending
from spearhead.agents.greedy import abilities as greedy_abilities
from spearhead.agents.greedy.abilities import gain
from spearhead.agents.greedy.agent import GreedyAgent, survey_of
from spearhead.agents.playouts import reading
from spearhead.agents.playouts.board import size_of
from spearhead.agents.playouts.movement import Pace
from spearhead.agents.search import abilities, fights, movement, reasons, rounds
from spearhead.agents.search.candidates import Candidate, Verdict, best_of
from spearhead.agents.search.outlook import Effort, Memory, Outcome, Outlook
from spearhead.agents.search.trials import PICKS
from spearhead.engine import keywords as kw
from spearhead.engine.clock import Phase
from spearhead.engine.context import Context
from spearhead.engine.decisions import (
    PASS,
    Choice,
    ChoiceError,
    ChooseAbility,
    ChooseMany,
    ChooseMove,
    ChooseOne,
    ChoosePlacement,
    ChooseTargets,
    Decision,
    MoveKind,
    Offer,
    Topic,
)
from spearhead.engine.state import State
from spearhead.engine.unit import Unit
from spearhead.game import View
from spearhead.odds.charges import crosses
from spearhead.rosters.imported import is_by_hand

SECONDS_FOR_A_CARD = 0.3
"""Where only a card could be played, a pause past the server's own would show that it has one."""

_PLAYOUTS = 1000
_THOROUGH = 100
_PLAYOUTS_A_ROLL = 160
_MOST_ROLLS, _MOST_TRIALS = 64, 36
# Without a set number of play-outs, it stops thinking in good time for 2 s and 20 s.
_SECONDS_A_DECISION = 1.2
_SECONDS_A_TURN, _SECONDS_A_FULL_TURN = 15.0, 45.0

Answer = Verdict | Suggestion | None


class SearchAgent:
    """With `playouts` its choices repeat; without, it also watches the clock."""

    def __init__(self, playouts: int | None = None, seed: int | None = None) -> None:
        self._playouts, self._seed = playouts, random.Random(seed).getrandbits(32)
        self._greedy = GreedyAgent(seed)
        self._battle: State | None = None
        self._memories: tuple[Memory, ...] = ()
        self._next: tuple[int, Topic | None, Candidate] | None = None
        self._spent = -1, 0.0

    def choose(self, view: View) -> Choice:
        return self._decide(view, explaining=False).choice

    def suggest(self, view: View) -> Suggestion:
        return self._decide(view, explaining=True)

    def _decide(self, view: View, explaining: bool) -> Suggestion:
        decision, state, began = pending(view), view.state, time.monotonic()
        if state is not self._battle:
            self._battle, self._memories = state, (Memory(), Memory())
            self._next, self._spent = None, (-1, 0.0)
        spent = self._spent[1] if self._spent[0] == state.turn_began else 0.0
        a_turn = _SECONDS_A_FULL_TURN if state.plan.matched_play else _SECONDS_A_TURN
        allowed = inf if self._playouts else min(_seconds_for(decision), a_turn - spent)
        found: Answer = None
        if allowed > 0 and reading.is_readable(state) and not is_by_hand(decision):
            playouts = (self._playouts or _PLAYOUTS) / size_of(state) ** 0.5
            rolls = max(2, round(playouts / _PLAYOUTS_A_ROLL))
            trials = min(rolls, _MOST_TRIALS) * ((self._playouts or _PLAYOUTS) >= _THOROUGH)
            effort = Effort(min(rolls, _MOST_ROLLS), trials, began + allowed)
            seed = self._seed + 1_000_003 * state.clock
            survey = survey_of(view, explaining)
            shown, memory = view.shown(1 - survey.side), self._memories[survey.side]
            outlook = Outlook(survey, shown, memory, effort, seed)
            found = self._recall(outlook, decision) or self._think(view, outlook, decision)
            if isinstance(found, Verdict):
                why = reasons.reason(outlook, found) if explaining else ""
                found = Suggestion(found.best.choice, why)
        self._spent = state.turn_began, spent + time.monotonic() - began
        assert not isinstance(found, Verdict)
        return found or self._greedy.suggest(view)

    def _recall(self, outlook: Outlook, decision: Decision) -> Answer:
        """The move or pick that was settled on with its ability, if nothing has come between."""
        planned, self._next = self._next, None
        if planned is not None and planned[0] == outlook.state.serial:
            _, topic, candidate = planned
            with suppress(ChoiceError):
                if decision.topic in ((topic,) if topic else PICKS):
                    decision.accept(candidate.choice)
                    return Verdict(candidate)
        return None

    def _think(self, view: View, outlook: Outlook, decision: Decision) -> Answer:
        match decision:
            case ChooseAbility(topic=Topic.ABILITY | Topic.REACTION, optional=True):
                return self._next_ability(view, outlook, decision)
            case ChooseMove() | ChoosePlacement() if (
                not decision.unit.warscroll.is_unit or decision.unit.side != outlook.side
            ):
                return None
            case ChooseMove(kind=MoveKind.CHARGE):
                return best_of(outlook, movement.charges(outlook, decision))
            case ChooseMove(kind=MoveKind.PILE_IN) if decision.goals:
                return fights.pile_in(outlook.survey, decision)
            case ChooseMove():
                return best_of(outlook, movement.destinations(outlook, decision))
            case ChooseOne(topic=Topic.FIRST_TURN):
                return rounds.first_turn(outlook)
            case _ if not outlook.effort.trials:
                return None
            case ChooseMany(topic=Topic.DISCARD) if outlook.state.seized != outlook.side:
                return rounds.discard(outlook.survey, decision)
            case ChooseAbility(topic=Topic.FIGHT, top_level=True):
                return best_of(outlook, fights.fighters(outlook, decision))
            case ChoosePlacement():
                return best_of(outlook, movement.placements(outlook, decision))
            case ChooseTargets() if decision.lines:
                return best_of(outlook, fights.aims(outlook, decision))
            case ChooseOne(context=Context()) if decision.topic in PICKS and outlook.state.round:
                return abilities.best_pick(view, outlook, decision)
        return None

    def _next_ability(self, view: View, outlook: Outlook, decision: ChooseAbility) -> Answer:
        """Special abilities come first. One that was left is tried again after the routine ones."""
        if outlook.state.phase is Phase.DEPLOYMENT:
            return None
        offers: list[Offer] = list(decision.options.values())
        routine = [offer for offer in offers if greedy_abilities.is_routine(offer)]
        special = [offer for offer in offers if not greedy_abilities.is_routine(offer)]
        declined = outlook.memory.declined if decision.top_level else set()
        left = [offer for offer in special if offer.key in declined]
        return (
            self._special(view, outlook, [o for o in special if o not in left])
            or self._routine(outlook, routine)
            or self._special(view, outlook, [o for o in left if gain(outlook.survey, o) > 0])
            or (None if outlook.effort.spent else _nothing(routine))
        )

    def _special(self, view: View, outlook: Outlook, offers: list[Offer]) -> Answer:
        if not outlook.effort.trials:
            return greedy_abilities.best_special(outlook.survey, offers)
        use = abilities.best_use(view, outlook, offers)
        if use is None:
            return None
        if use.pick is not None:
            self._next = outlook.state.serial + 1, None, use.verdict.best._replace(choice=use.pick)
        return use.verdict

    def _routine(self, outlook: Outlook, offers: list[Offer]) -> Answer:
        names, survey = {offer.held.name for offer in offers}, outlook.survey
        units = [offer for offer in offers if offer.unit and offer.unit.warscroll.is_unit]
        found = None
        if names == {kw.CHARGE}:
            found = _next_charge(outlook, units)
        elif names <= greedy_abilities.MOVES.keys():
            found = self._next_move(outlook, greedy_abilities.by_unit(units))
        else:
            units = []
        rest = [offer for offer in offers if offer not in units]
        return found or greedy_abilities.best_routine(survey, rest)

    def _next_move(self, outlook: Outlook, offers: dict[Unit, dict[str, Offer]]) -> Answer:
        """Those that are planned to move go first, and then each of the rest thinks again."""
        declined = outlook.memory.declined
        waiting = [unit for unit in offers if unit.key not in declined]
        if not waiting:
            return None
        plan, ahead = outlook.plan, greedy_abilities.front_first(outlook.survey, waiting)
        for unit in sorted(ahead, key=lambda u: u.id not in plan or plan[u.id].pace is Pace.STAY):
            if outlook.effort.spent:
                return None
            by_kind = {greedy_abilities.MOVES[name]: offer for name, offer in offers[unit].items()}
            verdict = best_of(outlook, movement.orders(outlook, unit, list(by_kind)))
            if verdict is None:
                plan.pop(unit.id)
            else:
                plan[unit.id], kind, move = verdict.best.choice
            if verdict is not None and kind is not None:
                if kind is not MoveKind.RUN:
                    planned = verdict.best._replace(choice=move)
                    self._next = outlook.state.serial + 1, Topic.MOVE, planned
                return Verdict(verdict.best._replace(choice=by_kind[kind].key), verdict.rival)
            declined.add(unit.key)
        return None


def _seconds_for(decision: Decision) -> float:
    offers = decision.options.values() if isinstance(decision, ChooseAbility) else ()
    only_cards = decision.veiled and all(offer.held.card for offer in offers)
    return min(_SECONDS_A_DECISION, SECONDS_FOR_A_CARD if only_cards else inf)


def hint(view: View) -> Suggestion:
    """What the strongest level would do, and why."""
    return SearchAgent(seed=0).suggest(view)


def _next_charge(outlook: Outlook, offers: list[Offer]) -> Answer:
    """The longest charge of the plan is rolled first, as the others may depend on it."""
    if not offers:
        return None
    state, survey = outlook.state, outlook.survey
    if outlook.effort.trials and any(state.did(unit, kw.CHARGE) for unit in survey.friends):
        outlook.plan_again()
    chances = {}
    for offer in offers:
        assert offer.unit is not None
        order = outlook.plan.get(offer.unit.id)
        if order and order.target is not None and (enemy := state.units[order.target]).on_table:
            gap = geometry.gap(offer.unit.shape, enemy.shape)
            if chance := crosses(survey.charge_table(offer.unit), gap):
                chances[offer.key] = chance, offer.unit, enemy
    if not chances:
        return None
    key = min(chances, key=lambda each: chances[each][0])
    _, unit, enemy = chances[key]
    held = outlook.plan | {unit.id: outlook.plan[unit.id]._replace(target=None)}
    advice = f"Roll for {unit.name} to charge {enemy.name}."
    going = Candidate(key, advice, [Outcome(state)], fallback="It gains more than it risks.")
    staying = Candidate(PASS, "", [Outcome(state, plan=held)], otherwise=movement.WITHOUT_CHARGING)
    return Verdict(going, staying)


def _nothing(routine: list[Offer]) -> Suggestion:
    if any(offer.held.name in greedy_abilities.MOVES for offer in routine):
        return Suggestion(PASS, "The other units are best where they are.")
    if any(offer.held.name == kw.CHARGE for offer in routine):
        return Suggestion(PASS, "No other charge would gain more than it risks.")
    return greedy_abilities.NOTHING

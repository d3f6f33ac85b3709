"""Reads a real position into the simulator. What has already happened is measured exactly."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from spearhead import geometry
from spearhead.agents.estimates import goals
from spearhead.agents.estimates.chances import still_to_come, turns_left
from spearhead.agents.playouts.arrays import FAR, Array, column
from spearhead.agents.playouts.board import Board, board_of, size_of
from spearhead.agents.playouts.position import CLEAR, Force, Position
from spearhead.agents.playouts.profiles import Figures, can_return
from spearhead.agents.playouts.scoring import Scoring
from spearhead.agents.playouts.turn import WHOLE_TURN, Start, Turn
from spearhead.engine import keywords as kw
from spearhead.engine import stats
from spearhead.engine.cards import Tactic
from spearhead.engine.clock import Phase, Span
from spearhead.engine.modifiers import ask
from spearhead.engine.state import State
from spearhead.engine.unit import CHARGED, SET_UP, Status, Unit
from spearhead.geometry.memory import remember
from spearhead.rules.combat_range import engagements
from spearhead.rules.movement import is_hurried
from spearhead.rules.tactics import HAND_SIZE

Hands = Sequence[Sequence[Tactic]]
"""For each side, the cards that it is known to hold."""

_DEPLOYING = frozenset((Phase.DEPLOYMENT,))
_ACTIVE_ONLY = (Phase.MOVEMENT, Phase.SHOOTING, Phase.CHARGE)


def is_readable(state: State) -> bool:
    field = state.battlefield
    return bool(field.territories and field.objectives) and state.phase is not Phase.PRE_BATTLE


def due_in(state: State) -> frozenset[Phase]:
    """What is left of the active side's turn. Between turns, nothing is."""
    phase = state.phase
    if phase is Phase.DEPLOYMENT:
        return _DEPLOYING
    if phase is Phase.START_OF_ROUND:
        settled = state.step != next(iter(state.plan.schedule[phase]))
        return WHOLE_TURN if settled else _DEPLOYING if state.round == 1 else frozenset()
    if phase in (Phase.END_OF_ROUND, Phase.OVER) or state.step == "score":
        return frozenset()
    passed = phase if state.step == "opponent" and phase in _ACTIVE_ONLY else None
    return frozenset(
        each
        for each in WHOLE_TURN
        if each is not passed and still_to_come(state, state.active, each, Span.TURN)
    )


def turn_in(state: State, side: int) -> Turn:
    """The turn that is under way or about to begin, which is that side's."""
    board, due = board_of(state), due_in(state)
    ground, scoring = board.ground, Scoring(state, board)
    left = turns_left(state) if state.round else 2 * state.plan.rounds
    left -= state.phase is Phase.START_OF_ROUND and Phase.HERO in due
    same_round = bool(left % 2)
    cards = state.sides[1 - side].hand_size if same_round and state.step != "twist" else HAND_SIZE
    twists = [column(goals.twist_for_holding(state, ground, each)) for each in (side, 1 - side)]
    following = Start(
        left,
        unsettled=not same_round and due != _DEPLOYING,
        cards=min(1.0, cards / HAND_SIZE) * bool(state.plan.tactics),
        twist=twists[1] * same_round,
    )
    bounties = ((unit.id, goals.twist_for_destroying(state, unit)) for unit in state.on_table())
    barred = (bool(ask(state, stats.UNCONTROLLABLE, site.place)) for site in ground.sites)
    fighting = state.phase is Phase.COMBAT and state.step not in ("active", "opponent")
    return Turn(
        board,
        scoring,
        size_of(state),
        max(1, state.round),
        due,
        twists[0],
        following,
        lead_of(state, side, scoring),
        bounties=tuple(pair for pair in bounties if pair[1]),
        uncontrollable=tuple(at for at, bar in enumerate(barred) if bar),
        foe_fights_first=fighting and bool(state.cursor % 2),
        opener=None if state.plan.matched_play else state.attacker,
    )


def lead_of(state: State, side: int, scoring: Scoring) -> float:
    return scoring.scale * (state.sides[side].vp - state.sides[1 - side].vp)


def figures_in(state: State, like: tuple[Figures, Figures] | None) -> tuple[Figures, Figures]:
    """Those for this turn, and for the next."""
    lasts = {Span.BATTLE, Span.UNTIL_YOUR_TURN, Span.NEXT_TURN}
    if state.active == state.first:
        lasts.add(Span.ROUND)
    now = Figures(state, like and like[0])
    if all(source.span in lasts for source in state.lasting):
        return now, now
    afterwards = state.copy()
    afterwards.end_effects(lambda source: source.span not in lasts)
    return now, Figures(afterwards, like[1] if like else now)


def position_in(
    state: State, side: int, figures: tuple[Figures, Figures], hands: Hands = ((), ())
) -> Position:
    """One future, in which it is that side's turn."""
    board, second = board_of(state), side == state.first and bool(due_in(state) & WHOLE_TURN)
    own = _force(state, board, side, figures, _next_hand(state, board, side, hands, False))
    theirs = _next_hand(state, board, 1 - side, hands, second and state.step != "twist")
    foe = _force(state, board, 1 - side, figures, theirs)
    engaged = engagements(state)

    def gap(unit: Unit, enemy: Unit) -> float:
        if not (unit.on_table and enemy.on_table):
            return float(FAR)
        inches = geometry.gap(unit.shape, enemy.shape)
        return inches if inches > CLEAR or enemy.id in engaged.get(unit.id, ()) else CLEAR

    def holders(control: dict[str, int]) -> Array:
        sides = (control.get(site.place.key) for site in board.ground.sites)
        return column(0 if each is None else 1 if each == side else -1 for each in sides)

    units, enemies = ([state.units[id_] for id_ in force.now.ids] for force in (own, foe))
    gaps = np.array([[[gap(unit, enemy)] for enemy in enemies] for unit in units], np.float32)
    deck, hand = board.decks[side], (*hands[side], *goals.attempts(state, side))
    cards = column([deck.number[card.key] for card in hand] or [deck.blank], int)
    return Position(own, foe, gaps, holders(state.control), holders(state.control_at_start), cards)


def _next_hand(state: State, board: Board, side: int, hands: Hands, dealt: bool) -> Array:
    """As `Force.cards`. The hand for its next turn may have been `dealt` already."""
    deck, public = board.decks[side], state.sides[side]
    known = [card.key for card in hands[side]]
    gone = {*known, *public.discarded, *public.scored, *public.aside}
    unseen = [deck.number[key] for key in state.plan.tactic if key not in gone]
    shares = np.zeros((deck.blank + 1, 1), np.float32)
    shares[unseen] = max(0, public.hand_size - len(known) if dealt else 1) / max(1, len(unseen))
    shares[[deck.number[key] for key in known]] = dealt
    normalised: Array = shares / max(1, shares.sum())
    return normalised


def _force(
    state: State, board: Board, side: int, figures: tuple[Figures, Figures], cards: Array
) -> Force:
    now, later = (each.sides[side] for each in figures)
    units = [state.units[id_] for id_ in now.ids]
    models, damage = np.array([(len(u.alive), u.damage) for u in units], np.float32).T[..., None]
    standing = column((unit.on_table for unit in units), bool)
    footing, inside = zip(*(_standing(board, unit) for unit in units), strict=True)
    flags = np.array([_flags(state, unit) for unit in units], bool).T[..., None].copy()
    waiting, may_move, may_shoot, may_charge, charged, fought, fallen = flags
    force = Force(
        side,
        now,
        later,
        at=column((complex(*unit.shape.centre) for unit in units), np.complex64),
        radius=now.radius,
        health=np.maximum(models * now.health - damage, 1) * standing,
        footing=np.array(footing, np.float32)[..., None],
        inside=np.array(inside, bool)[..., None],
        waiting=waiting,
        may_move=may_move,
        may_shoot=may_shoot,
        may_charge=may_charge,
        retreated=np.zeros_like(waiting),
        charged=charged,
        picked=np.zeros_like(waiting),
        fought=fought,
        fallen=fallen,
        cards=cards,
        dice=np.zeros((0, 0, 1), np.float32),
    )
    force.close_ranks()
    return force


def _flags(state: State, unit: Unit) -> tuple[bool, ...]:
    returns = can_return(state, unit)
    if state.phase is Phase.DEPLOYMENT:
        return returns, unit.status is Status.UNDEPLOYED, True, True, False, False, False
    if max(unit.did.values(), default=-1) < state.turn_began:
        return returns, True, True, True, False, False, False
    moved = state.phase is Phase.MOVEMENT and state.did(unit, kw.CORE, Span.PHASE)
    return (
        returns,
        not (moved or state.did(unit, SET_UP)),
        *(
            not state.did(unit, keyword) and not is_hurried(state, unit, keyword)
            for keyword in (kw.SHOOT, kw.CHARGE)
        ),
        state.did(unit, CHARGED),
        state.did(unit, kw.FIGHT, Span.PHASE if state.phase is Phase.COMBAT else Span.TURN),
        state.did(unit, Status.DESTROYED),
    )


def _standing(board: Board, unit: Unit) -> tuple[list[int], list[bool]]:
    """How many of its models are at each site, and whether it is in each region."""
    ground, shape = board.ground, unit.shape
    known = shape.measured.get((ground, unit.side))
    if known is None:
        footing = dict(ground.footing(shape)) if shape.bodies else {}
        inside = [
            bool(shape.bodies)
            and (all if region.wholly else any)(
                region.shortfall(body.x, body.y, body.long if region.wholly else body.short) <= 0
                for body in shape.bodies
            )
            for region in ground.regions[unit.side]
        ]
        models = [footing.get(at, 0) for at in range(len(ground.sites))]
        known = remember(shape.measured, (ground, unit.side), (models, inside))
    return cast(tuple[list[int], list[bool]], known)

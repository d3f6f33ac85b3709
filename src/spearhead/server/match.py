"""A stored battle being played: every change is on the disk before anyone hears of it."""

import secrets
from collections.abc import Collection, Sequence

from spearhead import records
from spearhead.engine.decisions import ASK, PASS, Choice, ChoiceError, Decision, Topic
from spearhead.engine.events import CardsMoved, Scored, TwistDrawn
from spearhead.game import Game
from spearhead.rules import scoring
from spearhead.server.advice.questions import Adviser
from spearhead.server.refusals import ForbiddenError, RefusedError, StaleError
from spearhead.server.store import Listing, Standing, Step, Store
from spearhead.server.store.battles import Checkpoint

_REVEALING = (CardsMoved, Scored, TwistDrawn)


class Match:
    """`decision_id` names the pending decision, and is never used again once that has gone."""

    def __init__(self, store: Store, listing: Listing) -> None:
        self.store, self.listing = store, listing
        self._load()

    def _load(self, upto: int | None = None) -> None:
        steps, checkpoint = self.store.history(self.listing.id, upto)
        self.game, self.note = _restored(steps, checkpoint)
        if self.note:  # It resumed from an earlier point, so the stored steps no longer lead here.
            steps, checkpoint = [first_step(self.game)], records.checkpoint(self.game)
            self.store.restart(self.listing.id, steps[0], checkpoint)
        self.steps, self.checkpoint = steps, checkpoint
        self._stored = _lengths(self.game)
        self._moved_on()

    def _moved_on(self) -> None:
        # Random rather than counted, as a count would tell how often the other side was asked.
        self.decision_id = secrets.token_urlsafe(9)
        self.adviser = Adviser(self.game)

    @property
    def computer_to_play(self) -> bool:
        decision = self.game.decision
        return decision is not None and self._is_computer(decision.player)

    def pending(self, players: Collection[int], decision_id: str | None) -> Decision:
        """The pending decision, if it is that one and one of these players must make it."""
        decision = self.game.decision
        if not players:
            raise ForbiddenError("A spectator cannot play.")
        if decision is None or decision_id != self.decision_id:
            raise StaleError("That decision is no longer the one being asked.")
        if decision.player not in players:
            raise ForbiddenError("That decision is another player's.")
        return decision

    def answer(self, decision: Decision, choice: Choice, automatic: bool = False) -> None:
        deliberate = not automatic and decision.only() is ASK
        try:
            self.game.apply(choice)
            self._store(self._step(decision.player, deliberate, choice == PASS))
        except ChoiceError:
            raise
        except Exception:
            self._load()  # The game in memory may be ahead of the disk, or half changed.
            raise
        self._moved_on()

    def _step(self, player: int, deliberate: bool, passed: bool) -> Step:
        game, (logged, chosen, rolled) = self.game, self._stored
        events, rolls = game.log[logged:], list(game.rolls[rolled:])
        shows_cards = game.decision is not None and game.decision.topic is Topic.CARD
        reveals = bool(rolls) or shows_cards or any(isinstance(e, _REVEALING) for e in events)
        told = [records.event_json(event) for event in events]
        return Step(player, reveals, deliberate, passed, told, list(game.choices[chosen:]), rolls)

    def _store(self, step: Step) -> None:
        checkpoint, standing = records.checkpoint(self.game), standing_of(self.game)
        final = step.reveals and not self.listing.terms.practice
        self.store.append(self.listing.id, len(self.steps), step, checkpoint, standing, final)
        self.steps.append(step)
        self.checkpoint, self._stored = checkpoint, _lengths(self.game)

    def undo(self, players: Collection[int]) -> None:
        number = self.undo_point(players)
        if number is None:
            raise RefusedError(
                "There is nothing that you can undo. A choice stands once a die is rolled, "
                "something hidden is shown or another person has acted."
            )
        try:
            self._load(number)
            self.store.rewind(self.listing.id, number, standing_of(self.game))
        except Exception:
            self._load()
            raise

    def undo_point(self, players: Collection[int]) -> int | None:
        """The step before these players' last deliberate one, if they may go back to it."""
        for number in range(len(self.steps) - 1, 0, -1):
            step = self.steps[number]
            if not self.listing.terms.practice and self._stands(step, players):
                return None
            if step.player in players and step.deliberate:
                return number - 1
        return None

    def _stands(self, step: Step, players: Collection[int]) -> bool:
        if step.reveals or step.player is None:
            return True
        return not (step.player in players or step.passed or self._is_computer(step.player))

    def _is_computer(self, player: int) -> bool:
        return self.listing.seats[player].kind == "computer"


def first_step(game: Game) -> Step:
    events = [records.event_json(event) for event in game.log]
    return Step(None, True, False, False, events, list(game.choices), list(game.rolls))


def standing_of(game: Game) -> Standing:
    state, result = game.state, game.result
    verdict = result._asdict() if result else None
    return Standing(state.round, state.phase.value, scoring.points(state), verdict)


def _restored(steps: Sequence[Step], checkpoint: Checkpoint) -> records.Loaded:
    return records.restore(
        checkpoint,
        [event for step in steps for event in step.events],
        [choice for step in steps for choice in step.choices],
        [roll for step in steps for roll in step.rolls],
    )


def _lengths(game: Game) -> tuple[int, int, int]:
    return len(game.log), len(game.choices), len(game.rolls)

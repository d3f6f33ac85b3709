"""A stored battle being played: every change is on the disk before anyone hears of it."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from spearhead import records
from spearhead.engine.decisions import ASK, PASS, Choice, ChoiceError, Decision, Topic
from spearhead.engine.events import CardsMoved, Ended, Scored, TwistDrawn
from spearhead.game import Game
from spearhead.rules import scoring
from spearhead.server.advice.questions import Adviser
from spearhead.server.refusals import ForbiddenError, RefusedError, StaleError
from spearhead.server.store import Checkpoint, Listing, Position, Standing, Step, Store, Verdict
from spearhead.server.store.rows import new_battle_id

_REVEALING = (CardsMoved, Scored, TwistDrawn, Ended)
_SUPERSEDED = "This is a battle as it stood before a rule changed. It can be watched or exported."


class Match:
    """`decision_id` names the pending decision, and is never used again once that has gone.

    Loading writes nothing. While there is a `note`, the rules have changed, and nothing is played
    until a player has agreed to `go_on`. If it is `rewound`, the steps no longer lead to `game`.
    """

    def __init__(self, store: Store, listing: Listing) -> None:
        if listing.terms.superseded:
            raise RefusedError(_SUPERSEDED)
        self.store, self.listing = store, listing
        self._load()

    def _load(self) -> None:
        steps, checkpoint, _, revision = self.store.history(self.listing.id)
        self.game, note, self.rewound = kept(steps, checkpoint).resumed()
        self.note = note if self.game.decision or self.rewound else None
        self.steps, self.checkpoint, self._revision = steps, checkpoint, revision
        self._moved_on()

    def _moved_on(self) -> None:
        # Random rather than counted, as a count would tell how often the other side was asked.
        self.decision_id = secrets.token_urlsafe(9)
        self.adviser = Adviser(self.game)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        except ChoiceError:
            raise
        except Exception:
            self._load()  # The game in memory may be ahead of the disk, or half changed.
            raise
        self._revision += 1
        self._moved_on()

    def _position(self) -> Position:
        self.checkpoint, last = records.checkpoint(self.game), len(self.steps) - 1
        standing = standing_of(self.game)
        return Position(self.listing.id, self._revision, last, self.checkpoint, standing)

    @property
    def decision(self) -> Decision | None:
        return None if self.note else self.game.decision

    @property
    def computer_to_play(self) -> bool:
        return self.decision is not None and self._is_computer(self.decision.player)

    def pending(self, players: Collection[int], decision_id: str | None) -> Decision:
        """The pending decision, if it is that one and one of these players must make it."""
        decision = self.decision
        if not players:
            raise ForbiddenError("A spectator cannot play.")
        if decision is None or decision_id != self.decision_id:
            raise StaleError("That decision is no longer the one being asked.")
        if decision.player not in players:
            raise ForbiddenError("That decision is another player's.")
        return decision

    def answer(self, decision: Decision, choice: Choice, automatic: bool = False) -> None:
        game, player = self.game, decision.player
        # On one device, where an undo stops must not tell whether there was a card to play.
        deliberate = not automatic and (decision.only() is ASK or self.listing.shares_a_device)
        logged, chosen, rolled = len(game.log), len(game.choices), len(game.rolls)
        with self._changing():
            game.apply(choice)
            self._pass_unwatched_pauses()
            events, rolls = game.log[logged:], list(game.rolls[rolled:])
            shows_cards = game.decision is not None and game.decision.topic is Topic.CARD
            reveals = bool(rolls) or shows_cards or any(isinstance(e, _REVEALING) for e in events)
            told, choices = list(map(records.event_json, events)), list(game.choices[chosen:])
            step = Step(player, reveals, deliberate, choice == PASS, told, choices, rolls)
            self.steps.append(step)
            final = self._is_settled or (reveals and not self.listing.terms.practice)
            self.store.append(self._position(), step, final)

    def _pass_unwatched_pauses(self) -> None:
        """A pause that only veils a hand is not needed where no person is on the other side."""
        while (decision := self.game.decision) and (choice := decision.only()) is not ASK:
            if self.listing.faces_a_person(decision.player):
                return
            self.game.apply(choice)

    @property
    def _is_settled(self) -> bool:
        """The end unlocks every secret, so only a practice battle in one room can go back."""
        free = self.listing.terms.practice and not self.listing.by_link
        return self.game.result is not None and not free

    def go_on(self) -> None:
        """Play on under today's rules. Steps that they would not repeat are kept apart."""
        if not self.note:
            raise StaleError("The battle has already been resumed.")
        with self._changing():
            if self.rewound:
                self.steps = [first_step(records.Kept.of(self.game))]
                stored = self.store.listing(self.listing.id)
                terms = replace(stored.terms, superseded=True)
                keeper = replace(stored, id=new_battle_id(), terms=terms)
                self.store.restart(self._position(), self.steps[0], keeper)
            else:
                self.store.rewind(self._position())
            self.note, self.rewound = None, False

    def undo(self, players: Collection[int]) -> None:
        number = self.undo_point(players)
        if number is None:
            raise RefusedError(
                "There is nothing that you can undo. A choice stands once a die is rolled, "
                "something hidden is shown or another person has acted."
            )
        steps, checkpoint, nearest, _ = self.store.history(self.listing.id, number)
        game, _, rewound = kept(steps[: nearest + 1], checkpoint).resumed()
        since, log = kept(steps[nearest + 1 :], checkpoint), kept(steps, checkpoint).log
        if rewound or not records.plays_on_alike(game, since.choices, since.rolls, log):
            raise RefusedError("That cannot be undone, as a rule has changed since it was played.")
        with self._changing():
            self.game, self.steps = game, steps
            self.store.rewind(self._position())

    def undo_point(self, players: Collection[int]) -> int | None:
        """The step before these players' last deliberate one, if they may go back to it."""
        if self.note or self._is_settled:
            return None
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


def first_step(so_far: records.Kept) -> Step:
    events, choices = list(map(records.event_json, so_far.log)), list(so_far.choices)
    return Step(None, True, False, False, events, choices, list(so_far.rolls), so_far.origin)


def standing_of(game: Game) -> Standing:
    state, result = game.state, game.result
    verdict = Verdict(*result) if result else None
    return Standing(state.round, state.phase.value, scoring.points(state), verdict)


def kept(steps: Sequence[Step], checkpoint: Checkpoint) -> records.Kept:
    return records.Kept(
        checkpoint,
        records.read_events(event for step in steps for event in step.events),
        [choice for step in steps for choice in step.choices],
        [roll for step in steps for roll in step.rolls],
        steps[0].origin if steps else None,
    )

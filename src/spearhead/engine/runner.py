"""Drives the rules from one decision to the next, and copies a battle at any of them.

Generators cannot be copied. So a copy is the battle as it stood at the last top-level decision,
with the journal of choices and rolls since then played again.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from spearhead.dice import OutOfScriptError, Scripted, Stream
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.decisions import ASK, Choice, Decision
from spearhead.engine.events import Event

Rules = Callable[[Battle], Procedure[None]]


class Bookmark(NamedTuple):
    """A snapshot, which is never played on, and the journal since. `choices` has every answer."""

    snapshot: Battle
    choices: tuple[Choice, ...]
    rolls: tuple[int, ...]


class Runner:
    """It plays nothing until its decision is asked for, so an unused copy costs little.

    One that is `pausing` stops between any two abilities, even where there is nothing to decide.
    """

    pausing = False

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle = rules, battle
        self._procedure = rules(battle)
        self._started = False
        self._decision: Decision | None = None
        self._snapshot: Battle | None = None
        self._choices: list[Choice] = []
        self._rolls_before = 0

    @classmethod
    def resume(
        cls, rules: Rules, mark: Bookmark, dice: Stream, log: list[Event] | None = None
    ) -> Runner:
        """Play the journal again. Given a `log` to add to, it judges each choice afresh."""
        script = Scripted(mark.rolls)
        runner = cls(rules, mark.snapshot.fork(script))
        runner._snapshot, runner._started = mark.snapshot, True
        runner.battle.log = log
        decision = runner._send(None)
        for choice in mark.choices:
            if log is not None and decision is not None:
                choice = decision.accept(choice)
            runner._choices.append(choice)
            decision = runner._send(choice)
        if script.left:
            raise OutOfScriptError(f"{len(script.left)} of the journal's rolls were not made.")
        runner.battle.dice = dice
        runner._settle(decision)
        return runner

    @property
    def decision(self) -> Decision | None:
        """The pending decision, or None once the battle is over."""
        if not self._started:
            self._started = True
            self._take_snapshot()
            self._settle(self._send(None))
        return self._decision

    @property
    def settled(self) -> Battle:
        """The battle, played up to its pending decision."""
        _ = self.decision
        return self.battle

    def apply(self, choice: Choice) -> None:
        """Carry out a choice that the pending decision has accepted."""
        if self._decision is not None and self._decision.top_level:
            self._take_snapshot()
        self._choices.append(choice)
        self._settle(self._send(choice))

    def _send(self, choice: Choice) -> Decision | None:
        try:
            return self._procedure.send(choice)
        except StopIteration:
            return None

    def _settle(self, decision: Decision | None) -> None:
        while decision and not decision.veiled and (choice := decision.only()) is not ASK:
            if self.pausing and decision.top_level:
                break
            # A journal is exported in mid-battle, so it must not keep a shuffle's rolls for long.
            if decision.top_level and self._snapshot and self._snapshot.piles != self.battle.piles:
                self._take_snapshot()
            self._choices.append(choice)
            decision = self._send(choice)
        self._decision = decision

    def _take_snapshot(self) -> None:
        self._snapshot = self.battle.fork(self.battle.dice)
        self._choices = []
        self._rolls_before = len(self.battle.rolls)

    def keep_history(self, history: Battle) -> None:
        """Take over the log, rolls and counts of the battle that this one continues."""
        battle = self.battle
        self._rolls_before += len(history.rolls) - len(battle.rolls)
        battle.rolls, battle.uses = history.rolls.copy(), history.uses.copy()
        battle.log = None if history.log is None else history.log.copy()

    @property
    def between_abilities(self) -> bool:
        return not self._started or self._decision is None or self._decision.top_level

    def bookmark(self) -> Bookmark:
        if self.between_abilities:
            return Bookmark(self.battle.fork(self.battle.dice), (), ())
        assert self._snapshot is not None
        rolls = self.battle.rolls[self._rolls_before :]
        return Bookmark(self._snapshot, tuple(self._choices), tuple(rolls))

    def copy(self) -> Runner:
        """A copy with the same cards and dice to come, and no history."""
        dice = self.battle.dice.copy()
        if self.between_abilities:
            return Runner(self.rules, self.battle.fork(dice))
        return Runner.resume(self.rules, self.bookmark(), dice)

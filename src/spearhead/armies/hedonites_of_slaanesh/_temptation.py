"""Temptation dice, offered to an opponent whose roll has failed, and the depravity they earn."""

from collections.abc import Mapping
from dataclasses import dataclass

from spearhead.abilities import D3, D6, THAT, Gain, Mark, MortalDamage, Span, Step
from spearhead.abilities.marks import KeepsMarks
from spearhead.engine import terms
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.roll import Roll
from spearhead.engine.terms import Name, Term
from spearhead.engine.unit import Unit
from spearhead.rules import rolls
from spearhead.rules.choosing import choose

DEPRAVITY = Mark("Depravity")
TEMPTATION_DICE = Mark("Temptation Dice", span=Span.ROUND, words="Temptation Dice")
_TEMPTED = Mark("Tempted", most=1, span=Span.PHASE, internal=True)

_OFFER = Word("yes", "Offer a temptation dice", "You gain D6 Depravity or deal D3 mortal damage.")
_KEEP = Word("no", "Keep your temptation dice", "The roll stands.")
_ACCEPT = Word("accept", "Accept", "The roll becomes a 6, and your opponent gains D6 Depravity.")
_REFUSE = Word("refuse", "Refuse", "The unit takes D3 mortal damage.")


@dataclass(frozen=True)
class Tempt(KeepsMarks, Step):
    """Once a batch has been rolled: the offer, if any of it failed, and the opponent's answer."""

    needs_in_hand = (terms.DICE,)

    def binds(self) -> Mapping[Name, Term | None]:
        return {DEPRAVITY.binding: None}

    def keeps(self) -> tuple[Mark, ...]:
        return TEMPTATION_DICE, DEPRAVITY, _TEMPTED

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        roll, unit = use.roll, use.subject
        assert roll is not None
        assert unit is not None
        left = TEMPTATION_DICE.read(use)
        if not left or _TEMPTED.read(use, unit) or not roll.failures:
            return
        prompt = f"Tempt {unit.name} over a failed {roll.name.name} roll? ({left} left)"
        offer = yield from choose(
            use.player, Topic.DICE, prompt, (_OFFER, _KEEP), context=use, asker=self
        )
        if offer is _OFFER:
            TEMPTATION_DICE.write(battle, use, None, left - 1)
            _TEMPTED.write(battle, use, unit, 1)
            yield from self._answer(battle, use, roll, unit)

    def _answer(self, battle: Battle, use: Use, roll: Roll, unit: Unit) -> Procedure[None]:
        prompt = f"{use.held.name}: turn a failed {roll.name.name} roll of {unit.name} into a 6?"
        answer = yield from choose(
            roll.player, Topic.DICE, prompt, (_ACCEPT, _REFUSE), context=use, asker=self
        )
        if answer is _REFUSE:
            yield from MortalDamage(D3, THAT).run(battle, use)
            return
        die = min(roll.failures, key=roll.faces.__getitem__)
        roll.faces[die], roll.fixed[die] = 6, 0
        rolls.report(battle, roll, " (temptation accepted)")
        yield from Gain(DEPRAVITY, D6).run(battle, use)

    def describe(self) -> str:
        return (
            "if one failed, you can spend 1 of your Temptation Dice to tempt that unit, once a "
            "phase. If your opponent accepts, the roll becomes an unmodifiable 6 and you gain D6 "
            "Depravity points; if they refuse, deal D3 mortal damage to that unit"
        )

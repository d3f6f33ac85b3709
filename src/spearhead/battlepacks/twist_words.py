"""Words for twists: who makes the picks, and the marks that they leave."""

from typing import Any

from spearhead.abilities import (
    ALLIED,
    CONTROLLED,
    ENEMY,
    ENEMY_TERRITORY,
    EVERY_UNIT,
    FLIPPED,
    IS_DESTROYED,
    MELEE,
    OBJECTIVE,
    TARGET,
    As,
    Chooser,
    Fact,
    Gain,
    Mark,
    Option,
    Pick,
    Span,
    only_if,
    this_round,
    weapons_have,
)
from spearhead.abilities.flow import Block
from spearhead.abilities.selectors import Things
from spearhead.battlepacks.wording import Told, called, one_for_each, picked, sentences, silently
from spearhead.battlepacks.words import controlling_large_terrain
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.context import Context, Use
from spearhead.engine.language import Condition, Step
from spearhead.engine.state import MarkKey
from spearhead.rules.triggers import follow

PRIZED = Mark("prized", 1, Span.ROUND)
HUNTED = Mark("hunted", 1, Span.ROUND)


class Choosing(As):
    """`As`, told with `subject` as the one who picks. Friend and enemy are from their view."""

    def __init__(self, chooser: Chooser, subject: str, *steps: Step) -> None:
        super().__init__(chooser, *steps)
        self.subject = subject

    def describe(self) -> str:
        text = sentences(step.describe() for step in self.steps)
        verb, _, rest = text.partition(" ")
        if verb in ("pick", "place"):
            return f"{self.subject} {verb}s {rest}"
        return f"{self.subject} {text}" if verb == "can" else f"for {self.subject}, {text}"


def underdog(*steps: Step) -> Step:
    return Choosing(Chooser.UNDERDOG, "the underdog (if any)", *steps)


def favoured(*steps: Step) -> Step:
    return Choosing(
        Chooser.UNDERDOG_OR_ROLL_OFF, "the underdog (or else a roll-off's winner)", *steps
    )


def each_player(*steps: Step) -> Step:
    return Choosing(Chooser.EACH_PLAYER, "each player", *steps)


class Opponent(Block):
    """The steps, as if the ability were the other side's."""

    def __init__(self, *steps: Step) -> None:
        self.steps = steps

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        return follow(battle, self.steps, use.as_player(battle.state.overlord(1 - use.side)))

    def describe(self) -> str:
        return f"your opponent does this: {self.inner}"


def bears(mark: Mark) -> Condition:
    """Whatever is being tested has the mark, from either side."""

    def test(context: Context, it: Any) -> bool:
        keys = (MarkKey(side.team[0], mark.name, it.key) for side in context.state.sides)
        return any(key in context.state.marks for key in keys)

    return Fact(f"{{it}} is {mark.name}", test, mark.name)


def marking(things: Things, mark: Mark) -> Step:
    """Pick one of the things that has no such mark yet, and give it one."""
    unmarked = called(things.phrase("").strip(), things & ~bears(mark))
    return Told(f"pick {things.one()} to be {mark.name}", Pick(unmarked), Gain(mark, to=TARGET))


def an_objective(label: str) -> Step:
    """Pick an objective, and label it for the round so that the board shows which."""
    return Told("pick an objective", Pick(OBJECTIVE), Gain(Mark(label, 1, Span.ROUND), to=TARGET))


def two_prizes(things: Things) -> Step:
    text = f"the underdog picks 2 {things.phrase('').strip()}s to be {PRIZED.name}"
    picks = As(Chooser.UNDERDOG_TWICE_OR_EACH, marking(things, PRIZED))
    return Told(f"{text} (with no underdog, each player picks 1)", picks)


def to_one(units: Things, name: str, effect: Step) -> Option:
    """An option whose effect speaks of the unit picked as `AN_ALLY` or `AN_ENEMY`."""
    return Option(name, silently(Pick(units)), effect)


def arming(weapon_ability: str) -> Step:
    """The underdog gives the melee weapons of one of their units an ability."""
    armed = this_round(weapons_have(TARGET, weapon_ability, weapons=MELEE))
    return underdog(
        Pick(ALLIED), Told(f"its melee weapons have {weapon_ability} this round", armed)
    )


AN_ALLY, AN_ENEMY = picked("one allied unit"), picked("one enemy unit")

PRIZES_HELD = one_for_each(
    "prized objective that you control", OBJECTIVE & bears(PRIZED) & CONTROLLED
)
QUARRY_DESTROYED = one_for_each(
    "hunted enemy unit that was destroyed", EVERY_UNIT & ENEMY & bears(HUNTED) & IS_DESTROYED
)
OBJECTIVES_TAKEN = one_for_each(
    "objective that you took from your opponent this turn", OBJECTIVE & FLIPPED
)
ENEMY_RUIN_HELD = only_if(1, controlling_large_terrain(ENEMY_TERRITORY))

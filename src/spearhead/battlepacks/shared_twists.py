"""The parts of twists that several battlepacks repeat."""

from spearhead.abilities import (
    ALLIED, CONTROLLED, ENEMY, ENEMY_TERRITORY, EVERY_UNIT, FLIPPED, IS_DESTROYED, MELEE, OBJECTIVE,
    TARGET, As, Called, Chooser, Gain, Mark, Option, Pick, Span, Step, Things, Told, one_for_each,
    only_if, picked, silently, this_round, underdog, weapons_have,
)  # fmt: skip
from spearhead.battlepacks.shared_cards import controlling_large_terrain

PRIZED = Mark("prized", 1, Span.ROUND)
HUNTED = Mark("hunted", 1, Span.ROUND)


def marking(things: Things, mark: Mark) -> Step:
    """Pick one of the things that has no such mark yet, and give it one."""
    unmarked = Called(things.noun(), things & ~mark.marked_by_either)
    return Told(f"pick {things.one()} to be {mark.name}", Pick(unmarked), Gain(mark, to=TARGET))


def an_objective(label: str) -> Step:
    """Pick an objective, and label it for the round so that the board shows which."""
    return Told("pick an objective", Pick(OBJECTIVE), Gain(Mark(label, 1, Span.ROUND), to=TARGET))


def two_prizes(things: Things) -> Step:
    text = f"the underdog picks 2 {things.several()} to be {PRIZED.name}"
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
    "prized objective that you control", OBJECTIVE & PRIZED.marked_by_either & CONTROLLED
)
QUARRY_DESTROYED = one_for_each(
    "hunted enemy unit that was destroyed",
    EVERY_UNIT & ENEMY & HUNTED.marked_by_either & IS_DESTROYED,
)
OBJECTIVES_TAKEN = one_for_each(
    "objective that you took from your opponent this turn", OBJECTIVE & FLIPPED
)
ENEMY_RUIN_HELD = only_if(1, controlling_large_terrain(ENEMY_TERRITORY))

"""Which effects are the same one, and so do not add up (Core Rules 5.3 and 28.1).

An effect is known by its ability and its place within it. Two equal modifiers are two effects,
and one ability is the same ability on whichever warscroll or card, in whichever army, it stands.
"""

from functools import lru_cache

from spearhead.engine.ability import HeldAbility
from spearhead.engine.declarations import rules_of
from spearhead.engine.modifiers import NUMBERED, Rule, Source
from spearhead.engine.warscroll import slug


@lru_cache(maxsize=4096)
def _effects(held: HeldAbility) -> tuple[tuple[Rule, str], ...]:
    ability = slug(held.name) if held.of_army else f"{held.origin}/{slug(held.name)}"
    return tuple((rule, f"{ability}#{n}") for n, rule in enumerate(rules_of(held.ability)))


def place_of(source: Source) -> int:
    """Its place among the rules of its ability."""
    return [rule is source.rule for rule, _ in _effects(source.held)].index(True)


def identified(source: Source) -> Source:
    """The source with the id of its effect. A rule that its ability does not declare has none."""
    for rule, effect in _effects(source.held):
        if rule is source.rule:
            number = source.values.get(NUMBERED)
            return source._replace(effect=effect if number is None else f"{effect}#{number}")
    return source

"""The abilities that one player has in one battle, sorted for quick look-up."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from spearhead.engine import keywords as kw
from spearhead.engine.ability import Ability, HeldAbility
from spearhead.engine.clock import Phase
from spearhead.engine.terms import Term, walk


def _is_in_the_fight_order(ability: Ability) -> bool:
    """A Fight ability of another phase is used as any other of that phase is."""
    return kw.FIGHT in ability.keywords and all(t.phase is Phase.COMBAT for t in ability.timings)


@lru_cache(maxsize=4096)
def _watched_weapons(held: HeldAbility) -> list[str]:
    return [n for w in walk(held.ability) if isinstance(w, Term) for n in w.watched_weapons()]


class Repertoire:
    """Every command of the deck is here, in hand or not, so it holds no secret."""

    def __init__(self, abilities: Iterable[HeldAbility]) -> None:
        self.all = tuple(abilities)
        self.passives = tuple(held for held in self.all if held.ability.rules)
        declared = [held for held in self.all if isinstance(held.ability, Ability)]
        self.fight = tuple(held for held in declared if _is_in_the_fight_order(held.declared))
        self.deploy = tuple(held for held in declared if kw.DEPLOY in held.declared.keywords)
        self.deploy_terrain = tuple(h for h in declared if kw.DEPLOY_TERRAIN in h.declared.keywords)
        apart = (*self.fight, *self.deploy, *self.deploy_terrain)
        self._others = [held for held in declared if held not in apart]
        self._timed: dict[tuple[Phase, bool], tuple[HeldAbility, ...]] = {}
        self._reactions: dict[tuple[Ability, bool], tuple[HeldAbility, ...]] = {}

    @cached_property
    def watched_weapons(self) -> frozenset[str]:
        return frozenset(n for held in self.all if held.of_army for n in _watched_weapons(held))

    @cached_property
    def namesakes(self) -> dict[str, tuple[str, ...]]:
        """For an ability's key, the keys of that same ability on the army's other warscrolls."""
        printed = [held for held in self.all if held.of_unit]
        return {
            held.key: tuple(o.key for o in printed if o.name == held.name and o is not held)
            for held in printed
        }

    def timed(self, phase: Phase, own_turn: bool) -> tuple[HeldAbility, ...]:
        found = self._timed.get((phase, own_turn))
        if found is None:
            found = self._timed[phase, own_turn] = tuple(
                held
                for held in self._others
                if any(timing.covers(phase, own_turn) for timing in held.declared.timings)
            )
        return found

    def reactions(self, declared: Ability, own: bool) -> tuple[HeldAbility, ...]:
        found = self._reactions.get((declared, own))
        if found is None:
            found = self._reactions[declared, own] = tuple(
                held
                for held in self._others
                if (reaction := held.declared.reaction) and reaction.answers(declared.is_a, own)
            )
        return found

"""What a run plays: its pairings, and the seed and seats of each battle."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

from spearhead import battlepacks
from spearhead.analysis.seeds import battle_seed
from spearhead.analysis.simulation import Fixture, Preset
from spearhead.armies import find_army
from spearhead.engine.decisions import Topic
from spearhead.errors import BadInputError
from spearhead.game import Setup
from spearhead.shell import command_line

MOST_BATTLES = 1_000_000

# Whoever wins the roll-off attacks, so swapping seats under one seed swaps the roles.
_WINNER_ATTACKS: Preset = (None, Topic.ROLE, 0)


class Loadout(NamedTuple):
    """A regiment ability and an enhancement, each by its place in the army's list of them."""

    regiment_ability: int
    enhancement: int


class Pairing(NamedTuple):
    """Two armies' ids. Without a `loadout` for the first, its agent chooses."""

    armies: tuple[str, str]
    loadout: Loadout | None = None

    @property
    def options(self) -> tuple[str, str]:
        """The names of the loadout's regiment ability and enhancement, or blanks."""
        if self.loadout is None:
            return "", ""
        army, (ability, enhancement) = find_army(self.armies[0]), self.loadout
        return army.regiment_abilities[ability].name, army.enhancements[enhancement].name


@dataclass(frozen=True)
class Study:
    """Every pairing of `armies`; or, with `options`, each loadout of the first against the second.

    Its battles are numbered from 0, `games` to a pairing. The first of `agents` plays each
    pairing's first army.
    """

    armies: tuple[str, ...]
    games: int = 20
    seed: int = 0
    agents: tuple[str, ...] = ("greedy", "greedy")
    battlepack: str = battlepacks.DEFAULT
    modules: tuple[str, ...] = ()
    options: bool = False
    army_files: tuple[Path, ...] = ()

    def __post_init__(self) -> None:
        if self.options and len(self.armies) != 2:
            raise BadInputError("To rank an army's options, name that army and then its enemy.")
        if not self.options and len(set(self.armies)) < max(2, len(self.armies)):
            raise BadInputError("Name two or more different armies, each once, or none for all.")
        for army in map(find_army, self.armies):
            Setup((army, army), self.battlepack, self.modules)
        if not self.pairings:
            raise BadInputError(f"{find_army(self.armies[0]).name} has no options to rank.")
        if self.battles > MOST_BATTLES:
            raise BadInputError(f"That is {self.battles:,} battles; the limit is {MOST_BATTLES:,}.")

    @cached_property
    def pairings(self) -> list[Pairing]:
        if not self.options:
            return [Pairing(armies) for armies in combinations(self.armies, 2)]
        army = find_army(self.armies[0])
        choices = product(range(len(army.regiment_abilities)), range(len(army.enhancements)))
        return [Pairing((army.id, self.armies[1]), Loadout(*choice)) for choice in choices]

    @property
    def battles(self) -> int:
        return len(self.pairings) * self.games

    def pairing_of(self, battle: int) -> Pairing:
        return self.pairings[battle // self.games]

    def seat_of_first(self, battle: int) -> int:
        """The side that the pairing's first army plays."""
        return battle % self.games % 2

    def fixture(self, battle: int) -> Fixture:
        """A pairing's seeds depend on its armies alone, not on what else is in the run."""
        (armies, loadout), seat = self.pairing_of(battle), self.seat_of_first(battle)
        pairing_seed = battle_seed(self.seed, zlib.crc32(" ".join(sorted(armies)).encode()))
        presets = [_WINNER_ATTACKS]
        if loadout is not None:
            presets.append((seat, Topic.REGIMENT_ABILITY, loadout.regiment_ability))
            presets.append((seat, Topic.ENHANCEMENT, loadout.enhancement))
        return Fixture(
            armies[::-1] if seat else armies,
            self.agents[::-1] if seat else self.agents,
            battle_seed(pairing_seed, battle % self.games // 2),
            self.battlepack,
            self.modules,
            tuple(presets),
            self.army_files,
        )

    def command_for(self, battle: int) -> str:
        """The command that plays just this battle again."""
        return command_line(self._arguments(battle))

    def _arguments(self, battle: int) -> Iterator[str]:
        yield from ("spearhead", "matchups", *self.pairing_of(battle).armies)
        yield from ["--options"] * self.options
        yield from ("--games", str(self.games), "--seed", str(self.seed))
        yield from ("--agents", ",".join(self.agents), "--battlepack", self.battlepack)
        for flag, values in (("--module", self.modules), ("--army", self.army_files)):
            for value in values:
                yield from (flag, str(value))
        yield from ("--only", str(battle if self.options else battle % self.games))

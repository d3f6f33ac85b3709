"""Adds battles up. Every sum is of whole numbers, so the order in which they end plays no part."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import add

from spearhead.analysis.intervals import wilson
from spearhead.analysis.matchups.playing import Contribution, Contributions, Failed, Played
from spearhead.analysis.matchups.study import Pairing, Study
from spearhead.analysis.simulation import Forfeit


@dataclass
class Record:
    """One army's results. `forfeits` are among its `losses`. `units` has totals, not means."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    forfeits: int = 0
    vp: int = 0
    units: Contributions = field(default_factory=dict)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def lost(self) -> str:
        """The losses, as a table shows them."""
        return f"{self.losses} ({self.forfeits} forfeited)" if self.forfeits else str(self.losses)

    @property
    def score(self) -> float:
        """The share of battles won, with a draw as half a win."""
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    @property
    def mean_vp(self) -> float:
        return self.vp / max(1, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.score, self.games)

    def unit_means(self) -> dict[str, list[float]]:
        """Each warscroll's `Contribution` in an average battle, the most damaging first."""
        ranked = sorted(self.units.items(), key=lambda item: (-item[1].damage_dealt, item[0]))
        return {name: [total / self.games for total in totals] for name, totals in ranked}

    def count(self, battle: Played, side: int) -> None:
        self.wins += battle.winner == side
        self.losses += battle.winner == 1 - side
        self.draws += battle.winner is None
        self.forfeits += battle.forfeit is not None and battle.forfeit.side == side
        self.vp += battle.vp[side]
        for name, more in battle.units[side].items():
            self.units[name] = Contribution(*map(add, self.units.get(name, Contribution()), more))


class Tally:
    """A run's results so far. `pairings` has a record for each of the two armies.

    `unverified` is how many of the battles were kept before folders had fingerprints.
    """

    def __init__(self, study: Study, unverified: int = 0) -> None:
        self.study, self.unverified = study, unverified
        self.pairings = {pairing: (Record(), Record()) for pairing in study.pairings}
        self.armies = {army: Record() for army in study.armies}
        self.counted: set[int] = set()
        self.failures: dict[int, Failed] = {}
        self.forfeits: dict[int, Forfeit] = {}

    def add(self, number: int, battle: Played | Failed) -> None:
        """A battle that has been counted already is ignored."""
        if number in self.counted:
            return
        if isinstance(battle, Failed):
            self.failures[number] = battle
            return
        self.counted.add(number)
        if battle.forfeit:
            self.forfeits[number] = battle.forfeit
        pairing, seat = self.study.pairing_of(number), self.study.seat_of_first(number)
        for place, side in enumerate((seat, 1 - seat)):
            self.pairings[pairing][place].count(battle, side)
            self.armies[pairing.armies[place]].count(battle, side)

    def unplayed(self) -> list[int]:
        return [number for number in range(self.study.battles) if number not in self.counted]

    def standings(self) -> list[tuple[str, Record]]:
        """The armies, the best first."""
        return sorted(self.armies.items(), key=lambda item: -item[1].score)

    def results(self) -> list[tuple[Pairing, Record, Record]]:
        """The pairings in the order played; or, for a ranking of options, the best first."""
        found = [(pairing, *records) for pairing, records in self.pairings.items()]
        if self.study.options:
            found.sort(key=lambda result: (-result[1].score, result[2].vp - result[1].vp))
        return found

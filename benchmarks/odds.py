"""How long a unit-against-unit answer takes, from the units to the finished distributions.

Run `python benchmarks/odds.py [DUELS] [SEED]`. Each duel is between two units drawn from every
army, with one effect on each side where there is one. The times are CPU time, after start-up.
"""

import random
import statistics
import sys
import time
from dataclasses import replace

from spearhead.armies import all_armies
from spearhead.odds.duel import Combatant, Duel, Listed, duel_odds, effects_on_offer, units_of


def random_duel(rng: random.Random, units: list[Listed]) -> Duel:
    attacker, defender = (Combatant(unit) for unit in rng.choices(units, k=2))
    weapon = rng.choice([each for model in attacker.unit.entry.models for each in model.weapons])
    duel = Duel(attacker, defender, shooting=weapon.ranged)
    attacker, defender = (
        replace(side, effects=tuple(e.key for e in rng.sample(offer, min(1, len(offer)))))
        for side, offer in zip(duel.sides, effects_on_offer(duel), strict=True)
    )
    return replace(duel, attacker=attacker, defender=defender)


def main(duels: int = 1000, seed: int = 0) -> None:
    rng, units = random.Random(seed), [unit for army in all_armies() for unit in units_of(army)]
    times: dict[str, list[float]] = {}
    for _ in range(duels):
        duel = random_duel(rng, units)
        began = time.thread_time()
        kind = "sampled" if duel_odds(duel).to_json()["samples"] else "exact"
        times.setdefault(kind, []).append(1000 * (time.thread_time() - began))
    for kind, each in times.items():
        median, worst = statistics.median(each), max(each)
        print(f"{len(each)} {kind} answers: median {median:.1f} ms, slowest {worst:.1f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""A choice with the positions that it leads to, and how the best of several is found."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from spearhead.agents.search.outlook import Outcome, Outlook
from spearhead.engine.decisions import Choice


class Candidate(NamedTuple):
    """The `outcomes` are equally likely. `bonus` is worth that they do not show.

    `advice` tells a player what to do, and `fallback` says why if no chance changes by much.
    `otherwise` names it as the thing that another was better than.
    """

    choice: Choice
    advice: str
    outcomes: Sequence[Outcome]
    bonus: float = 0.0
    fallback: str = "The other choices leave you a little worse placed for the turns to come."
    otherwise: str = "with the next best choice"


class Verdict(NamedTuple):
    """The candidate that was picked, and the one to explain it against."""

    best: Candidate
    rival: Candidate | None = None


def worth(outlook: Outlook, candidate: Candidate) -> float:
    values: dict[int, float] = {}
    for outcome in candidate.outcomes:
        if id(outcome) not in values:
            values[id(outcome)] = outlook.value(outcome)
    return fmean(values[id(outcome)] for outcome in candidate.outcomes) + candidate.bonus


def best_of(outlook: Outlook, candidates: Iterable[Candidate]) -> Verdict | None:
    """They are taken for as long as there is time. The first is the one to do nothing, if any."""
    found: list[Candidate] = []
    worths: list[float] = []
    for candidate in candidates:
        found.append(candidate)
        if len(found) == 2:
            worths.append(worth(outlook, found[0]))
        if len(found) > 1:
            worths.append(worth(outlook, candidate))
            if outlook.effort.spent:
                break
    if not worths:
        return Verdict(found[0]) if found else None
    best, second, *_ = sorted(range(len(found)), key=lambda at: -worths[at])
    return Verdict(found[best], found[0 if best else second])

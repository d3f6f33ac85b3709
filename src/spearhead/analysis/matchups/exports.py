"""A run's results as JSON and as CSV."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence

from spearhead.analysis.matchups.playing import Contribution
from spearhead.analysis.matchups.study import Pairing
from spearhead.analysis.matchups.tally import Record, Tally
from spearhead.analysis.simulation import forfeited

_FORMULA_STARTS = ("=", "+", "-", "@")
_PLACES = 4


def caveat(tally: Tally) -> str:
    """Who played, and anything else that a reader of the figures must know."""
    first, second = tally.study.agents
    players = f"the computer agent {first}"
    if first != second:
        players = f"the computer agents {first} (each pairing's first army) and {second}"
    sentences = [f"Played by {players}. These are not human results."]
    forfeits = Counter(forfeit.agent for forfeit in tally.forfeits.values())
    sentences += [forfeited(*each, len(tally.counted)) for each in sorted(forfeits.items())]
    if tally.failures:
        sentences.append(
            f"A fault in a rule or a built-in agent ended {len(tally.failures):,} of the "
            "battles, and those are not counted."
        )
    if tally.unverified:
        sentences.append(
            f"An earlier release played {tally.unverified:,} of the {len(tally.counted):,} "
            "battles, with its own rules and with any bot as it was then. "
            "For today's figures, use a new folder."
        )
    return " ".join(sentences)


def to_json(tally: Tally) -> dict[str, object]:
    study = tally.study
    return {
        "agents": study.agents,
        "note": caveat(tally),
        "games": study.games,
        "seed": study.seed,
        "battlepack": study.battlepack,
        "modules": study.modules,
        "pairings": [_pairing(*result) for result in tally.results()],
        "standings": [_standing(*standing) for standing in tally.standings()],
        "failures": [
            {"command": study.command_for(number), "error": failure.error}
            for number, failure in sorted(tally.failures.items())
        ],
        "forfeits": [
            {"command": study.command_for(number), "agent": forfeit.agent, "error": forfeit.error}
            for number, forfeit in sorted(tally.forfeits.items())
        ],
        "unverified": tally.unverified,
    }


def _pairing(pairing: Pairing, first: Record, second: Record) -> dict[str, object]:
    ability, enhancement = pairing.options
    options = {"regiment_ability": ability, "enhancement": enhancement} if pairing.loadout else {}
    return {
        "armies": pairing.armies,
        **options,
        "wins": [first.wins, second.wins],
        "draws": first.draws,
        "forfeits": [first.forfeits, second.forfeits],
        "score": first.score,
        "interval": first.interval,
        "mean_vp": [first.mean_vp, second.mean_vp],
    }


def _standing(army: str, record: Record) -> dict[str, object]:
    return {
        "army": army,
        "wins": record.wins,
        "losses": record.losses,
        "draws": record.draws,
        "forfeits": record.forfeits,
        "score": record.score,
        "interval": record.interval,
        "units": [
            {"name": name, **dict(zip(Contribution._fields, means, strict=True))}
            for name, means in record.unit_means().items()
        ],
    }


def pairings_csv(tally: Tally) -> str:
    columns = ["army", "enemy", "regiment_ability", "enhancement", "agent", "enemy_agent"]
    columns += ["wins", "losses", "draws", "score", "low", "high", "mean_vp", "enemy_mean_vp"]
    columns += ["forfeits", "enemy_forfeits"]
    rows = (
        [
            *(*pairing.armies, *pairing.options, *tally.study.agents),
            *(ours.wins, ours.losses, ours.draws, ours.score, *ours.interval),
            *(ours.mean_vp, theirs.mean_vp, ours.forfeits, theirs.forfeits),
        ]
        for pairing, ours, theirs in tally.results()
    )
    return _csv(columns, rows)


def units_csv(tally: Tally) -> str:
    rows = (
        [army, name, *means]
        for army, record in tally.armies.items()
        for name, means in record.unit_means().items()
    )
    return _csv(["army", "unit", *Contribution._fields], rows)


def _csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """It starts with a byte order mark, without which spreadsheets misread UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([columns, *([*map(_cell, row)] for row in rows)])
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return round(value, _PLACES) if isinstance(value, float) else value

"""A run's results as one HTML page, which loads nothing and runs no script."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from spearhead.analysis.matchups.exports import caveat
from spearhead.analysis.matchups.playing import Contribution
from spearhead.analysis.matchups.tally import Record, Tally
from spearhead.armies import find_army
from spearhead.battlepacks import find_battleplan

_RESULT_COLUMNS = ("Won", "Lost", "Drawn", "Mean VP", "Score", "95% interval")
_UNIT_COLUMNS = [name.replace("_", " ").capitalize() for name in Contribution._fields]
_MOST_ROOMY = 12


class Html(str):
    """Text that is markup already. Any other text is escaped."""


def _tag(name: str, *content: object, **attributes: str) -> Html:
    inside = "".join(each if isinstance(each, Html) else escape(str(each)) for each in content)
    pairs = "".join(f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items())
    return Html(f"<{name}{pairs}>{inside}</{name}>")


def report(tally: Tally) -> str:
    study = tally.study
    title = "Matchups"
    if study.options:
        title = "{}: options against {}".format(*map(_name, study.armies))
    plan = find_battleplan(study.battlepack, study.modules)
    played = ", ".join([plan.name, *(plan.allowed_modules[module] for module in plan.modules)])
    head = _tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        _tag("title", title),
        _tag("style", Html((files(__package__) / "report.css").read_text(encoding="utf-8"))),
    )
    body = _tag(
        "body",
        _tag("h1", title),
        _tag("p", caveat(tally), class_="caveat"),
        _tag(
            "p",
            f"{len(tally.counted):,} of {study.battles:,} battles, {study.games:,} a pairing. ",
            f"{played}; seed {study.seed}. Each seed is played twice, with the roles swapped. ",
            "A score is the share of battles won, with a draw as half a win.",
        ),
        *_battles(tally, "Battles that a bot forfeited, and so lost", tally.forfeits),
        *_battles(tally, "Battles that failed, and are not counted", tally.failures),
        *(_options(tally) if study.options else _standings(tally)),
        _tag("h2", "Army by army"),
        _tag("p", "A unit's figures are for an average battle, and add up all units of that name."),
        *(_army(tally, *standing) for standing in tally.standings()),
        _tag("footer", "Made with spearhead, which is unofficial."),
    )
    return f"<!doctype html>\n{_tag('html', head, body, lang='en-GB')}\n"


def _name(army: str) -> str:
    return find_army(army).name


def _battles(tally: Tally, heading: str, numbers: Iterable[int]) -> list[Html]:
    """The commands that repeat them, folded away, as there may be thousands."""
    commands = [_tag("li", _tag("code", tally.study.command_for(n))) for n in sorted(numbers)]
    summary = _tag("summary", f"{heading}: {len(commands):,}")
    return [_tag("details", summary, _tag("ul", *commands))] if commands else []


def _standings(tally: Tally) -> list[Html]:
    armies = [army for army, _ in tally.standings()]
    grid = [[*map(_enemies(tally, army).get, armies)] for army in armies]
    names = [*map(_name, armies)]
    rows = ([_name(army), *_result(record)] for army, record in tally.standings())
    return [
        _tag("h2", "Heat map"),
        _tag("p", "The score, in per cent, of each row's army against each column's."),
        _heat_map(names, names, grid),
        _tag("h2", "Standings"),
        _table(["Army", *_RESULT_COLUMNS], rows),
    ]


def _enemies(tally: Tally, army: str) -> dict[str, Record]:
    """The army's record against each of the others."""
    return {
        pairing.armies[1 - place]: records[place]
        for pairing, records in tally.pairings.items()
        for place in (0, 1)
        if pairing.armies[place] == army
    }


def _options(tally: Tally) -> list[Html]:
    records = {pairing.options: ours for pairing, (ours, _) in tally.pairings.items()}
    abilities, enhancements = ([*dict.fromkeys(key[part] for key in records)] for part in (0, 1))
    grid = [[records[ability, each] for each in enhancements] for ability in abilities]
    rows = ([" and ".join(each.options), *_result(ours)] for each, ours, _ in tally.results())
    return [
        _tag("h2", "Heat map"),
        _tag("p", "The score, in per cent, of each regiment ability with each enhancement."),
        _heat_map(abilities, enhancements, grid),
        _tag("h2", "Ranking"),
        _table(["Options", *_RESULT_COLUMNS], rows),
    ]


def _army(tally: Tally, army: str, record: Record) -> Html:
    units = ([name, *(f"{m:.1f}" for m in means)] for name, means in record.unit_means().items())
    tables = [_table(["Unit", *_UNIT_COLUMNS], units)]
    if not tally.study.options:
        enemies = sorted(_enemies(tally, army).items(), key=lambda item: -item[1].score)
        rows = ([_name(enemy), *_result(against)] for enemy, against in enemies)
        tables.append(_table(["Against", *_RESULT_COLUMNS], rows))
    shown = {"open": ""} if len(tally.armies) <= _MOST_ROOMY else {}
    return _tag("details", _tag("summary", _name(army)), *tables, **shown)


def _result(record: Record) -> list[object]:
    low, high = record.interval
    bar = _tag("span", class_="bar", style=f"--low:{low:.1%};--high:{high:.1%}")
    score = f"{record.score:.0%}" if record.games else "-"
    interval = _tag("span", f"{low:.0%} to {high:.0%}", bar)
    return [record.wins, record.lost, record.draws, f"{record.mean_vp:.1f}", score, interval]


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    head = _tag("tr", *(_tag("th", column) for column in columns))
    body = (_tag("tr", _tag("th", name), *(_tag("td", c) for c in cells)) for name, *cells in rows)
    return _tag("div", _tag("table", _tag("thead", head), _tag("tbody", *body)), class_="figures")


def _heat_map(rows: list[str], columns: list[str], grid: Sequence[Sequence[Record | None]]) -> Html:
    head = _tag("tr", _tag("td"), *(_tag("th", _tag("span", column)) for column in columns))
    body = []
    for row, records in zip(rows, grid, strict=True):
        cells = (_heat(f"{row}, {c}", record) for c, record in zip(columns, records, strict=True))
        body.append(_tag("tr", _tag("th", row), *cells))
    size = "roomy" if len(columns) <= _MOST_ROOMY else "tight"
    table = _tag("table", _tag("thead", head), _tag("tbody", *body))
    return _tag("div", table, class_=f"heat {size}")


def _heat(label: str, record: Record | None) -> Html:
    """Blue for winning and orange for losing, which most colour-blind readers can tell apart."""
    if record is None or not record.games:
        return _tag("td")
    hue, lightness = 210 if record.score > 0.5 else 24, 97 - 70 * abs(record.score - 0.5)
    low, high = record.interval
    return _tag(
        "td",
        f"{100 * record.score:.0f}",
        style=f"background:hsl({hue} 80% {lightness:.0f}%)",
        title=f"{label}: {record.score:.0%} ({low:.0%} to {high:.0%})",
    )

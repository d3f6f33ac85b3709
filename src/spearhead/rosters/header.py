"""The top of a list: its faction, its season and its points."""

import re
from dataclasses import dataclass, replace

from spearhead.errors import BadInputError
from spearhead.rosters.bsdata.folder import DataFolder
from spearhead.rosters.lines import NUMBER, Line, read_line, read_number
from spearhead.rosters.lookup import CLOSE, exact, nearest, quoted
from spearhead.rosters.text import key

_POINTS = r"(?:pts?|points)\b"
# A title may end in a number, so a space does not group thousands unless the line starts there.
_OUT_OF = re.compile(
    rf"(^{NUMBER}|(?<![\d,.])(?:\d{{1,2}}[,.]\d{{3}}|\d{{1,5}})) ?/ ?({NUMBER}) ?{_POINTS}", re.I
)
_TOTAL_LINE = re.compile(rf"(?:total ?:? ?)?({NUMBER}) ?{_POINTS}", re.I)
_TOTAL_IN_TITLE = re.compile(rf"[(\[]({NUMBER}) ?{_POINTS}[)\]]", re.I)
_SEASON = re.compile(r"general'?s handbook \d{4} ?[-/] ?\d\d", re.I)


@dataclass(frozen=True, slots=True)
class Header:
    catalogue: str
    season: str | None  # as the list names it
    points: int | None
    limit: int | None
    title: list[Line]  # the free text above the faction
    body: list[Line]  # the lines left to read
    formation_line: int | None  # where builders put the battle formation


def read_header(lines: list[Line], data: DataFolder) -> Header:
    lines = [part for line in lines for part in _parts(line)]
    start, catalogue = _find_faction(lines, data.titles)
    title, body = lines[:start], lines[start + 1 :]
    armies = {each.partition(" - ")[2]: each for each in data.titles if each.startswith(catalogue)}
    for line in _top(body):
        if army := exact(line.name, armies):
            catalogue = armies[army]
            body.remove(line)
            break
    seasons = (found[0] for line in lines if (found := _SEASON.search(line.text)))
    points, limit = _totals(title, body)
    return Header(
        catalogue=catalogue,
        season=next(seasons, None),
        points=points,
        limit=limit,
        title=title,
        body=[line for line in body if not _is_header(line)],
        formation_line=body[0].number if body else None,
    )


def _parts(line: Line) -> list[Line]:
    """The official app puts the faction and the formation on one line, between bars."""
    if "|" not in line.text or line.is_small_print:
        return [line]
    parts = (read_line(line.number, part) for part in line.text.split("|"))
    return [replace(part, marked=line.marked) for part in parts if key(part.text)]


def _top(lines: list[Line]) -> list[Line]:
    """The lines above the first regiment."""
    return lines[: next((at for at, line in enumerate(lines) if line.heading), len(lines))]


def _find_faction(lines: list[Line], titles: list[str]) -> tuple[int, str]:
    """The last line at the top that names a faction, since a list's title may name one too."""
    top = _top(lines)
    armies = {title.partition(" - ")[2]: title for title in titles if " - " in title}
    for names in ({title: title for title in titles}, armies):
        catalogues = {key(name): title for name, title in names.items()}
        for at, line in reversed(list(enumerate(top))):
            if catalogue := catalogues.get(key(re.sub(r"(?i)^faction ?:", "", line.name))):
                return at, catalogue
    for line in top:
        if near := nearest(line.name, titles, CLOSE):
            raise BadInputError(
                f"Line {line.number}: the data has no faction called {quoted(line.name)}. "
                f"Did you mean '{near}'?"
            )
    raise BadInputError(
        "The list names no faction that the data holds. "
        "Put the faction on a line of its own, above the first regiment."
    )


def _totals(title: list[Line], body: list[Line]) -> tuple[int | None, int | None]:
    """The points that the list says it costs, and its points limit."""
    for line in reversed(title + body):
        if found := _OUT_OF.findall(line.text):
            return read_number(found[-1][0]), read_number(found[-1][1])
    totals = [_TOTAL_IN_TITLE.search(line.text) for line in title]
    totals += [_TOTAL_LINE.fullmatch(line.text) for line in title + body]
    return next((read_number(total[1]) for total in totals if total), None), None


def _is_header(line: Line) -> bool:
    patterns = (_OUT_OF.search, _TOTAL_LINE.fullmatch, _SEASON.fullmatch)
    return line.is_small_print or any(matches(line.text) for matches in patterns)

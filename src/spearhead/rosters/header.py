"""The top of a list: its faction, its season and its points."""

import re
from dataclasses import dataclass, replace
from itertools import product, takewhile

from spearhead.errors import BadInputError
from spearhead.names import CLOSE, nearest, quoted, same_name
from spearhead.rosters.bsdata.folder import DataFolder
from spearhead.rosters.lines import NUMBER, Line, read_line, read_number
from spearhead.rosters.roster import Finding, Rule
from spearhead.rosters.spellings import Reading, read_name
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
    last_line: int  # of the army itself; the builder's footer and the player's remarks follow
    findings: list[Finding]

    @property
    def name(self) -> str:
        """The title's first line that says more than the points and the season."""
        for line in self.title:
            text = "" if line.is_small_print else line.text
            for pattern in (_OUT_OF, _TOTAL_IN_TITLE, _SEASON):
                text = pattern.sub("", text)
            text = text.strip(" -\u2726")
            if key(text) and not _TOTAL_LINE.fullmatch(text):
                return text
        return ""


def read_header(lines: list[Line], data: DataFolder) -> Header:
    lines = [part for line in lines for part in _parts(line)]
    start, faction = _find_faction(lines, data)
    title, body = lines[:start], lines[start + 1 :]
    readings = [faction]
    if found := _find_army_of_renown(faction.name, _top(body), data):
        body.remove(found[0])
        readings.append(found[1])
    # A title may hold any words, so a season below it comes first.
    seasons = (season[0] for line in body + title if (season := _SEASON.search(line.text)))
    points, limit = _totals(title, body)
    return Header(
        catalogue=readings[-1].name,
        season=next(seasons, None),
        points=points,
        limit=limit,
        title=title,
        body=[line for line in body if not _is_header(line)],
        formation_line=body[0].number if body else None,
        last_line=next((line for line in reversed(body) if line.is_footer), lines[-1]).number,
        findings=[Finding(Rule.READING, each.note, warning=True) for each in readings if each.note],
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


def _find_faction(lines: list[Line], data: DataFolder) -> tuple[int, Reading]:
    """The last line at the top that names a faction, since a list's title may name one too."""
    top, titles = _top(lines), data.titles
    armies = {title.partition(" - ")[2]: title for title in titles if " - " in title}
    for guess, names in product((False, True), ({title: title for title in titles}, armies)):
        for at, line in reversed(list(enumerate(top))):
            name = re.sub(r"(?i)^faction ?:", "", line.name)
            if meant := read_name(name, names, data.corrections.names, guess):
                return at, replace(meant, name=names[meant.name])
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


def _find_army_of_renown(
    faction: str, top: list[Line], data: DataFolder
) -> tuple[Line, Reading] | None:
    titles = (title.partition(" - ") for title in data.titles)
    armies = [army for parent, _, army in titles if parent == faction and army]
    declared = any(key(line.text) == "armyofrenown" for line in top)
    # Listbot has no headings, so its top runs on through the units.
    for line in takewhile(lambda line: not line.points, top):
        meant = read_name(line.name, armies, data.corrections.names)
        # A battle formation may have the same name.
        if meant and (declared or not _is_formation(line.name, faction, top, data)):
            return line, replace(meant, name=f"{faction} - {meant.name}")
    return None


def _is_formation(name: str, faction: str, top: list[Line], data: DataFolder) -> bool:
    """Not every builder says "Army of Renown", but such an army's lores carry its name."""
    formations = (each.name for each in data.faction(faction).formations)
    own_lore = any(key(name) in key(line.text) and "lore" in key(line.text) for line in top)
    return same_name(name, formations) is not None and not own_lore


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

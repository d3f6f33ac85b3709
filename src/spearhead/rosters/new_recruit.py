"""New Recruit's roster files, written out as the text of a list, so that one reader serves all.

A .ros file is XML, a .rosz file is that XML zipped, and a .json file is the same tree in JSON.
"""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from spearhead.decoding import decode
from spearhead.errors import BadInputError
from spearhead.rosters.lines import MAX_FILE_BYTES, check_length
from spearhead.rosters.notes import AUXILIARY, LEADER, REGIMENT
from spearhead.rosters.text import tidy

MAX_NESTING = 60
MAX_PARTS = 100_000

_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE|!--|roster\b)")
_JSON = re.compile(r'\A\s*\{\s*"|\{\s{0,99}"roster"')
_CHAT_FENCE = re.compile(r"^```\w{0,9}\r?$", re.MULTILINE)
_PICKS = ("Battle Formation", "Spell Lore", "Prayer Lore", "Manifestation Lore")
_LONGEST_TITLE = 80

_Name = Annotated[
    str, BeforeValidator(lambda name: "" if name is None else name), AfterValidator(tidy)
]


class _Named(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: _Name = ""


class _Cost(_Named):
    value: float = Field(default=0, ge=-99_999, le=99_999)


class _Selection(_Named):
    type: str = "upgrade"
    number: int = Field(default=1, ge=0, le=200)
    costs: list[_Cost] = []
    categories: list[_Named] = []
    selections: list["_Selection"] = []

    @property
    def points(self) -> int:
        return _points(self.costs) + sum(part.points for part in self.selections)

    def has(self, category: str) -> bool:
        return any(each.name == category for each in self.categories)


class _Force(_Named):
    catalogue: _Name = Field(default="", alias="catalogueName")
    costs: list[_Cost] = []
    selections: list[_Selection] = []
    forces: list["_Force"] = []


class _Roster(_Named):
    costs: list[_Cost] = []
    limits: list[_Cost] = Field(default=[], alias="costLimits")
    forces: list[_Force] = Field(min_length=1)


def list_text(source: str | bytes) -> str:
    """The text of a list, from that text, from a file of it, or from a roster file."""
    _check_size(source)
    if isinstance(source, bytes):
        source = decode(_unzipped(source) if source.startswith(b"PK\x03\x04") else source)
    text = _CHAT_FENCE.sub("", source.lstrip("\ufeff"))
    if _XML.match(text):
        text = _written(_from_xml(text.strip()))
    elif _JSON.search(text):
        text = _written(_from_json(text))
    check_length(text)
    return text


def _check_size(source: str | bytes) -> None:
    if len(source) > MAX_FILE_BYTES:
        raise BadInputError(f"The file is over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")


def _unzipped(raw: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            rosters = [
                each
                for each in archive.infolist()
                if each.filename.lower().endswith(".ros") and "__MACOSX" not in each.filename
            ]
            # Only these two methods unpack no more than is asked for.
            plain = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            content = None
            if len(rosters) == 1 and rosters[0].compress_type in plain:
                with archive.open(rosters[0]) as file:
                    content = file.read(MAX_FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise BadInputError("The zipped file is damaged or needs a password.") from None
    if content is None:
        raise BadInputError(
            "That is no .rosz roster, which is an ordinary ZIP of one .ros file. "
            "If it is a document, paste its text."
        )
    _check_size(content)
    return content


def _from_xml(text: str) -> object:
    """The tree in the shape that the JSON has: <costs><cost/></costs> is a list of costs."""
    top: dict[str, Any] = {}
    path: list[Any] = [top]
    try:
        events = iterparse(io.StringIO(text), events=("start", "end"), forbid_dtd=True)
        for seen, (event, element) in enumerate(events):
            if event == "end":
                path.pop()
                continue
            parent, tag = path[-1], element.tag.rpartition("}")[2]
            if isinstance(parent, list):
                parent.append(part := dict(element.attrib))
                path.append(part)
            else:
                parent[tag] = dict(element.attrib) if parent is top else []
                path.append(parent[tag])
            _check_extent(len(path) - 1, seen // 2)
    except DefusedXmlException:
        raise BadInputError("The roster file declares a document type or entities.") from None
    except SyntaxError as error:
        raise BadInputError(f"The roster file is not valid XML: {error}.") from None
    return top.get("roster")


def _from_json(text: str) -> object:
    try:
        top = json.loads(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise BadInputError(f"The roster file is not valid JSON: {error}.") from None
    level, depth, parts = [top], 0, 0
    while level:
        _check_extent(depth, parts := parts + len(level))
        held = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for each in held for part in each if isinstance(part, dict | list)]
        depth += 1
    return top.get("roster")


def _check_extent(depth: int, parts: int) -> None:
    if depth > MAX_NESTING:
        raise _too_deep()
    if parts > MAX_PARTS:
        raise BadInputError(f"The roster file is over the limit of {MAX_PARTS:,} elements.")


def _too_deep() -> BadInputError:
    return BadInputError(f"The roster file is nested more than {MAX_NESTING} levels deep.")


def _written(tree: object) -> str:
    try:
        roster = _Roster.model_validate(tree)
    except ValidationError as error:
        fault = error.errors()[0]
        where = f" ({fault['loc'][-1]}: {fault['msg']})" if fault["loc"] else ""
        raise BadInputError(f"The file is no roster from New Recruit{where}.") from None
    text = ""
    for line in _roster_lines(roster):
        check_length(text := f"{text}{line}\n")
    return text


def _roster_lines(roster: _Roster) -> Iterator[str]:
    spent, limit = _points(roster.costs), _points(roster.limits)
    total = f"{spent}/{limit} pts" if limit > 0 else f"({spent} points)"
    yield f"{roster.name[:_LONGEST_TITLE]} {total}"
    yield ""
    yield roster.forces[0].catalogue
    army, *others = roster.forces
    yield army.name.lstrip("\u2726 ")
    for menu in army.selections:
        if menu.name in _PICKS:
            yield from (f"{menu.name} - {_priced(each)}" for each in menu.selections)
    for force in (*army.forces, *others):
        yield from _force_lines(force)
    # All else that the army itself holds is free reference text, such as its battle traits.
    rest = [each for each in army.selections if each.name not in _PICKS]
    terrain = [each for each in rest if each.has("FACTION TERRAIN")]
    strays = [each for each in rest if each not in terrain and (each.points or _is_unit(each))]
    for heading, units in (("Auxiliary Units", strays), ("Faction Terrain", terrain)):
        if units:
            yield from ("", heading)
            yield from (line for unit in units for line in _unit_lines(unit))


def _force_lines(force: _Force) -> Iterator[str]:
    units = sorted(force.selections, key=lambda unit: not unit.has(LEADER))
    yield ""
    if force.name in (REGIMENT, AUXILIARY, "Auxiliary Units"):
        yield REGIMENT if force.name == REGIMENT else "Auxiliary Units"
    else:
        price = _points(force.costs)
        yield f"Regiment of Renown - {force.name}" + (f" ({price})" if price else "")
    for unit in units:
        if unit.points or _is_unit(unit):
            yield from _unit_lines(unit)
    for inner in force.forces:
        yield from _force_lines(inner)


def _unit_lines(unit: _Selection) -> Iterator[str]:
    wargear: Counter[str] = Counter()
    for model in (each for each in unit.selections if each.type == "model"):
        # A weapon that both shoots and fights is there twice.
        wargear.update({item.name: item.number for item in model.selections if not _is_unit(item)})
    for _ in range(unit.number):
        yield f"{unit.name} ({unit.points // unit.number})" if unit.points else unit.name
        if not unit.has("FACTION TERRAIN") and not unit.has("MANIFESTATION"):
            yield from (f"\u2022 {each.name}" for each in unit.selections if not _is_unit(each))
            yield from (f"\u2022 {count}x {name}" for name, count in wargear.items() if count)


def _is_unit(selection: _Selection) -> bool:
    return selection.type in ("unit", "model")


def _priced(pick: _Selection) -> str:
    return f"{pick.name} ({pick.points})" if pick.points else pick.name


def _points(costs: list[_Cost]) -> int:
    return round(sum(cost.value for cost in costs if cost.name == "pts"))

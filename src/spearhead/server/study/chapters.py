"""Reads the reference's chapters, which are Markdown files in `book/`."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from markdown_it import MarkdownIt

from spearhead.engine.warscroll import slug

_BOOK = Path(__file__).parent / "book"
_MARKDOWN = MarkdownIt("js-default")
_NUMBER = r"\d+(?:\.\d+)+"
_HEADING = re.compile(rf"(?:({_NUMBER}) )?(.+)")
_CITATION = re.compile(r"\[([^\]]+)\](?!\()")
_TERM = re.compile(r"^- \*\*(.+?)\*\*: (.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Section:
    """`html` has no markup but Markdown's. A `card` is short, and is shown beside its fellows."""

    title: str
    html: str
    number: str = ""
    group: str = ""
    card: bool = False


@dataclass
class Chapter:
    id: str
    title: str
    html: str
    sections: list[Section] = field(default_factory=list)


def read_chapter(name: str) -> Chapter:
    """A `##` begins a section. In the glossary, each item of the list is one."""
    opening, *parts = re.split(r"^## ", (_BOOK / f"{name}.md").read_text("utf-8"), flags=re.M)
    heading, _, introduction = opening.partition("\n")
    title = heading.removeprefix("# ")
    chapter = Chapter(slug(title), title, rendered(_TERM.sub("", introduction), title))
    for term, meaning in _TERM.findall(introduction):
        chapter.sections.append(Section(term, rendered(meaning, title), card=True))
    for part in parts:
        heading, _, text = part.partition("\n")
        number, name = _HEADING.findall(heading)[0]
        chapter.sections.append(Section(name, rendered(text, title), number))
    return chapter


def rendered(text: str, chapter: str = "") -> str:
    """The text as HTML. `[Magic 4.0]` becomes a link, as does `[4.0]` within that chapter."""

    def link(citation: re.Match[str]) -> str:
        cited = f"{chapter} {citation[1]}" if re.fullmatch(_NUMBER, citation[1]) else citation[1]
        return f"{citation[0]}(?q={quote(cited)})"

    return str(_MARKDOWN.render(_CITATION.sub(link, text)))

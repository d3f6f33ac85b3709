"""The manual's examples run, and its links and paths lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from scripts import vocabulary
from spearhead import abilities, armies
from spearhead.cli.main import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["python.md", "adding-an-army.md"])
def test_the_python_examples_run(page):
    examples = blocks(page, "python")
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("page", ["commands.md", "adding-an-army.md"])
def test_the_command_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(armies, "_guests", {})
    for line in "".join(blocks(page, "sh")).splitlines():
        _, *arguments = (str(ROOT / a) if a.startswith("docs/") else a for a in shlex.split(line))
        assert run(arguments + ["--jobs", "1"] * ("simulate" in arguments)) == 0, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_rulebook_index_names_real_modules_and_tests():
    rows = re.findall(
        r"^\|[^|]+\|([^|]+)\|([^|]+)\|$", (ROOT / "docs/rulebook.md").read_text("utf-8"), re.M
    )
    paths = [
        ROOT / folder / name
        for row in rows
        for folder, cell in zip(("src/spearhead", "tests"), row, strict=True)
        for name in re.findall("`(.+?)`", cell)
    ]
    assert len(paths) > 60
    assert [path for path in paths if not path.exists()] == []


def test_the_vocabularys_reference_is_what_the_code_gives():
    page = vocabulary.PAGE.read_text("utf-8")
    assert page == vocabulary.page(), "run: python -m scripts.vocabulary"
    listed = dict(re.findall(r"^\| \**`([\w.]+)[^`]*`(\**)", page, re.M))
    assert set(abilities.__all__) - set(listed) == {"kw", "stats"}
    promised = {name for name, bold in listed.items() if bold}
    assert promised | {"kw", "stats"} == set(vocabulary.PROMISED)

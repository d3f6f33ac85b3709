"""A faulty army file is refused in words that name the field."""

import ast
import re
from pathlib import Path

import pytest

from spearhead import armies
from spearhead.armies.loading import load_army
from spearhead.errors import BadInputError

EXAMPLE = (Path(__file__).parents[2] / "docs/examples/marsh_wardens.py").read_text("utf-8")
ALL_WORDS = "from spearhead.abilities import *\n"
BY_HAND = EXAMPLE[EXAMPLE.index("OMENS = ") :]
# The manual's words that the example does not use.
MORE = """
Ability("Lure", you_declare(kw.CHARGE), by=FRIENDLY & wholly_within(12, GENERAL), effect=(
    Pick(FRIENDLY & ~HERO, 2, up_to=True), On(3, Heal(D3, TARGET), dice=D6),
    If(CHARGED, ReturnModels(Successes(6, 4), THIS)), Move(THIS, D6, beyond(6) & NOT_IN_COMBAT),
    Each(TARGET, SetUp(EACH, beyond(9, ENEMY))), May(UseAbility(kw.CHARGE, THIS)),
    OneOf(Option("Hide", Clear(OMENS, THIS))), Afterwards(Replace(THIS, beyond(6), MODELS(THIS))),
    until_your_turn(whenever(stats.MODEL_SLAIN, THIS, Gain(OMENS, 1), when=CHARGED)),
))"""
WIDER = BY_HAND.replace("(BOG_IRON,)", f"(BOG_IRON, {MORE})").replace(
    "unit(WARDENS, 5))",
    'unit(WARDENS, Models(4, weapons=("Darts",)), Models(1, base=40, name="Prime"), tokens={}))',
)


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    monkeypatch.setattr(armies, "_guests", {})

    def load(source):
        path = tmp_path / "army.py"
        path.write_text(ALL_WORDS + source, "utf-8")
        try:
            load_army(path)
        except BadInputError as error:
            return str(error).removeprefix(str(path))
        return None

    return load


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "    declare=Pick(ENEMY & visible_within(12)),\n",
            "",
            "Wisp Light: effect: On: MortalDamage: to: TARGET: nothing before it picks that.",
        ),
        (
            "4, 4, 1, D3",
            '4, 4, 1, "D3"',
            "Staff: damage: must be a whole number or dice such as D3, not 'D3' (write D3 without",
        ),
        ("MortalDamage(D3)", 'MortalDamage("D3")', "MortalDamage: amount: must be a whole number"),
        ("ward(THIS, 5)", 'ward(THIS, "5+")', "(write 5 without quotes)"),
        ("unit(WARDENS, 5), unit(WARDENS, 5)", "*[unit(WARDENS)] * 27", "units: at most 26 can be"),
        ("unit(WARDENS, 5),", "unit(WARDENS, 61),", "Wardens: models: a unit has from 1 to 60"),
        ("unit(WARDENS, 5),", "unit(WARDENS, Models(5, base=2)),", "Wardens: base: must be"),
        ("unit(WARDENS, 5),", "WARDENS,", "units: must be a tuple, each unit(...) or general(...)"),
        ("(WISP_LIGHT,)", "(WISP_LIGHT)", "(a tuple of one needs a comma)"),
        ("weapons=RANGED", "weapon=RANGED", "weapon: there is no such argument"),
        ("stats.HIT", '"hit"', "Reed Cloaks: rules: stat: must be a stat such as stats.HIT"),
        ("stats.ROUND_BEGAN", "stats.HIT", "moment: must be a moment such as"),
        ("Gain(OMENS)", 'Gain(Mark("omen"))', "Spend: nothing gives the mark 'omens'"),
        ("after_running(FRIENDLY", "after_running(THIS", "Sure-footed: rules: who: THIS: it needs"),
        ("MortalDamage(D3)", "Allocate", "not Allocate without its brackets"),
    ],
)
def test_the_message_names_the_field(refusal, old, new, message):
    assert old in BY_HAND
    assert message in refusal(BY_HAND.replace(old, new))


def test_a_wrong_type_in_any_documented_argument_is_refused_by_field(refusal):
    assert refusal(WIDER) is None
    tree = ast.parse(WIDER)
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    arguments = [a for call in calls for a in (*call.args, *(k.value for k in call.keywords))]
    lines, unclear = WIDER.splitlines(keepends=True), {}
    for node in arguments:
        before = "".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
        after = WIDER[len(before) + len(ast.get_source_segment(WIDER, node)) :]
        is_text = ast.unparse(node).startswith(("'", "kw."))
        for value in ("(None,)", "D3" if is_text else '"D3"', "None"):
            message = refusal(before + value + after)
            if not (re.search(r"\w: must be ", message) if message else value == "None"):
                unclear[ast.unparse(node), value] = message
    assert len(arguments) > 140
    assert unclear == {}

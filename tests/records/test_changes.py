"""A save outlives changes to the content that it used."""

import json
from dataclasses import dataclass

import pytest

from spearhead import armies, records
from spearhead.engine import events
from spearhead.records import renamed
from spearhead.records.content import SCORING
from spearhead.records.watching import positions
from tests.battles import when

UNITS = "units=(general(SEER), unit(WARDENS, 5), unit(WARDENS, 5))"
MIXED = "units=(general(SEER), unit(WARDENS, 5), unit(WARDENS, 3))"
STRIKE = "flag(TARGET, stats.STRIKE_FIRST)"
MOVE, RUN = "add(TARGET, stats.MOVE, 1)", "add(TARGET, stats.MOVE, 2, when=IN_COMBAT)"
EFFECTS = f"{STRIKE}, {MOVE}, {RUN}"
_saved = {}


@pytest.fixture
def changed(rewrite):
    """Gives the battle as saved, with effects and marks in force, and as it then resumes."""

    def load(*passages):
        return rewrite(UNITS, MIXED, STRIKE, EFFECTS, *passages)

    def foretold(game):
        names = [source.held.name for source in game.state.lasting]
        return "Foretold Strike" in names and game.decision.top_level and game.state.marks

    def change(*passages):
        army = load()
        if not _saved:
            _saved["text"] = json.dumps(records.to_record(when(foretold, army, "tyrants-bellow")))
        record = records.read_record(_saved["text"].encode())
        before = records.from_record(record).game
        load(*passages)
        after, note = records.from_record(record)
        assert after.log == before.log
        again = records.from_record(json.loads(json.dumps(records.to_record(after))))
        assert (again.note, units(again.game)) == (None, units(after))
        while again.game.decision and again.game.state.round == after.state.round:
            again.game.apply(again.game.decision.default())
        return before, after, note

    return change


def units(game):
    return [
        (unit.name, unit.warscroll.health, unit.alive, unit.general, unit.shape.bodies)
        for unit in game.state.units
    ]


def effects(game):
    own = (s for s in game.state.lasting if s.held.key.startswith("marsh-wardens"))
    return [(source.rule.hook, source.rule.value, source.picks) for source in own]


@pytest.mark.parametrize(
    "passages",
    [
        (MIXED, "units=(unit(WARDENS, 3), unit(WARDENS, 5), general(SEER))"),
        ("(READ_THE_MISTS, FORETOLD_STRIKE)", "(FORETOLD_STRIKE, READ_THE_MISTS)"),
        ('"Foretold Strike"', '"Foreseen Blow"'),
        ('"Bog Iron"', '"Marsh Iron"', '"Sure-footed"', '"Nimble"', "Reed Cloaks", "Rush Capes"),
        ('"omens"', '"portents"'),
    ],
)
def test_a_new_order_or_name_changes_nothing(changed, passages):
    before, after, note = changed(*passages)
    assert (note, units(after), effects(after)) == (None, units(before), effects(before))
    assert list(after.state.marks.values()) == list(before.state.marks.values())
    assert ("portents" in str(after.state.marks)) == ("portents" in str(passages))
    assert len(after.state.players[0].picked) == 2


def test_a_renamed_warscroll_is_the_same_unit_with_its_abilities(changed):
    before, after, note = changed('"Mire Seer"', '"Fen Seer"')
    assert (note, units(after)) == (
        "The name of Mire Seer changed from Mire Seer to Fen Seer.",
        units(before),
    )
    assert [each.name for each in after.state.units[0].warscroll.abilities] == ["Wisp Light"]


@pytest.mark.parametrize(
    ("new", "told"),
    [
        ("units=(general(SEER), unit(WARDENS, 3))", "A unit of Wardens has left its army"),
        ("units=(general(SEER),)", "A unit of Wardens has left its army"),
        ("units=(unit(WARDENS, 4), general(SEER), unit(WARDENS, 3))", "4 in the army now, and 5"),
        (MIXED.replace("(general", "(unit(SEER), general"), "has gained Mire Seer"),
    ],
)
def test_the_battle_keeps_its_own_units_and_says_how_the_army_differs(changed, new, told):
    before, after, note = changed(MIXED, new)
    assert told in note
    assert units(after) == units(before)


def test_new_figures_are_told_and_used(changed):
    _, after, note = changed("health=5", "health=6", '"Eel Spear", 2', '"Pike", 3')
    assert note == "The health of Mire Seer changed from 5 to 6. The weapons of Wardens changed."
    seer, wardens, *_ = after.state.units
    assert (seer.warscroll.health, wardens.roster[0].weapons[1].name) == (6, "Pike")


@pytest.mark.parametrize(
    ("new", "values", "ended"),
    [
        (f"{RUN}, {MOVE}, {STRIKE}", [True, 1, 2], False),
        (f"add(TARGET, stats.MOVE, 9), {EFFECTS}", [True, 1, 2], False),
        (f"{RUN}, {STRIKE}, {MOVE.replace('1', '3')}", [True, 3, 2], False),
        (f"{STRIKE}, {RUN}", [True, 2], True),
    ],
)
def test_an_effect_is_found_wherever_it_stands_in_its_ability(changed, new, values, ended):
    _, after, note = changed(EFFECTS, new)
    assert [value for _, value, _ in effects(after)] == values
    assert note == "Foretold Strike has changed." + " An effect of Foretold Strike ends." * ended


def test_abilities_that_are_gone_or_new_are_told(changed):
    fresh = 'Passive("Fleet", add(FRIENDLY, stats.MOVE, 1))'
    _, after, note = changed("FORETOLD_STRIKE),", f"{fresh}),", "(BOG_IRON,)", "()")
    for told in ("Fleet is new.", "Foretold Strike is gone.", "Bog Iron is gone."):
        assert told in note
    assert (effects(after), len(after.state.players[0].picked)) == ([], 1)


def test_an_ability_both_renamed_and_changed_is_followed_by_the_table(changed, monkeypatch):
    before, *_ = changed()
    monkeypatch.setitem(renamed.RENAMED, "marsh-wardens/foretold-strike", "marsh-wardens/foreseen")
    _, after, note = changed('"Foretold Strike"', '"Foreseen"', "OMENS, 2", "OMENS, 1")
    assert (note, effects(after)) == ("Foreseen has changed.", effects(before))


def test_watching_and_exporting_need_no_content(changed):
    game, *_ = changed()
    record = records.to_record(game)
    armies._guests.clear()
    kept = records.kept_in(records.read_record(json.dumps(record).encode()))
    assert kept.whole() == record
    assert len(kept.to_resume([0])["events"]) == len(game.log)
    assert list(positions(kept.log))


def test_a_renamed_event_keeps_its_wire_name(monkeypatch):
    stored = records.event_json(events.Noted("Hello."))
    monkeypatch.setattr(events.Event, "by_wire", dict(events.Event.by_wire))

    @dataclass(frozen=True)
    class Remarked(events.Noted, wire="Noted"):
        pass

    assert records.read_events([stored]) == [Remarked("Hello.")]
    assert records.event_json(Remarked("Hello.")) == stored


def test_a_removed_kind_of_event_is_still_watched_exported_and_resumed(monkeypatch):
    record = records.to_record(when(lambda game: game.state.round == 2))
    kinds = {wire: kind for wire, kind in events.Event.by_wire.items() if wire != "CardsMoved"}
    monkeypatch.setattr(events.Event, "by_wire", kinds)
    kept = records.kept_in(records.read_record(json.dumps(record).encode()))
    assert kept.whole() == record
    assert "draws" not in json.dumps(kept.to_watch([])["events"])
    assert kept.resumed().game.state.round == 2


def test_a_change_of_scoring_is_told():
    record = records.to_record(when(lambda game: game.state.round == 1))
    record["checkpoint"]["setup"]["content"]["abilities"][SCORING] = "as it was"
    assert records.from_record(record).note == "The Scoring has changed."

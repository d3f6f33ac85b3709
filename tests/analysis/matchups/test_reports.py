import csv
import io

from spearhead.analysis.matchups.exports import pairings_csv, units_csv
from spearhead.analysis.matchups.playing import Contribution, Played
from spearhead.analysis.matchups.report import report
from spearhead.analysis.matchups.study import Study
from spearhead.analysis.matchups.tally import Tally
from tests.table import SKAVEN, STORMCAST

AWKWARD = '=1+1,"<b>Éa</b>'


def tallied(**settings):
    tally = Tally(Study((STORMCAST, SKAVEN), games=4, **settings))
    for number, winner in enumerate((0, 1, 0, None)):
        units = ({AWKWARD: Contribution(damage_dealt=6)}, {})
        tally.add(number, Played(winner, (9, 9), units))
    return tally


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_the_csv_has_the_results_and_no_cell_that_a_spreadsheet_would_run():
    (row,) = rows(pairings_csv(tallied()))
    assert [row[key] for key in ("wins", "losses", "draws", "score")] == ["3", "0", "1", "0.875"]
    unit = rows(units_csv(tallied()))[0]
    assert (unit["unit"], unit["damage_dealt"]) == (f"'{AWKWARD}", "3.0")


def test_the_report_stands_alone_and_keeps_names_as_text():
    page = report(tallied())
    assert "computer agent greedy. These are not human results." in page
    assert 'title="Vigilant Brotherhood, Gnawfeast Clawpack: 88% (40% to 99%)"' in page
    assert "&lt;b&gt;Éa" in page
    assert not any(word in page for word in ("<b>", "<script", "<link", "src=", "url(", "http"))


def test_a_report_of_options_ranks_them_even_before_all_are_played():
    page = report(tallied(options=True))
    assert "4 of 32 battles" in page
    assert page.index("Where Needed and Hallowed Scrolls") < page.index("Glory and Null Pendant")

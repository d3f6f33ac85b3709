"""`spearhead matchups`: every pairing of some armies, or one army's options, ranked."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spearhead.cli import battles
from spearhead.cli.output import JsonFlag, print_json, print_note, print_table, print_text
from spearhead.errors import BadInputError, CutShortError

if TYPE_CHECKING:
    from spearhead.analysis.matchups.fingerprints import Fingerprints
    from spearhead.analysis.matchups.folder import Folder
    from spearhead.analysis.matchups.tally import Record, Tally

app = typer.Typer()

_RESULT_COLUMNS = ["Won", "Lost", "Drawn", "Score", "95% interval"]
_MOST_PAIRINGS_SHOWN = 28


@app.command()
def matchups(
    armies: Annotated[list[str] | None, typer.Argument(help="By default, all of them.")] = None,
    games: Annotated[
        int, typer.Option(min=1, max=battles.MOST_GAMES, help="Battles for each pairing.")
    ] = 20,
    options: Annotated[
        bool, typer.Option("--options", help="Rank the first army's options against the second.")
    ] = False,
    seed: battles.Seed = 0,
    agents: battles.Agents = "greedy,greedy",
    battlepack: battles.Battlepack = "fire-and-jade",
    modules: battles.Modules = None,
    jobs: battles.Jobs = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on.")
    ] = None,
    cluster_key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The key that a tls:// cluster shares.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder for the reports, and to resume.")
    ] = None,
    only: Annotated[int | None, typer.Option(min=0, help="Play just this battle.")] = None,
    army_files: battles.ArmyFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Play armies against each other, and tabulate the results. Exits 1 on any fault."""
    from spearhead.analysis.matchups import exports
    from spearhead.analysis.matchups.fingerprints import fingerprints
    from spearhead.analysis.matchups.folder import REPORT, Folder
    from spearhead.analysis.matchups.study import Study
    from spearhead.analysis.matchups.tally import Tally
    from spearhead.armies import army_ids, find_army
    from spearhead.battlepacks import find_battleplan

    files = tuple(path.resolve() for path in battles.load_armies(army_files))
    plan = find_battleplan(battlepack, tuple(modules or ()))
    found = [find_army(name) for name in armies or army_ids()]
    ids = tuple(a.id for a in found if armies or bool(a.composition) == plan.matched_play)
    players = battles.read_agents(agents, 2)
    study = Study(ids, games, seed, players, plan.id, plan.modules, options, files)
    if only is not None and only >= study.battles:
        raise BadInputError(f"This run has battles 0 to {study.battles - 1}, not {only}.")
    if cluster_key and not cluster:
        raise BadInputError("--cluster-key goes with --cluster.")
    code = fingerprints(players, files)
    folder = Folder(out, study, code) if out else None
    if folder and folder.notice:
        print_note(folder.notice)
    tally = Tally(study, folder.unverified if folder else 0)
    for number, battle in folder.finished() if folder else ():
        tally.add(number, battle)
    if tally.counted:
        print_note(f"Resuming: {len(tally.counted):,} of {study.battles:,} battles are played.")
    try:
        numbers = [number for number in tally.unplayed() if only in (None, number)]
        _play(tally, code, numbers, folder, jobs, cluster, cluster_key)
    finally:
        if folder:
            folder.write_reports(tally)
            print_note(f"The report is {folder.path / REPORT}.")
    if as_json:
        print_json(exports.to_json(tally))
    else:
        _show(tally)
        print_text(exports.caveat(tally))
    raise typer.Exit(1 if tally.failures or tally.forfeits else 0)


def _play(
    tally: Tally,
    code: Fingerprints,
    numbers: list[int],
    folder: Folder | None,
    jobs: int | None,
    cluster: str | None,
    key: Path | None,
) -> None:
    from spearhead.analysis.matchups import running
    from spearhead.analysis.matchups.playing import Failed

    study, done = tally.study, len(tally.counted)
    with ExitStack() as stack:
        if cluster is None:
            played = running.on_cores(study, code, numbers, battles.cores(jobs))
        else:
            client = stack.enter_context(running.connect(cluster, key))
            if not client.nthreads():
                print_note("The cluster has no workers yet. Waiting for one.")
            played = running.on_cluster(study, code, numbers, client)
        results = stack.enter_context(battles.playing(played, done + len(numbers), done))
        try:
            for number, battle in results:
                if isinstance(battle, Failed):
                    print_note(f"A battle failed.\n{battle.error}")
                    print_note(f"To repeat it: {study.command_for(number)}")
                else:
                    if battle.forfeit and len(tally.forfeits) < battles.MOST_FORFEITS_SHOWN:
                        print_note(f"{battle.forfeit}\nTo repeat it: {study.command_for(number)}")
                    if folder:
                        folder.keep(number, battle)
                tally.add(number, battle)
        except CutShortError as error:
            advice = " Run the same command to resume." * bool(folder)
            raise CutShortError(f"{error}{advice}") from None


def _show(tally: Tally) -> None:
    from spearhead.armies import find_army

    names, results = {army: find_army(army).name for army in tally.armies}, tally.results()
    if tally.study.options:
        print_text("{} against {}.".format(*(names[army] for army in tally.study.armies)))
        _table(["Regiment ability", "Enhancement"], [([*p.options], r) for p, r, _ in results])
        return
    if len(results) <= _MOST_PAIRINGS_SHOWN:
        _table(["Army", "Against"], [([names[a] for a in p.armies], r) for p, r, _ in results])
    if len(results) > 1:
        _table(["Army"], [([names[army]], record) for army, record in tally.standings()])


def _table(columns: list[str], records: list[tuple[list[str], Record]]) -> None:
    rows = [
        [
            *labels,
            r.wins,
            r.lost,
            r.draws,
            f"{r.score:.0%}",
            "{:.0%} to {:.0%}".format(*r.interval),
        ]
        for labels, r in records
        if r.games
    ]
    print_table([*columns, *_RESULT_COLUMNS], rows, right=_RESULT_COLUMNS)
    print_text()

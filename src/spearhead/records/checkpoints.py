"""All that resuming needs: the set-up, the latest snapshot, and the journal since."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from spearhead.armies import find_army
from spearhead.battlepacks import Overrides
from spearhead.dice import Seeded, Stream, Unpredictable
from spearhead.engine.decisions import Choice
from spearhead.engine.runner import Bookmark, Runner
from spearhead.game import Game, Setup
from spearhead.records import snapshots
from spearhead.records.events import read_events
from spearhead.records.reading import MISFITS, reading
from spearhead.records.snapshots import Saved, Snapshot
from spearhead.rosters.imported import ArmyProfile, build_army
from spearhead.rules import sequence

_REWOUND = (
    "A rule has changed since this battle was saved, so it resumes from the start of the ability "
    "that was being resolved."
)


class SavedSetup(Saved):
    """An army is its id or, if it was imported, its whole profile."""

    armies: Annotated[list[str | ArmyProfile], Field(max_length=4)]
    battlepack: str
    modules: Annotated[tuple[str, ...], Field(max_length=20)]
    discreet: bool
    board: dict[str, Any] | None = None

    @classmethod
    def of(cls, setup: Setup) -> "SavedSetup":
        return cls(
            armies=[
                ArmyProfile.model_validate(army.profile) if army.profile else army.id
                for army in setup.armies
            ],
            battlepack=setup.plan.id,
            modules=setup.plan.modules,
            discreet=setup.discreet,
            board=setup.board.to_json() if setup.board else None,
        )

    def load(self) -> Setup:
        armies = tuple(
            find_army(army) if isinstance(army, str) else build_army(army) for army in self.armies
        )
        board = None if self.board is None else Overrides.from_json(self.board)
        return Setup(armies, self.battlepack, self.modules, self.discreet, board)


class Checkpoint(Saved):
    """`dice` is where a seeded stream has got to; None means the operating system's dice."""

    setup: SavedSetup
    snapshot: Snapshot
    choices: list[Any]
    rolls: tuple[int, ...]
    dice: int | None


class Loaded(NamedTuple):
    """`note` tells the player if the battle could not resume exactly where it was."""

    game: Game
    note: str | None = None


def checkpoint(game: Game) -> dict[str, Any]:
    runner = game._runner
    dice, mark = runner.settled.dice, runner.bookmark()
    saved = Checkpoint(
        setup=SavedSetup.of(game.setup),
        snapshot=snapshots.save(mark.snapshot),
        choices=list(mark.choices),
        rolls=mark.rolls,
        dice=dice.position if isinstance(dice, Seeded) else None,
    )
    return saved.model_dump(mode="json")


def restore(
    data: object, events: Sequence[Any], choices: Sequence[Choice], rolls: Sequence[int]
) -> Loaded:
    """Resume from a checkpoint. The rest is the history, which is kept but not played."""
    log, note = read_events(events), None
    with reading("checkpoint"):
        saved = Checkpoint.model_validate(data)
        setup = saved.setup.load()
        snapshot = snapshots.load(saved.snapshot, setup)
        dice: Stream = Unpredictable() if saved.dice is None else Seeded(saved.dice)
        try:
            mark = Bookmark(snapshot, tuple(saved.choices), saved.rolls)
            runner = Runner.resume(sequence.play, mark, dice, checked=True)
        except MISFITS:
            runner = Runner(sequence.play, snapshot.fork(dice))
            log, note = log[: snapshot.logged], _REWOUND
        history = snapshot.fork(dice)
        history.log, history.rolls = log, list(rolls)
        runner.keep_history(history)
        _ = runner.decision  # A snapshot that cannot be played fails here, as a damaged file.
    return Loaded(Game._of(setup, runner, list(choices)), note)

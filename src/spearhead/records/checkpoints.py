"""All that resuming needs: the set-up, the latest snapshot, and the journal since."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from spearhead.armies import find_army
from spearhead.battlepacks import Overrides
from spearhead.dice import Seeded, Stream, Unpredictable
from spearhead.engine.decisions import Choice
from spearhead.engine.events import Event
from spearhead.engine.runner import Bookmark, Runner
from spearhead.game import Game, Setup
from spearhead.records import snapshots
from spearhead.records.differences import Difference, difference
from spearhead.records.reading import MISFITS, reading
from spearhead.records.snapshots import Count, Saved, Snapshot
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


class Unseen(Saved):
    """Each side's cards and each realm's twists that a checkpoint has blanks for, sorted."""

    cards: Annotated[list[list[str]], Field(min_length=2, max_length=2)]
    twists: dict[str, list[str]]


class Checkpoint(Saved):
    """`dice` is where a seeded stream has got to; None means the operating system's dice."""

    setup: SavedSetup
    snapshot: Snapshot
    choices: list[Any]
    rolls: tuple[int, ...]
    dice: int | None
    unseen: Unseen | None = None


class Origin(Saved):
    """Where the choices and rolls begin in a battle that was rewound or dealt afresh."""

    checkpoint: Checkpoint
    events: Count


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
    data: object,
    log: Sequence[Event] = (),
    choices: Sequence[Choice] = (),
    rolls: Sequence[int] = (),
    origin: dict[str, Any] | None = None,
) -> Loaded:
    """Resume from a checkpoint. The rest is the history, which is kept but not played."""
    with reading("checkpoint"):
        saved = Checkpoint.model_validate(data)
        dice: Stream = Unpredictable() if saved.dice is None else Seeded(saved.dice)
        game, note = resume(saved, log, choices, rolls or saved.rolls, dice)
        game._origin = origin
        return Loaded(_begun_here(game) if note else game, note)


def resume(
    saved: Checkpoint,
    log: Sequence[Event],
    choices: Sequence[Choice],
    rolls: Sequence[int],
    dice: Stream,
) -> Loaded:
    """The journal must lead to the events of the `log`. If not, the game is at the snapshot."""
    setup = saved.setup.load()
    snapshot = snapshots.load(saved.snapshot, setup)
    mark = Bookmark(snapshot, tuple(saved.choices), saved.rolls)
    replayed, unused, note = list(log[: snapshot.logged]), dice.copy(), None
    try:
        runner = Runner.resume(sequence.play, mark, dice, replayed)
    except MISFITS:
        note = _rewound(difference(log[: len(replayed)], replayed, snapshot.logged))
    else:
        if log and (found := difference(log, replayed, snapshot.logged)):
            note = _rewound(found)
    if note:
        runner, log = Runner(sequence.play, snapshot.fork(unused)), log[: snapshot.logged]
    history = snapshot.fork(dice)
    history.log, history.rolls = list(log), [] if note else list(rolls)
    runner.keep_history(history)
    _ = runner.decision  # A snapshot that cannot be played fails here, as a damaged file.
    return Loaded(Game._of(setup, runner, list(choices)), note)


def _begun_here(game: Game) -> Game:
    """Give up the choices and rolls so far, which no longer lead to this game."""
    here = checkpoint(game)
    history = game._runner.battle.fork(game._runner.battle.dice)
    history.log, history.rolls = list(game.log), here["rolls"]
    game._runner.keep_history(history)
    return Game._of(game.setup, game._runner, [], {"checkpoint": here, "events": len(game.log)})


def _rewound(found: Difference | None) -> str:
    pair = (found.then, found.now) if found else (None, None)
    was, becomes = (event and event.seen_by(None).text for event in pair)
    if not was or not becomes or was == becomes:
        return _REWOUND
    return f"{_REWOUND} The log had “{was}” Today's rules give “{becomes}”"

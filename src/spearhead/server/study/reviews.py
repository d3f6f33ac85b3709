"""A battle's review as the page shows it."""

from math import sqrt

from spearhead import records
from spearhead.analysis.review import Mistake, Moment, Review, Swing, review
from spearhead.engine.decisions import PASS
from spearhead.engine.state import State
from spearhead.rules import landscape, scoring
from spearhead.server.display import Json
from spearhead.server.study import outbound as out
from spearhead.server.study.telling import deed_in, story_of

_MISTAKES_A_SIDE = 3
_SWINGS = 5
_LEAST_SWING = 0.03


def review_json(record: Json) -> out.Findings:
    found = review(records.from_record(record).game)
    plays = found.plays
    sides = ([m for m in found.mistakes if m.play.side == side] for side in (0, 1))
    return {
        "complete": found.complete,
        "chances": [
            _point(plays[0].start, "The armies are ready to deploy."),
            *(_point(play.end, story_of(play)) for play in plays),
        ],
        "mistakes": [[_mistake(m) for m in own[:_MISTAKES_A_SIDE]] for own in sides],
        "luck": _luck(found),
    }


def _when(moment: Moment) -> out.When:
    state = moment.game.state
    return {"round": state.round, "phase": state.phase.value, "choices": moment.choices}


def _point(moment: Moment, text: str) -> out.Chance:
    vp = scoring.points(moment.game.state)
    return {**_when(moment), "chance": moment.chance, "vp": vp, "text": text}


def _mistake(mistake: Mistake) -> out.Mistake:
    play = mistake.play
    before = play.start.game.state
    return {
        **_when(play.start),
        "events": len(play.start.game.log),
        "cost": mistake.cost,
        "played": deed_in(play),
        "better": mistake.better.text + " Then carry on." * (play.answers[0].choice == PASS),
        "battlefield": _ground(before),
        "units": _standing(before),
        "as_played": _moved(before, play.end.game.state, play.side),
        "as_advised": _moved(before, mistake.better.state, play.side),
    }


def _ground(state: State) -> out.Ground:
    picture = landscape.picture(state.battlefield)
    return {
        "realm": picture.realm,
        "table": picture.table,
        "objectives": picture.objectives,
        "terrain": picture.terrain,
        "territories": picture.territories,
        "areas": picture.areas,
    }


def _standing(state: State) -> list[out.Standing]:
    return [
        {
            "key": unit.key,
            "name": unit.name,
            "side": unit.side,
            "bases": [[b.x, b.y, b.facing, b.long, b.short] for b in unit.shape.bodies],
        }
        for unit in state.pieces()
    ]


def _moved(before: State, after: State, side: int) -> list[out.Standing]:
    """The side's units that stand somewhere new."""
    taken = [base for unit in _standing(before) for base in unit["bases"]]
    own = (unit for unit in _standing(after) if unit["side"] == side)
    return [unit for unit in own if any(base not in taken for base in unit["bases"])]


def _luck(found: Review) -> out.Luck:
    swings = found.swings
    large = [swing for swing in swings if abs(swing.change) >= _LEAST_SWING]
    return {
        "total": sum(swing.change for swing in swings),
        "error": sqrt(sum(swing.variance for swing in swings)),
        "swings": [_swing(s) for s in sorted(large, key=lambda s: -abs(s.change))[:_SWINGS]],
        "rolls": [
            {
                name: {"dice": tally.dice, "passed": tally.passed, "expected": tally.expected}
                for name, tally in side.items()
            }
            for side in found.tallies
        ],
    }


def _swing(swing: Swing) -> out.Swing:
    return {**_when(swing.play.start), "change": swing.change, "text": story_of(swing.play)}

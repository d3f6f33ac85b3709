"""Reading an ability's timing, such as "Once Per Turn (Army), Any Combat Phase"."""

import re

from spearhead.abilities import THIS, Phase, Span, kw
from spearhead.engine.timing import Limit, Reaction, Timing, Whose

_OF_ROUND = (Phase.DEPLOYMENT, Phase.START_OF_ROUND, Phase.END_OF_ROUND)
_OF_TURN = (
    Phase.START_OF_TURN,
    Phase.HERO,
    Phase.MOVEMENT,
    Phase.SHOOTING,
    Phase.CHARGE,
    Phase.COMBAT,
    Phase.END_OF_TURN,
)
EVERY_PHASE = tuple(Timing(phase) for phase in (*_OF_ROUND, *_OF_TURN))

_TIMINGS = (
    *(Timing(phase) for phase in _OF_ROUND),
    *(Timing(phase, whose) for phase in _OF_TURN for whose in Whose),
    Timing(Phase.START_OF_ROUND, first_round=True),
)
_SPANS = {"phase": Span.PHASE, "turn": Span.TURN, "battle round": Span.ROUND, "battle": Span.BATTLE}
_LIMIT = re.compile(r"onc?e per (phase|turn|battle round|battle)( \(army)?")
_REACTION = re.compile(
    r"(You|Opponent) declared (?:the '(?P<name>[^']+)' \w+|an? (?P<keyword>\w+) ability|a command)"
    r"(?P<own> for this unit)?"
)
_DECLARED = (
    kw.ATTACK,
    kw.CHARGE,
    kw.FIGHT,
    kw.MOVE,
    kw.PRAYER,
    kw.RETREAT,
    kw.RUN,
    kw.SHOOT,
    kw.SPELL,
    kw.UNBIND,
    kw.COMMAND,
)


def limit_in(text: str) -> Limit | None:
    found = _LIMIT.search(text.lower())
    return Limit(_SPANS[found[1]], army=bool(found[2])) if found else None


def timing_in(text: str, of_unit: bool) -> Reaction | tuple[Timing, ...]:
    """Empty for a passive ability, and for a moment at which the engine offers nothing."""
    if found := _REACTION.search(text):
        keyword = found["keyword"] or kw.COMMAND
        by = THIS if found["own"] and of_unit else None
        whose = Whose.YOUR if found[1] == "You" else Whose.ENEMY
        return Reaction(whose, found["name"] or keyword, by) if keyword in _DECLARED else ()
    if "Reaction" in text:
        return ()
    return tuple(timing for timing in _TIMINGS if _plain(str(timing)) in _plain(text))


def _plain(text: str) -> str:
    return text.lower().replace(" the ", " ")

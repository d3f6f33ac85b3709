"""The twists of Aqshy and of Ghyran."""

from spearhead.abilities import (
    CONTROLLED,
    D3,
    ENEMY,
    ENEMY_TERRITORY,
    EVERY_UNIT,
    FLIPPED,
    FRIENDLY,
    HAS_WARD,
    IS_DESTROYED,
    MELEE,
    OBJECTIVE,
    TARGET,
    UNIT,
    As,
    Chooser,
    Deeds,
    Did,
    Every,
    Gain,
    Heal,
    If,
    Mark,
    MortalDamage,
    OneOf,
    Option,
    Pick,
    Span,
    add,
    at,
    contesting,
    count,
    flag,
    hit_only_on,
    inside,
    kw,
    multiply,
    only_if,
    stats,
    this_round,
    ward,
    weapons_have,
    wholly_inside,
)
from spearhead.battlepacks.words import LARGE_TERRAIN, THERE_IS_AN_UNDERDOG, ClearControl
from spearhead.engine.cards import Twist
from spearhead.engine.language import Selector, Step

BLOODMARKED = Mark("bloodmarked", 1, Span.ROUND, shared=True)
PRIZED = Mark("worth 1 VP", 1, Span.ROUND, shared=True)

_PRIZES_HELD = count(OBJECTIVE & PRIZED.marked & CONTROLLED)


def _favoured(*steps: Step) -> Step:
    return As(Chooser.UNDERDOG_OR_ROLL_OFF, *steps)


def _reclaim(name: str) -> Twist:
    prize = Pick(OBJECTIVE & ~PRIZED.marked), Gain(PRIZED, to=TARGET)
    return Twist(name, As(Chooser.UNDERDOG_TWICE_OR_EACH, *prize), each_turn=_PRIZES_HELD)


def _bloodmark(units: Selector) -> tuple[Step, Step]:
    return Pick(units), Gain(BLOODMARKED, to=TARGET)


AQSHY = (
    Twist(
        "Ring of Fire",
        _favoured(
            Pick(OBJECTIVE),
            ClearControl(),
            this_round(
                flag(TARGET, stats.UNCONTESTABLE),
                flag(TARGET, stats.UNCONTROLLABLE),
                at(stats.TURN_SCORED, MortalDamage(D3, UNIT & inside(TARGET))),
            ),
        ),
    ),
    Twist(
        "Let the Blood Flow",
        As(Chooser.UNDERDOG, Pick(FRIENDLY), this_round(add(TARGET, stats.HIT, 1, weapons=MELEE))),
        each_turn=Deeds(Did.DESTROYED, to=ENEMY),
    ),
    Twist(
        "Bloodmarked",
        If(
            THERE_IS_AN_UNDERDOG,
            As(Chooser.UNDERDOG, *_bloodmark(FRIENDLY), *_bloodmark(ENEMY)),
            otherwise=As(Chooser.EACH_PLAYER, *_bloodmark(ENEMY)),
        ),
        at_round_end=count(EVERY_UNIT & ENEMY & BLOODMARKED.marked & IS_DESTROYED),
    ),
    _reclaim("Reclaim Aqshy"),
    Twist(
        "Mount the Attack",
        As(
            Chooser.UNDERDOG,
            Pick(FRIENDLY),
            this_round(weapons_have(TARGET, kw.CHARGE_DAMAGE, weapons=MELEE)),
        ),
        each_turn=count(OBJECTIVE & FLIPPED),
    ),
    Twist(
        "Wreathed in Smoke",
        _favoured(
            Pick(OBJECTIVE), this_round(hit_only_on(UNIT, 6, against=UNIT & contesting(TARGET)))
        ),
    ),
)

GHYRAN = (
    _reclaim("Reclaim Ghyran"),
    Twist(
        "Alarielle's Blessing",
        _favoured(
            OneOf(
                Option(
                    "Shield of Thorns",
                    Pick(FRIENDLY),
                    If(
                        TARGET.is_(HAS_WARD),
                        this_round(add(TARGET, stats.WARD_ROLL, 1)),
                        otherwise=this_round(ward(TARGET, 6)),
                    ),
                ),
                Option("Rain of Jade", Pick(FRIENDLY, 3, up_to=True), Heal(D3)),
            )
        ),
    ),
    Twist(
        "Take the Land",
        As(
            Chooser.UNDERDOG,
            this_round(add(FRIENDLY, stats.WOUND, 1, against=ENEMY & contesting(LARGE_TERRAIN))),
        ),
        each_turn=only_if(1, Every(LARGE_TERRAIN & wholly_inside(ENEMY_TERRITORY), CONTROLLED)),
    ),
    Twist(
        "Grasping Vines",
        _favoured(
            Pick(ENEMY),
            this_round(multiply(TARGET, stats.MOVE, 0.5), add(TARGET, stats.CHARGE_DICE, -1)),
        ),
    ),
    Twist(
        "The Grandfather's Blessing",
        _favoured(
            OneOf(
                Option("Nurgle's Rot", Pick(ENEMY), this_round(add(TARGET, stats.SAVE, -1))),
                Option("Eroding Miasma", Pick(ENEMY), this_round(flag(TARGET, stats.NO_WARD))),
            )
        ),
    ),
    Twist(
        "Lifespring",
        _favoured(
            Pick(OBJECTIVE),
            Gain(PRIZED, to=TARGET),
            this_round(at(stats.TURN_SCORED, Heal(1, UNIT & contesting(TARGET)))),
        ),
        each_turn=_PRIZES_HELD,
    ),
)

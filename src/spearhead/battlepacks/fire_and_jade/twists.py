"""The twists of Aqshy and of Ghyran."""

from spearhead.abilities import (
    ALLIED, D3, ENEMY, HAS_WARD, IT, LARGE_TERRAIN, MELEE, OBJECTIVE, TARGET, THERE_IS_AN_UNDERDOG,
    UNIT, ClearControl, Heal, If, MortalDamage, OneOf, Option, Pick, Span, Tally, Told, Twist, add,
    at, contesting, each_player, favoured, flag, gets, has, hit_only_on, inside, kw, multiply,
    picked, silently, stats, this_round, underdog, ward,
)  # fmt: skip
from spearhead.battlepacks.shared_cards import ENEMIES_LOST
from spearhead.battlepacks.shared_twists import (
    AN_ENEMY, ENEMY_RUIN_HELD, HUNTED, OBJECTIVES_TAKEN, PRIZED, PRIZES_HELD, QUARRY_DESTROYED,
    an_objective, arming, marking, to_one, two_prizes,
)  # fmt: skip

_BURNING = Told(
    "nobody can contest or control it this round. After each turn is scored, each unit on it "
    "takes D3 mortal damage",
    ClearControl(TARGET),
    this_round(
        flag(TARGET, stats.UNCONTESTABLE),
        flag(TARGET, stats.UNCONTROLLABLE),
        at(stats.TURN_SCORED, MortalDamage(D3, UNIT & inside(TARGET))),
    ),
)
_BLOODMARKS = Told(
    "the underdog picks a unit of each side to be hunted (with no underdog, each player picks an "
    "enemy unit)",
    If(
        THERE_IS_AN_UNDERDOG,
        underdog(marking(ALLIED, HUNTED), marking(ENEMY, HUNTED)),
        otherwise=each_player(marking(ENEMY, HUNTED)),
    ),
)

_SHROUDED = Told(
    "this round, only unmodified 6s hit units that are contesting it",
    this_round(hit_only_on(UNIT, 6, against=UNIT & contesting(IT))),
)

AQSHY = (
    Twist("Ring of Fire", favoured(an_objective("burning"), _BURNING)),
    Twist(
        "Let the Blood Flow",
        underdog(Pick(ALLIED), gets(1, stats.HIT, Span.ROUND, weapons=MELEE)),
        each_turn=Tally("1 for each enemy unit destroyed this turn", ENEMIES_LOST),
    ),
    Twist("Bloodmarked", _BLOODMARKS, at_round_end=QUARRY_DESTROYED),
    Twist("Reclaim Aqshy", two_prizes(OBJECTIVE), each_turn=PRIZES_HELD),
    Twist(
        "Mount the Attack",
        arming(kw.CHARGE_DAMAGE),
        each_turn=OBJECTIVES_TAKEN,
    ),
    Twist(
        "Wreathed in Smoke",
        favoured(an_objective("in smoke"), _SHROUDED),
    ),
)

_SHIELD_OF_THORNS = Told(
    "one allied unit has Ward (6+) this round, or +1 to ward rolls if it has a ward",
    Pick(ALLIED),
    If(
        TARGET.is_(HAS_WARD),
        this_round(add(TARGET, stats.WARD_ROLL, 1)),
        otherwise=this_round(ward(TARGET, 6)),
    ),
)
_RAIN_OF_JADE = silently(Pick(ALLIED, 3, up_to=True)), Heal(D3, picked("up to 3 allied units"))
_ENTANGLED = Told(
    "this round, its Move is halved and it rolls one die fewer to charge",
    this_round(multiply(TARGET, stats.MOVE, 0.5), add(TARGET, stats.CHARGE_DICE, -1)),
)
_MENDING = Told(
    "after each turn this round is scored, Heal (1) each unit contesting it",
    this_round(at(stats.TURN_SCORED, Heal(1, UNIT & contesting(TARGET)))),
)

_STORMING = Told(
    "this round, the underdog has +1 to wound units that are contesting large terrain",
    underdog(this_round(add(ALLIED, stats.WOUND, 1, against=ENEMY & contesting(LARGE_TERRAIN)))),
)

GHYRAN = (
    Twist("Reclaim Ghyran", two_prizes(OBJECTIVE), each_turn=PRIZES_HELD),
    Twist(
        "Alarielle's Blessing",
        favoured(
            OneOf(
                Option("Shield of Thorns", _SHIELD_OF_THORNS),
                Option("Rain of Jade", *_RAIN_OF_JADE),
            )
        ),
    ),
    Twist(
        "Take the Land",
        _STORMING,
        each_turn=ENEMY_RUIN_HELD,
    ),
    Twist("Grasping Vines", favoured(Pick(ENEMY), _ENTANGLED)),
    Twist(
        "The Grandfather's Blessing",
        favoured(
            OneOf(
                to_one(ENEMY, "Nurgle's Rot", has(add(AN_ENEMY, stats.SAVE, -1), Span.ROUND)),
                to_one(ENEMY, "Eroding Miasma", has(flag(AN_ENEMY, stats.NO_WARD), Span.ROUND)),
            )
        ),
    ),
    Twist("Lifespring", favoured(marking(OBJECTIVE, PRIZED), _MENDING), each_turn=PRIZES_HELD),
)

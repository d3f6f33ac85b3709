"""The twists of Dolorum and of Ossia."""

from spearhead.abilities import (
    A_REPLACEMENT, ALLIED, CONTROLLED, D6, ENEMY, EVERY_UNIT, FRIENDLY_TERRITORY, IN_COMBAT,
    IS_DESTROYED, IT, OBJECTIVE, REPLACED, TARGET, TERRAIN, YOU, YOU_ARE_UNDERDOG, ClearControl,
    Every, OneOf, Pick, Quantity, Said, Span, Tally, Things, Told, Twist, add, after_retreating,
    after_running, being, contested_by, contesting, control_capped, count, favoured, flag, gets,
    has, ignores, kw, one_for_each, only_if, picked, stats, this_round, underdog, ward,
    wholly_inside,
)  # fmt: skip
from spearhead.battlepacks.sand_and_bone.mystical import PlaceIcon
from spearhead.battlepacks.sand_and_bone.tactics import HELD_ABROAD
from spearhead.battlepacks.shared_twists import (
    AN_ALLY, AN_ENEMY, OBJECTIVES_TAKEN, PRIZED, an_objective, arming, to_one, two_prizes,
)  # fmt: skip

_LOST = EVERY_UNIT & IS_DESTROYED
_MOURNING = Tally(
    "1 for each allied unit in combat, and 1 for an underdog who has lost more units "
    "than the enemy",
    count(ALLIED & IN_COMBAT)
    + only_if(1, YOU_ARE_UNDERDOG & (count(_LOST & ALLIED) > count(_LOST & ENEMY))),
)
_GRIEF = one_for_each(
    "of your starting units that has been destroyed or replaced",
    EVERY_UNIT & ALLIED & ~A_REPLACEMENT & (REPLACED | IS_DESTROYED),
)
_RESTLESS = Told(
    "this round, it can charge after running or retreating",
    this_round(after_running(IT, kw.CHARGE), after_retreating(IT, kw.CHARGE)),
)
_FORSAKEN = Told(
    "nobody can control it this round",
    ClearControl(TARGET),
    this_round(flag(IT, stats.UNCONTROLLABLE)),
)
_HAUNTED = Told(
    "this round, they count an extra unit contesting it, with a control score of 1",
    this_round(add(YOU, stats.EXTRA_CONTROL, 1, when=picked("that objective"))),
)

DOLORUM = (
    Twist("Savage Mourning", each_turn=_MOURNING),
    Twist("Survivor's Grief", favoured(Pick(ALLIED), _RESTLESS), each_turn=_GRIEF),
    Twist(
        "Banish Your Fears",
        arming(kw.ANTI_CHARGE),
        each_turn=OBJECTIVES_TAKEN,
    ),
    Twist("Overpowering Grief", favoured(an_objective("forsaken"), _FORSAKEN)),
    Twist("Haunted Locus", favoured(PlaceIcon())),
    Twist("Darkened Skies", favoured(an_objective("darkened"), _HAUNTED)),
)


def _both(vp: int, things: Things) -> Quantity:
    return only_if(
        vp,
        Said(
            "you control both that are prized", Every(things & PRIZED.marked_by_either, CONTROLLED)
        ),
    )


_AT_HOME = being("wholly in the picker's territory", wholly_inside(FRIENDLY_TERRITORY))
_SUPPLIED = ward(IT, 5, when=contesting(TERRAIN & PRIZED.marked_by_either))
_INVADED = one_for_each(
    "objective that you control, not wholly in your territory, with no enemy contesting it",
    HELD_ABROAD & ~contested_by(ENEMY),
)

OSSIA = (
    Twist("Disciplined Conquest", two_prizes(OBJECTIVE), each_turn=_both(2, OBJECTIVE)),
    Twist(
        "Invincible Redoubts",
        favoured(
            OneOf(
                to_one(
                    ALLIED,
                    "Precision Strike",
                    has(flag(AN_ALLY, stats.STRIKE_FIRST, when=_AT_HOME), Span.ROUND),
                ),
                to_one(
                    ENEMY,
                    "Dissent in the Ranks",
                    has(flag(AN_ENEMY, stats.STRIKE_LAST, when=_AT_HOME), Span.ROUND),
                ),
            )
        ),
    ),
    Twist(
        "Co-ordinated Bombardment",
        favoured(an_objective("bombarded"), this_round(add(ENEMY & contesting(IT), stats.HIT, -1))),
    ),
    Twist(
        "Secured Supply Lines",
        (two_prizes(TERRAIN), underdog(Pick(ALLIED), this_round(_SUPPLIED))),
        each_turn=_both(1, TERRAIN),
    ),
    Twist(
        "Will of the Necropolis",
        favoured(
            OneOf(
                to_one(
                    ALLIED,
                    "Adaptable Defence",
                    has(ignores(AN_ALLY, stats.SAVE, negative_only=False), Span.ROUND),
                ),
                to_one(ENEMY, "Broken Will", control_capped(AN_ENEMY, Span.ROUND)),
            )
        ),
    ),
    Twist(
        "Uncompromising Invasion",
        underdog(Pick(ALLIED), gets(D6, stats.CONTROL_SCORE, Span.ROUND)),
        each_turn=_INVADED,
    ),
)

"""The tactics' conditions and the commands that are printed in more than one battlepack."""

from spearhead.abilities import (
    A_GENERAL, ALLIED, ANY_COMBAT_PHASE, CONTROLLED, D3, D6, DECLARED_TARGET, ENEMY,
    ENEMY_CHARGE_PHASE, ENEMY_EDGE, ENEMY_MOVEMENT_PHASE, ENEMY_TERRITORY, EVERY_UNIT, FLIPPED,
    FOUGHT, FRIENDLY_TERRITORY, IS_DESTROYED, IT, LARGE_TERRAIN, NOT_IN_COMBAT, OBJECTIVE,
    REPLACEABLE_ALLY, SHORT_EDGE, TARGET, THIS, UNIT, YOUR_HERO_PHASE, Ability, Condition, Deeds,
    Did, Every, MortalDamage, Move, Pick, ReplaceWeakened, Said, Selector, Tactic, Told, UseAbility,
    beyond, called, can_use, contested_by, count, flag, kw, named, set_to, some, stats, this_phase,
    this_turn, whenever, wholly_inside, within,
)  # fmt: skip

ATTACKED = called("allied unit", ALLIED & DECLARED_TARGET, "that the attack targets")
ENEMIES_LOST = Deeds(Did.DESTROYED, to=ENEMY)
ALLIES_LOST = Deeds(Did.DESTROYED, to=ALLIED)


def controlling(objective: str) -> Condition:
    """In Doubles two objectives have the name, and it takes both."""
    held = Every(OBJECTIVE & named(objective), CONTROLLED)
    return Said(f"you control the {objective} objective", held)


def controlling_large_terrain(territory: Selector) -> Condition:
    """In Doubles a territory has two, and it takes both."""
    held = Every(LARGE_TERRAIN & wholly_inside(territory), CONTROLLED)
    return Said(f"you control the large terrain in {territory.one()}", held)


OUTLASTING = Said("the enemy lost more units than you this turn", ENEMIES_LOST > ALLIES_LOST)
RAIDING = some(ALLIED & wholly_inside(ENEMY_TERRITORY) & NOT_IN_COMBAT)
ON_BOTH_FLANKS = Every(SHORT_EDGE, within(3, ALLIED))
TAKEN_UNOPPOSED = Said(
    "you took an objective from your opponent this turn, and no unit contesting it fought",
    OBJECTIVE.is_(FLIPPED & ~contested_by(UNIT & FOUGHT)),
)
HOLDING_GROUND = controlling_large_terrain(FRIENDLY_TERRITORY)
BEHEADED = Said(
    "the enemy general is slain, and they or another enemy unit fell this turn",
    (EVERY_UNIT & ENEMY & A_GENERAL).is_(IS_DESTROYED) & (ENEMIES_LOST >= 1),
)
RAZING = ALLIED.is_(within(3, ENEMY_EDGE))
TWO_TAKEN = Said(
    "you took 2 objectives from your opponent this turn", count(OBJECTIVE & FLIPPED) >= 2
)

REDEPLOY = Ability(
    "Redeploy",
    ENEMY_MOVEMENT_PHASE,
    by=ALLIED,
    when=NOT_IN_COMBAT,
    effect=Move(THIS, D6, avoids_combat=True),
    keywords=(kw.MOVE, kw.RUN),
)
COUNTER_CHARGE = Ability(
    "Counter-charge",
    ENEMY_CHARGE_PHASE,
    declare=Pick(ALLIED & can_use(kw.CHARGE)),
    effect=UseAbility(kw.CHARGE, IT, must=True),
)
GRIND_THEM_TO_DUST = Ability(
    "Grind Them to Dust",
    ANY_COMBAT_PHASE,
    declare=Pick(ALLIED),
    effect=Told(
        "it can fight twice this phase. After its first fight, it takes D3 mortal damage and has "
        "Strike-last this turn",
        this_phase(
            set_to(TARGET, stats.FIGHTS, 2),
            whenever(
                stats.RESOLVED,
                TARGET,
                MortalDamage(D3),
                this_turn(flag(TARGET, stats.STRIKE_LAST)),
                about=kw.FIGHT,
                when=Said("it was its first fight", Deeds(Did.FOUGHT, by=TARGET).equals(1)),
            ),
        ),
    ),
)
CUT_OFF_THE_HEAD = Tactic("Cut Off the Head", BEHEADED, COUNTER_CHARGE)


def last_gasp(name: str) -> Ability:
    """One command, under the two names that it is printed with."""
    return Ability(
        name, YOUR_HERO_PHASE, declare=Pick(REPLACEABLE_ALLY), effect=ReplaceWeakened(4, beyond(6))
    )

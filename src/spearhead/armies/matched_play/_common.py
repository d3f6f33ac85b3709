"""Words that both armies use, and the Primal Energy manifestation lore, which both take whole."""

from spearhead.abilities import (
    ANY_CHARGE_PHASE, CHARGED, D6, END_OF_ANY_TURN, ENEMY, FRIENDLY, STARTING_MODELS, TARGET, THIS,
    VISIBLE, WIZARD, YOUR_MOVEMENT_PHASE, Ability, DamagePastWards, Entry, Half, Heal, Models,
    MortalDamage, Passive, Pick, PieceKind, Successes, Tally, Warscroll, beyond, kw, melee, ranged,
    stats, unit, whenever, wholly_within, within,
)  # fmt: skip
from spearhead.abilities.advanced.magic import as_spell
from spearhead.abilities.advanced.manifestations import summoning

HALF_STRENGTH = Tally("half as many (rounded up)", Half(STARTING_MODELS(TARGET)))


def commanded(warscroll: Warscroll, size: int, *command: str) -> Entry:
    """A unit of `size` models, the first of which are these command models."""
    return unit(warscroll, *(Models(1, name=name) for name in command), size - len(command))


_ENDLESS_SPELL = ("Manifestation", "Endless Spell")

BURNING_HEAD = Warscroll(
    "The Burning Head",
    kind=PieceKind.MANIFESTATION,
    move=8,
    health=6,
    save=6,
    control=0,
    ward=6,
    banishment=6,
    keywords=(*_ENDLESS_SPELL, kw.FLY),
    base=50,
    weapons=(
        ranged("Burning Breath", 10, D6, 4, 3, 2, 1, kw.SHOOT_IN_COMBAT, kw.anti(kw.WAR_MACHINE)),
        melee("Flaming Maw", 2 * D6, 4, 3, 2, 1, kw.anti(kw.WAR_MACHINE)),
    ),
    abilities=(
        Passive(
            "Burning Up", whenever(stats.RESOLVED, THIS, DamagePastWards(1, THIS), about=kw.SHOOT)
        ),
    ),
)
EMERALD_LIFESWARM = Warscroll(
    "Emerald Lifeswarm",
    kind=PieceKind.MANIFESTATION,
    move=8,
    health=5,
    save=6,
    control=0,
    ward=6,
    banishment=7,
    keywords=(*_ENDLESS_SPELL, kw.FLY),
    base=(64, 42),
    weapons=(melee("Swarming Bites", 2 * D6, 4, 4, 0, 1, kw.anti(kw.INFANTRY)),),
    abilities=(
        Ability("Restored Vigour", END_OF_ANY_TURN, effect=Heal(3, THIS)),
        Ability(
            "Bounteous Healing",
            YOUR_MOVEMENT_PHASE,
            declare=Pick(FRIENDLY & within(3)),
            effect=Heal(3),
        ),
    ),
)
GNASHING_JAWS = Warscroll(
    "Ravenak's Gnashing Jaws",
    kind=PieceKind.MANIFESTATION,
    move=3 * D6,
    health=10,
    save=6,
    control=0,
    ward=6,
    banishment=7,
    keywords=_ENDLESS_SPELL,
    base=(100, 70),
    weapons=(melee("Gnashing Jaws", 10, 4, 2, 1, 1, kw.CHARGE_DAMAGE),),
    abilities=(
        Ability(
            "Ravening Hunger",
            ANY_CHARGE_PHASE,
            when=CHARGED,
            declare=Pick(ENEMY & within(1)),
            effect=MortalDamage(Successes(10, 5)),
        ),
    ),
)

_NEAR_THE_CASTER = wholly_within(12) & VISIBLE & beyond(9)

PRIMAL_ENERGY = (
    as_spell(
        5, summoning(BURNING_HEAD.name, FRIENDLY & WIZARD, _NEAR_THE_CASTER, "Summon Burning Head")
    ),
    as_spell(6, summoning(EMERALD_LIFESWARM.name, FRIENDLY & WIZARD, _NEAR_THE_CASTER)),
    as_spell(7, summoning(GNASHING_JAWS.name, FRIENDLY & WIZARD, _NEAR_THE_CASTER)),
)
PRIMAL_MANIFESTATIONS = (unit(BURNING_HEAD), unit(EMERALD_LIFESWARM), unit(GNASHING_JAWS))

"""What both rosters use: command models, and the figures of Primal Energy's manifestations."""

from spearhead.abilities import D6, Entry, Models, PieceKind, Warscroll, kw, melee, ranged, unit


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
)

PRIMAL_MANIFESTATIONS = (unit(BURNING_HEAD), unit(EMERALD_LIFESWARM), unit(GNASHING_JAWS))

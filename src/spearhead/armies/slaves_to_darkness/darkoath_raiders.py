"""Darkoath Raiders (Slaves to Darkness)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ATTACKING_MODELS, FRIENDLY, IN_COMBAT, MELEE, ONCE_PER_TURN_ARMY, OTHER,
    RANGED, SLAIN_MODEL, TARGET, THAT_OTHER, THIS, UNIT, YOUR_CHARGE_PHASE, YOUR_HERO_PHASE,
    YOUR_MOVEMENT_PHASE, Ability, Afterwards, Army, DrawCard, Gain, Mark, May, ModelInCombat,
    Models, MortalDamage, On, Passive, Pick, PutUnderDeck, RevealCard, RevealedAs, Said,
    SetCardAside, Span, Successes, Warscroll, add, after_retreating, at, budgeted_rerolls, general,
    in_combat_range, includes, kw, may_reroll, melee, retreats_unharmed, set_to, stats, this_turn,
    unit, until_your_turn, ward, weapon, whenever, wholly_within,
)  # fmt: skip

VISIONS = Mark("Visions", span=Span.UNTIL_YOUR_TURN)


# Battle traits

OATHS_OF_DARKNESS = Ability(
    "Oaths of Darkness",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=RevealCard("Oath"),
    effect=this_turn(at(stats.TACTIC_SCORED, SetCardAside(), quiet=True, when=RevealedAs("Oath"))),
)

# Regiment abilities

RAGE_OF_ARKHAR = Ability(
    "Rage of Arkhar",
    ANY_COMBAT_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & IN_COMBAT),
    effect=this_turn(
        add(TARGET, stats.ATTACKS, 1, weapons=MELEE), add(TARGET, stats.REND, 1, weapons=MELEE)
    ),
)
FEARLESS_INVADERS = Ability(
    "Fearless Invaders",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & IN_COMBAT),
    effect=this_turn(retreats_unharmed(TARGET), after_retreating(TARGET, kw.CHARGE)),
)

# Enhancements

BLOODTHIRSTY_BLADE = Passive(
    "Bloodthirsty Blade", set_to(THIS, stats.REND, 2, weapons=weapon("Rune-etched Axe"))
)
GODSHADOW_TALISMAN = Passive("Godshadow Talisman", ward(THIS, 4))
CHAMPION_OF_RAIDS = Ability(
    "Champion of Raids",
    YOUR_CHARGE_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12)),
    effect=this_turn(may_reroll(TARGET, stats.CHARGE_ROLL)),
)
FELL_RITUALIST = Passive(
    "Fell Ritualist",
    at(
        stats.DRAWING_CARDS,
        May(DrawCard(extra=True), PutUnderDeck()),
    ),
)

# Warscrolls

OATH_OF_SUPREMACY = Ability(
    "Oath of Supremacy",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & wholly_within(12)),
    effect=until_your_turn(add(TARGET, stats.HIT, 1)),
)
VISIONS_OF_GLORY = Ability(
    "Visions of Glory",
    YOUR_HERO_PHASE,
    when=includes("Godspeaker"),
    effect=(
        Gain(VISIONS, Successes(8, 4), THIS),
        until_your_turn(
            *budgeted_rerolls(THIS, VISIONS, stats.HIT, stats.WOUND, stats.RUN_ROLL, stats.SAVE)
        ),
    ),
)
SWIFT_ATTACKERS = Passive("Swift Attackers", add(UNIT, stats.HIT, -1, weapons=RANGED, against=THIS))
# Damage is pooled, so any model that attacked the unit may be the one that slew.
FELL_IN_COMBAT = Said(
    "that model is in combat with a model that attacked this unit",
    SLAIN_MODEL.is_(ModelInCombat(THAT_OTHER) & in_combat_range(ATTACKING_MODELS)),
)
GLORIOUS_DEATH = Passive(
    "Glorious Death",
    whenever(
        stats.MODEL_SLAIN,
        THIS,
        On(5, Afterwards(MortalDamage(1, THAT_OTHER))),
        weapons=MELEE,
        when=FELL_IN_COMBAT,
    ),
)

DARKOATH_WARQUEEN = Warscroll(
    "Darkoath Warqueen",
    move=5,
    health=5,
    save=5,
    control=2,
    ward=5,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Rune-etched Axe", 5, 4, 3, 1, 2, kw.CRIT_MORTAL),),
    abilities=(OATH_OF_SUPREMACY,),
)
DARKOATH_SAVAGERS = Warscroll(
    "Darkoath Savagers",
    move=5,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=28.5,
    weapons=(melee("Darkoath Weapons", 2, 4, 3, 0, 1, kw.CRIT_MORTAL),),
    abilities=(VISIONS_OF_GLORY,),
)
DARKOATH_FELLRIDERS = Warscroll(
    "Darkoath Fellriders",
    move=12,
    health=3,
    save=5,
    control=1,
    keywords=("Cavalry", "Reinforcements"),
    base=(60, 35),
    weapons=(
        melee("Fellrider Blades", 2, 4, 3, 0, 1, kw.CHARGE_DAMAGE),
        melee("Warsteed's Hooves", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(SWIFT_ATTACKERS,),
)
DARKOATH_MARAUDERS = Warscroll(
    "Darkoath Marauders",
    move=5,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=28.5,
    weapons=(melee("Raider Weapons", 2, 4, 3, 0, 1),),
    abilities=(GLORIOUS_DEATH,),
)

ARMY = Army(
    "Darkoath Raiders",
    faction="Slaves to Darkness",
    alliance="Chaos",
    units=(
        general(DARKOATH_WARQUEEN),
        unit(DARKOATH_SAVAGERS, Models(1, base=32, name="Godspeaker"), Models(2, base=32), 7),
        unit(DARKOATH_FELLRIDERS, 5),
        unit(DARKOATH_MARAUDERS, 10),
    ),
    battle_traits=(OATHS_OF_DARKNESS,),
    regiment_abilities=(RAGE_OF_ARKHAR, FEARLESS_INVADERS),
    enhancements=(BLOODTHIRSTY_BLADE, GODSHADOW_TALISMAN, CHAMPION_OF_RAIDS, FELL_RITUALIST),
)

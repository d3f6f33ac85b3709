"""Vigilant Brotherhood (Stormcast Eternals)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CONTROLLED, D3, EACH, END_OF_ANY_TURN, ENEMY, FOUGHT, FRIENDLY,
    FRIENDLY_DECLARER, FRIENDLY_TERRITORY, HERO, IN_COMBAT, MELEE, MODELS, NOT_IN_COMBAT, OBJECTIVE,
    ONCE_PER_BATTLE, ONCE_PER_TURN, ROLL, TARGET, THIS, VICTIM, YOUR_CHARGE_PHASE, YOUR_HERO_PHASE,
    Ability, Army, Clear, Each, Mark, Models, MortalDamage, On, Passive, Pick, Successes, Warscroll,
    add, after_retreating, after_running, chant, contested_by, contesting, dice_showing, flag,
    for_that_ability, general, in_combat_with, kw, melee, ranged, retreats_unharmed, set_to, stats,
    subtract, this_phase, this_turn, unit, until_your_turn, visible_within, ward, weapon,
    weapons_have, whenever, wholly_inside, wholly_within, you_declare,
)  # fmt: skip

GRYPH_CROW = Mark("Gryph-crow", most=1, token=True)

# Battle traits

STORM_CHARGE = Ability(
    "Storm Charge",
    YOUR_CHARGE_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & NOT_IN_COMBAT),
    effect=this_turn(after_running(TARGET, kw.CHARGE)),
)
SHIELD_OF_AZYR = Ability(
    "Shield of Azyr",
    YOUR_HERO_PHASE,
    ONCE_PER_TURN,
    declare=Pick(FRIENDLY),
    effect=until_your_turn(ward(TARGET, 5)),
)

# Regiment abilities

STRIKE_WHERE_NEEDED = Ability(
    "Strike Where Needed",
    you_declare(kw.RETREAT),
    ONCE_PER_BATTLE,
    by=FRIENDLY_DECLARER,
    effect=(
        for_that_ability(retreats_unharmed(THIS)),
        this_turn(after_retreating(THIS, kw.CHARGE)),
    ),
)
VENGEANCE = On(
    4,
    Pick(ENEMY & in_combat_with(TARGET), as_=VICTIM),
    MortalDamage(1, VICTIM),
    name=stats.roll_named("vengeance"),
)
BLAZE_OF_GLORY = Ability(
    "Blaze of Glory",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & IN_COMBAT),
    effect=this_phase(whenever(stats.MODEL_SLAIN, TARGET, VENGEANCE)),
)

# Enhancements

HALLOWED_SCROLLS = Passive("Hallowed Scrolls", ward(THIS, 5))
MORRDAS_TALON = Passive(
    "Morrda's Talon", weapons_have(THIS, kw.CRIT_MORTAL, weapons=weapon("Hallowed Greataxe"))
)
QUICKSILVER_DRAUGHT = Ability(
    "Quicksilver Draught",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_phase(flag(THIS, stats.STRIKE_FIRST)),
)
NULL_PENDANT = Ability(
    "Null Pendant",
    END_OF_ANY_TURN,
    ONCE_PER_BATTLE,
    effect=Each(
        ENEMY & contesting(OBJECTIVE & contested_by(THIS)),
        On(2, this_turn(subtract(EACH, stats.CONTROL_SCORE, ROLL))),
    ),
)

# Warscrolls

DELIVER_JUDGEMENT = Ability(
    "Deliver Judgement",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & ~HERO & wholly_within(12)),
    effect=this_phase(
        set_to(TARGET, stats.FIGHTS, 2), flag(TARGET, stats.STRIKE_LAST, when=FOUGHT)
    ),
)
PLAN_THE_ATTACK = Ability(
    "Plan the Attack",
    YOUR_HERO_PHASE,
    declare=Pick(OBJECTIVE & ~CONTROLLED),
    effect=this_turn(
        add(FRIENDLY, stats.HIT, 1, weapons=MELEE, against=ENEMY & contesting(TARGET))
    ),
)
CLEANSING_FIRES = Ability(
    "Cleansing Fires",
    YOUR_HERO_PHASE,
    declare=Pick(ENEMY & visible_within(12)),
    effect=chant(3, MortalDamage(Successes(MODELS(TARGET), 5))),
)
SENSE_UNHOLY_SORCERY = Passive(
    "Sense Unholy Sorcery",
    ward(THIS, 5, when=GRYPH_CROW.marked),
    whenever(
        stats.WARD_ROLL.after,
        THIS,
        Clear(GRYPH_CROW, THIS),
        when=GRYPH_CROW.marked & (dice_showing(1) >= 1),
    ),
)
HERALDS_OF_RIGHTEOUSNESS = Passive("Heralds of Righteousness", add(THIS, stats.CHARGE_DICE, 1))
SKIRMISHERS = Passive("Skirmishers", set_to(THIS, stats.COHERENCY, 2))
STALWART_DEFENDERS = Passive(
    "Stalwart Defenders",
    add(
        THIS, stats.CONTROL_SCORE, 3, when=contesting(OBJECTIVE & wholly_inside(FRIENDLY_TERRITORY))
    ),
)

LORD_VIGILANT = Warscroll(
    "Lord-Vigilant on Gryph-stalker",
    move=12,
    health=8,
    save=3,
    control=2,
    keywords=("Hero", "Cavalry"),
    base=(90, 52),
    weapons=(
        melee("Hallowed Greataxe", 5, 3, 3, 2, 2),
        melee("Gryph-stalker's Beak and Talons", 3, 4, 3, 1, 2, kw.COMPANION),
    ),
    abilities=(DELIVER_JUDGEMENT, PLAN_THE_ATTACK),
)
LORD_VERITANT = Warscroll(
    "Lord-Veritant",
    move=5,
    health=6,
    save=3,
    control=2,
    keywords=("Hero", "Priest", "Infantry"),
    base=40,
    weapons=(
        melee("Staff of Abjuration", 1, 3, 3, 1, 3),
        melee("Judgement Blade", 3, 3, 3, 1, D3, kw.anti("Priest"), kw.anti("Wizard")),
    ),
    abilities=(CLEANSING_FIRES, SENSE_UNHOLY_SORCERY),
)
PROSECUTORS = Warscroll(
    "Prosecutors",
    move=12,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry", "Fly", "Reinforcements"),
    base=40,
    weapons=(
        ranged("Stormcall Javelin", 10, 1, 3, 3, 1, D3),
        melee("Stormcall Javelin", 3, 3, 3, 1, 1),
    ),
    abilities=(HERALDS_OF_RIGHTEOUSNESS, SKIRMISHERS),
)
LIBERATORS = Warscroll(
    "Liberators",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=40,
    weapons=(
        melee("Warhammer", 2, 3, 3, 1, 1, kw.CRIT_MORTAL),
        melee("Grandhammer", 2, 3, 3, 1, 2, kw.CRIT_MORTAL),
    ),
    abilities=(STALWART_DEFENDERS,),
)

ARMY = Army(
    "Vigilant Brotherhood",
    faction="Stormcast Eternals",
    alliance="Order",
    units=(
        general(LORD_VIGILANT),
        unit(LORD_VERITANT, tokens={"Gryph-crow": 1}),
        unit(PROSECUTORS, 3),
        unit(LIBERATORS, Models(4, weapons=("Warhammer",)), Models(1, weapons=("Grandhammer",))),
    ),
    battle_traits=(STORM_CHARGE, SHIELD_OF_AZYR),
    regiment_abilities=(STRIKE_WHERE_NEEDED, BLAZE_OF_GLORY),
    enhancements=(HALLOWED_SCROLLS, MORRDAS_TALON, QUICKSILVER_DRAUGHT, NULL_PENDANT),
)

"""Bloodbound Gore Pilgrims (Blades of Khorne)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, ANY_HERO_PHASE, D3, D6, EACH, END_OF_ANY_TURN, FOE, FRIENDLY, GENERAL, HERO,
    IN_COMBAT, MELEE, ONCE_PER_TURN, START_OF_YOUR_TURN, TARGET, THIS, UNIT, YOUR_CHARGE_PHASE,
    YOUR_HERO_PHASE, Ability, Army, Each, Gain, Heal, InAnyOrder, Mark, MortalDamage, Move, On,
    Passive, Pick, ReturnModels, Span, Spend, Warscroll, add, chant, flag, general, impact,
    in_combat_range, kw, melee, must_attack, pick_visible_enemy, pick_visible_friend, stats,
    this_phase, unit, until_your_turn, used, ward, whenever, within,
)  # fmt: skip

BLOOD_TITHE = Mark("Blood Tithe")

# Battle traits

MURDERLUST = Ability(
    "Murderlust",
    ANY_HERO_PHASE,
    ONCE_PER_TURN,
    declare=(Spend(BLOOD_TITHE), Pick(FRIENDLY, D3, up_to=True)),
    effect=InAnyOrder(TARGET, Move(EACH, D6)),
)
HEADS_MUST_ROLL = Ability(
    "Heads Must Roll",
    ANY_HERO_PHASE,
    ONCE_PER_TURN,
    declare=(Spend(BLOOD_TITHE, 3), Pick(FRIENDLY, 3, up_to=True)),
    effect=until_your_turn(add(TARGET, stats.REND, 1, weapons=MELEE)),
)
THE_BLOOD_TITHE = Passive("The Blood Tithe", whenever(stats.DESTROYED, UNIT, Gain(BLOOD_TITHE)))

# Regiment abilities

FAVOURED_OF_KHORNE = Ability(
    "Favoured of Khorne", START_OF_YOUR_TURN, ONCE_PER_TURN, effect=On(2, Gain(BLOOD_TITHE))
)
BLOOD_WOKEN_RUNES = Passive("Blood-Woken Runes", ward(FRIENDLY, 5, when=used(kw.FIGHT, Span.PHASE)))

# Enhancements

RESANGUINATION = Ability(
    "Resanguination", YOUR_HERO_PHASE, declare=pick_visible_friend(16), effect=chant(3, Heal(D3))
)
UNHOLY_FLAMES = Ability(
    "Unholy Flames",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(16),
    effect=chant(4, until_your_turn(add(TARGET, stats.REND, 1, weapons=MELEE))),
)
HEADHUNTER = Ability(
    "Headhunter",
    ANY_COMBAT_PHASE,
    declare=Pick(FOE & HERO),
    effect=this_phase(flag(THIS, stats.STRIKE_FIRST), must_attack(THIS, TARGET)),
)
THE_CRIMSON_PLATE = Passive("The Crimson Plate", ward(THIS, 5))

# Warscrolls

BLOOD_BOIL = Ability(
    "Blood Boil", YOUR_HERO_PHASE, declare=pick_visible_enemy(16), effect=chant(4, MortalDamage(D3))
)
BLOOD_SACRIFICE = Ability(
    "Blood Sacrifice",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & in_combat_range()),
    effect=On(2, MortalDamage(D3), Gain(BLOOD_TITHE)),
)
BRASS_STAMPEDE = impact("Brass Stampede", On(2, MortalDamage(1)), timing=YOUR_CHARGE_PHASE)
NO_RESPITE = Passive(
    "No Respite",
    whenever(
        stats.MODEL_SLAIN,
        THIS,
        Pick(FOE, up_to=True),
        Each(TARGET, On(4, MortalDamage(1))),
        when=IN_COMBAT,
    ),
)
FRENZIED_DEVOTION = Ability(
    "Frenzied Devotion", END_OF_ANY_TURN, when=within(8, GENERAL), effect=ReturnModels(D3, THIS)
)

SLAUGHTERPRIEST = Warscroll(
    "Slaughterpriest",
    move=5,
    health=6,
    save=5,
    control=2,
    keywords=("Hero", "Priest", "Infantry"),
    base=40,
    weapons=(melee("Hackblade and Wrath-hammer", 4, 3, 3, 1, 2),),
    abilities=(BLOOD_BOIL, BLOOD_SACRIFICE),
)
MIGHTY_SKULLCRUSHERS = Warscroll(
    "Mighty Skullcrushers",
    move=8,
    health=5,
    save=2,
    control=2,
    keywords=("Cavalry",),
    base=(90, 52),
    weapons=(
        melee("Bloodglaive", 3, 3, 3, 1, 1, kw.CHARGE_DAMAGE),
        melee("Juggernaut's Brazen Hooves", 2, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(BRASS_STAMPEDE,),
)
BLOOD_WARRIORS = Warscroll(
    "Blood Warriors",
    move=5,
    health=2,
    save=3,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Goreaxe and Gorefist", 3, 4, 3, 1, 1),),
    abilities=(NO_RESPITE,),
)
BLOODREAVERS = Warscroll(
    "Bloodreavers",
    move=5,
    health=1,
    save=6,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Reaver Blades", 2, 4, 3, 0, 1),),
    abilities=(FRENZIED_DEVOTION,),
)

ARMY = Army(
    "Bloodbound Gore Pilgrims",
    faction="Blades of Khorne",
    alliance="Chaos",
    units=(
        general(SLAUGHTERPRIEST),
        unit(BLOOD_WARRIORS, 5),
        unit(BLOOD_WARRIORS, 5),
        unit(BLOODREAVERS, 10),
        unit(MIGHTY_SKULLCRUSHERS, 3),
    ),
    battle_traits=(MURDERLUST, HEADS_MUST_ROLL, THE_BLOOD_TITHE),
    regiment_abilities=(FAVOURED_OF_KHORNE, BLOOD_WOKEN_RUNES),
    enhancements=(RESANGUINATION, UNHOLY_FLAMES, HEADHUNTER, THE_CRIMSON_PLATE),
)

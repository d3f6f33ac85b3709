"""Soulraid Hunt (Idoneth Deepkin)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, CAVALRY, CHARGED, D3, DAMAGED, END_OF_ANY_TURN, ENEMY, FOE, FOUGHT, FRIENDLY,
    MELEE, MODELS, MONSTER, ONCE_PER_BATTLE, ONCE_PER_TURN_ARMY, RANGED, ROLL, TARGET, THIS, UNIT,
    YOUR_HERO_PHASE, Ability, Army, Did, Gain, Heal, If, Mark, MortalDamage, On, Passive, Pick,
    Repeat, Span, Warscroll, add, after_retreating, after_running, at, flag, general, hit_only_on,
    ignores, impact, in_combat_range, in_round, kw, melee, named, only_if, pick_visible_friend,
    ranged, stats, suffered, this_phase, unit, until_your_turn, weapon, within,
)  # fmt: skip

LOW = Mark("Low Tide", most=1, span=Span.ROUND)
FLOOD = Mark("Flood Tide", most=1, span=Span.ROUND)
HIGH = Mark("High Tide", most=1, span=Span.ROUND)
EBB = Mark("Ebb Tide", most=1, span=Span.ROUND)
RITUAL = stats.roll_named("ritual")

# Battle traits

TIDES_OF_DEATH = Passive(
    "Tides of Death",
    at(stats.ROUND_BEGAN, Gain(LOW), when=in_round(1)),
    at(stats.ROUND_BEGAN, Gain(FLOOD), when=in_round(2)),
    at(stats.ROUND_BEGAN, Gain(HIGH), when=in_round(3)),
    at(stats.ROUND_BEGAN, Gain(EBB), when=in_round(4)),
)
LOW_TIDE = Passive(
    "Low Tide", add(UNIT, stats.HIT, -1, weapons=RANGED, against=FRIENDLY, when=LOW.held)
)
FLOOD_TIDE = Passive("Flood Tide", after_running(FRIENDLY, kw.SHOOT, kw.CHARGE, when=FLOOD.held))
HIGH_TIDE = Passive("High Tide", flag(FRIENDLY, stats.STRIKE_FIRST, when=HIGH.held))
EBB_TIDE = Passive("Ebb Tide", after_retreating(FRIENDLY, kw.SHOOT, kw.CHARGE, when=EBB.held))

# Regiment abilities

WAY_OF_THE_CRESTING_WAVE = Passive(
    "Way of the Cresting Wave",
    add(FRIENDLY & named("Namarti Thralls") & CHARGED, stats.REND, 1, weapons=MELEE),
)
ETHERSEA_PREDATORS = Ability(
    "Ethersea Predators",
    END_OF_ANY_TURN,
    ONCE_PER_TURN_ARMY,
    declare=Pick(FRIENDLY & CAVALRY & FOUGHT),
    effect=Heal(D3),
)

# Enhancements

MIND_FLARE = Ability(
    "Mind Flare",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FOE),
    effect=this_phase(hit_only_on(TARGET, 6)),
)
ARCH_RITUALIST = Passive("Arch-Ritualist", add(THIS, RITUAL, 1))
DELICIOUS_MORSELS = Ability(
    "Delicious Morsels", YOUR_HERO_PHASE, effect=Heal(1, FRIENDLY & CAVALRY & in_combat_range())
)
STEELSHELL_ARMOUR = Passive("Steelshell Armour", ignores(THIS, stats.SAVE, negative_only=False))

# Warscrolls

RITUAL_OF_THE_CREEPING_MIST = Ability(
    "Ritual of the Creeping Mist",
    YOUR_HERO_PHASE,
    declare=pick_visible_friend(12),
    effect=On(3, until_your_turn(add(UNIT, stats.WOUND, -1, against=TARGET)), name=RITUAL),
)
SHOCK = On(
    4,
    If(ROLL >= 6, MortalDamage(D3), otherwise=MortalDamage(1)),
    plus=only_if(1, MODELS(TARGET) > MODELS(THIS)),
)
BIOVOLTAIC_BLAST = impact("Biovoltaic Blast", Repeat(MODELS(THIS), SHOCK), ONCE_PER_BATTLE)
BLEEDING = ENEMY & (DAMAGED | suffered(Did.SLEW, by=None))
BLOODTHIRSTY_PREDATORS = Passive(
    "Bloodthirsty Predators",
    add(
        THIS, stats.ATTACKS, 1, weapons=weapon("Allopex's Ferocious Bite"), when=within(6, BLEEDING)
    ),
)
SWEEPING_BLOWS = Passive(
    "Sweeping Blows", add(THIS, stats.DAMAGE, 1, weapons=weapon("Lanmari"), against=ENEMY & MONSTER)
)

ISHARANN_SOULSCRYER = Warscroll(
    "Isharann Soulscryer",
    move=6,
    health=5,
    save=5,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(
        ranged("Scryfish Shoal", 10, 8, 5, 5, 0, 1, kw.SHOOT_IN_COMBAT, kw.COMPANION),
        melee("Abyssal Touch", 3, 3, 4, 0, D3),
    ),
    abilities=(RITUAL_OF_THE_CREEPING_MIST,),
)
AKHELIAN_MORRSARR_GUARD = Warscroll(
    "Akhelian Morrsarr Guard",
    move=14,
    health=4,
    save=4,
    control=1,
    keywords=("Cavalry", "Fly"),
    base=(60, 35),
    weapons=(
        melee("Voltspear", 2, 3, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Fangmora's Fangs and Lashing Tail", 3, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(BIOVOLTAIC_BLAST,),
)
AKHELIAN_ALLOPEX = Warscroll(
    "Akhelian Allopex",
    move=12,
    health=8,
    save=4,
    control=2,
    keywords=("Cavalry", "Fly", "Reinforcements"),
    base=(90, 52),
    weapons=(
        ranged("Razorshell Harpoon Launcher", 18, 2, 3, 2, 1, 3, kw.anti("Monster")),
        melee("Barbed Hooks and Blades", 4, 3, 4, 1, 1),
        melee("Allopex's Ferocious Bite", 3, 4, 2, 2, 2, kw.COMPANION),
    ),
    abilities=(BLOODTHIRSTY_PREDATORS,),
)
NAMARTI_THRALLS = Warscroll(
    "Namarti Thralls",
    move=6,
    health=1,
    save=5,
    control=1,
    keywords=("Infantry", "Reinforcements"),
    base=32,
    weapons=(melee("Lanmari", 2, 3, 4, 1, 1, kw.anti("Infantry")),),
    abilities=(SWEEPING_BLOWS,),
)

ARMY = Army(
    "Soulraid Hunt",
    faction="Idoneth Deepkin",
    alliance="Order",
    units=(
        general(ISHARANN_SOULSCRYER),
        unit(AKHELIAN_MORRSARR_GUARD, 3),
        unit(AKHELIAN_ALLOPEX),
        unit(NAMARTI_THRALLS, 5),
        unit(NAMARTI_THRALLS, 5),
    ),
    battle_traits=(TIDES_OF_DEATH, LOW_TIDE, FLOOD_TIDE, HIGH_TIDE, EBB_TIDE),
    regiment_abilities=(WAY_OF_THE_CRESTING_WAVE, ETHERSEA_PREDATORS),
    enhancements=(MIND_FLARE, ARCH_RITUALIST, DELICIOUS_MORSELS, STEELSHELL_ARMOUR),
)

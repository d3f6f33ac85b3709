"""Tithe-Reaper Echelon (Ossiarch Bonereapers)."""

from spearhead.abilities import (
    ANY_COMBAT_PHASE, D3, DAMAGED, EACH, EDGE, END_OF_ANY_TURN, ENEMY, FRIENDLY, IN_COMBAT,
    INFANTRY, MELEE, NOT_IN_COMBAT, ONCE_PER_BATTLE, SLAIN_MODEL, TARGET, THIS, VISIBLE,
    YOUR_CHARGE_PHASE, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE, Ability, Army, Clear, Deeds, Did, Each,
    Gain, Heal, If, Mark, ModelInCombat, MortalDamage, On, Passive, Pick, ReturnModels, Span, Spend,
    Successes, Warscroll, add, arrival, at, beyond, cannot_use, cast, general, held_back, kw, melee,
    named, passes_across, pick_visible_enemy, ranged, retreats_unharmed, stats, suffered,
    this_phase, unit, until_your_turn, used, weapon, weapons_have, whenever, wholly_within, within,
)  # fmt: skip

COMMAND = "Ossiarch Command"
COMMAND_POINTS = Mark("Ossiarch command points", span=Span.ROUND)
BONE_TITHE = Mark("Bone Tithe", most=6)
PAY = Spend(COMMAND_POINTS)
MORTEK = FRIENDLY & named("Mortek Guard")


FELL_FIGHTING = SLAIN_MODEL.is_(ModelInCombat(THIS))

# Battle traits

RESERVE_CONTINGENT = held_back("Reserve Contingent", one_of=("Mortek Guard",))
OSSIARCH_COMMANDS = Passive(
    "Ossiarch Commands",
    at(stats.ROUND_BEGAN, Gain(COMMAND_POINTS, 2)),
    cannot_use(FRIENDLY, COMMAND, when=used(COMMAND, Span.PHASE)),
)
CONTINGENT_ARRIVAL = arrival("Contingent Arrival", 3, wholly_within(3, EDGE) & beyond(6), kw.CORE)

# Regiment abilities

IMPENETRABLE_RANKS = Ability(
    "Impenetrable Ranks",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    by=FRIENDLY,
    declare=PAY,
    effect=this_phase(add(THIS, stats.WARD_ROLL, 1)),
    keywords=(COMMAND,),
)
RE_FORM_RANKS = Ability(
    "Re-Form Ranks",
    YOUR_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    by=MORTEK & IN_COMBAT,
    declare=PAY,
    effect=this_phase(retreats_unharmed(THIS)),
    keywords=(COMMAND,),
)

# Enhancements

EMPOWER_NADIRITE_WEAPONS = Ability(
    "Empower Nadirite Weapons",
    YOUR_HERO_PHASE,
    declare=Pick(MORTEK & wholly_within(12) & VISIBLE),
    effect=cast(5, until_your_turn(add(TARGET, stats.REND, 1, weapons=MELEE))),
)
MURDEROUS_DRIVE = Passive(
    "Murderous Drive", weapons_have(THIS, kw.CRIT_TWO_HITS, weapons=weapon("Soulreaper Scythe"))
)
UNSTOPPABLE_COMMANDER = Ability(
    "Unstoppable Commander",
    YOUR_MOVEMENT_PHASE,
    declare=Pick(MORTEK & wholly_within(12)),
    effect=On(2, this_phase(add(TARGET, stats.MOVE, 3))),
)
FEED = Heal(Deeds(Did.DAMAGED, THIS, span=Span.ABILITY, ranged=False), THIS)
MARROWPACT = Passive(
    "Marrowpact", whenever(stats.RESOLVED, THIS, FEED, about=kw.FIGHT, when=DAMAGED)
)

# Warscrolls

DRAIN_VITALITY = Ability(
    "Drain Vitality",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(18),
    effect=cast(6, until_your_turn(add(TARGET, stats.HIT, -1))),
)
REKNIT_CONSTRUCT = Ability(
    "Reknit Construct",
    YOUR_MOVEMENT_PHASE,
    declare=(PAY, Pick(FRIENDLY & wholly_within(12) & NOT_IN_COMBAT)),
    effect=If(TARGET.is_(DAMAGED), Heal(D3), otherwise=ReturnModels(D3, by_health=True)),
    keywords=(COMMAND,),
)
NADIRITE_ASSAULT = Ability(
    "Nadirite Assault",
    ANY_COMBAT_PHASE,
    declare=PAY,
    effect=this_phase(weapons_have(THIS, kw.CRIT_TWO_HITS, weapons=MELEE)),
    keywords=(COMMAND,),
)
TRAMPLE = (
    Pick(ENEMY & suffered(Did.PASSED_ACROSS, span=Span.PHASE), up_to=True),
    Each(TARGET, On(2, MortalDamage(D3, EACH))),
)
DEATHRIDER_WEDGE = Ability(
    "Deathrider Wedge",
    YOUR_CHARGE_PHASE,
    declare=PAY,
    effect=this_phase(
        passes_across(THIS, ENEMY & INFANTRY), whenever(stats.HAS_CHARGED, THIS, *TRAMPLE)
    ),
    keywords=(COMMAND,),
)
REPAIR_CONSTRUCT = Ability(
    "Repair Construct",
    END_OF_ANY_TURN,
    when=BONE_TITHE.on >= 1,
    declare=Pick(MORTEK & within(6)),
    effect=(ReturnModels(Successes(BONE_TITHE.on(THIS), 4)), Clear(BONE_TITHE, THIS)),
)
BONE_HARVEST = Passive(
    "Bone Harvest",
    whenever(stats.MODEL_SLAIN, ENEMY, Gain(BONE_TITHE, to=THIS), when=FELL_FIGHTING, quiet=True),
)

MORTISAN_SOULREAPER = Warscroll(
    "Mortisan Soulreaper",
    move=5,
    health=5,
    save=4,
    control=2,
    ward=6,
    keywords=("Hero", "Wizard", "Infantry"),
    base=32,
    weapons=(melee("Soulreaper Scythe", 3, 4, 3, 2, 2),),
    abilities=(DRAIN_VITALITY, REKNIT_CONSTRUCT),
)
MORTEK_GUARD = Warscroll(
    "Mortek Guard",
    move=4,
    health=1,
    save=4,
    control=1,
    ward=6,
    keywords=("Infantry",),
    base=25,
    weapons=(melee("Nadirite Spear", 2, 3, 4, 0, 1, kw.ANTI_CHARGE),),
    abilities=(NADIRITE_ASSAULT,),
)
KAVALOS_DEATHRIDERS = Warscroll(
    "Kavalos Deathriders",
    move=10,
    health=3,
    save=4,
    control=1,
    ward=6,
    keywords=("Cavalry",),
    base=(60, 35),
    weapons=(
        melee("Nadirite Spear", 3, 3, 4, 1, 1, kw.CHARGE_DAMAGE),
        melee("Kavalos Steed's Hooves and Teeth", 2, 5, 3, 0, 1, kw.COMPANION),
    ),
    abilities=(DEATHRIDER_WEDGE,),
)
GOTHIZZAR_HARVESTER = Warscroll(
    "Gothizzar Harvester",
    move=6,
    health=10,
    save=4,
    control=5,
    ward=6,
    keywords=("Monster",),
    base=(105, 70),
    weapons=(
        ranged("Death's Head Maw", 12, 4, 4, 4, 1, 1),
        melee("Soulcrusher Bludgeons", 6, 4, 2, 2, 2),
        melee("Ossified Hooves and Tail", 4, 4, 3, 1, 2),
    ),
    abilities=(REPAIR_CONSTRUCT, BONE_HARVEST),
)

ARMY = Army(
    "Tithe-Reaper Echelon",
    faction="Ossiarch Bonereapers",
    alliance="Death",
    units=(
        general(MORTISAN_SOULREAPER),
        unit(MORTEK_GUARD, 10),
        unit(MORTEK_GUARD, 10),
        unit(KAVALOS_DEATHRIDERS, 5),
        unit(GOTHIZZAR_HARVESTER),
    ),
    battle_traits=(RESERVE_CONTINGENT, OSSIARCH_COMMANDS, CONTINGENT_ARRIVAL),
    regiment_abilities=(IMPENETRABLE_RANKS, RE_FORM_RANKS),
    enhancements=(EMPOWER_NADIRITE_WEAPONS, MURDEROUS_DRIVE, UNSTOPPABLE_COMMANDER, MARROWPACT),
)

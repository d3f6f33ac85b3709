"""Bleak Host (Maggotkin of Nurgle)."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, CRITICAL_DICE, D3, D6, END_OF_ANY_TURN, ENEMY, ENEMY_CONTROLLED, FOE,
    FRIENDLY, HEALTH_OF, INFANTRY, MELEE, MODELS, OBJECTIVE, ONCE_PER_BATTLE, ONCE_PER_PHASE,
    RANGED, SLAIN_MODEL, SPENT, TARGET, THIS, UNIT, YOUR_HERO_PHASE, YOUR_MOVEMENT_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Army, Clear, Each, Gain, Heal, Mark, ModelsOf, MortalDamage, On,
    OneOf, Option, Passive, Pick, Repeat, ReturnModels, SpendAny, Successes, Warscroll, add,
    arrival, at, beyond, contested_by, contesting, count, general, held_back, impact,
    in_combat_range, in_combat_with, kw, melee, named, ranged, some, stats, this_battle, this_phase,
    unit, until_your_turn, ward, whenever, wholly_within, within,
)  # fmt: skip

DISEASE = Mark("Disease", most=7)
DESECRATED = Mark("Desecrated", most=1)
ENGAGED = ENEMY & in_combat_with(ALLIED)
NEARBY_PLAGUEBEARERS = FRIENDLY & named("Plaguebearers") & wholly_within(14)


MODELS_IN_RANGE = count(ModelsOf(THIS) & in_combat_range(TARGET))

# Battle traits

THE_INFECTIOUS_HOSTS = held_back(
    "The Infectious Hosts", one_of=("Pusgoyle Blightlord", "Plaguebearers")
)
DISEASED = Passive(
    "Diseased",
    whenever(stats.HIT.after, ALLIED, Gain(DISEASE, CRITICAL_DICE), when=CRITICAL_DICE >= 1),
)
DAEMONIC_SUMMONING = arrival("Daemonic Summoning", 3, beyond(6), kw.CORE)
NURGLES_EMBRACE = Ability(
    "Nurgle's Embrace",
    END_OF_ANY_TURN,
    when=some(ENGAGED),
    declare=SpendAny(DISEASE),
    effect=Repeat(SPENT, Pick(ENGAGED), On(5, MortalDamage(1))),
)

# Regiment abilities

LOCUS_OF_FECUNDITY = Ability(
    "Locus of Fecundity", YOUR_HERO_PHASE, ONCE_PER_PHASE, declare=Pick(FRIENDLY), effect=Heal(D3)
)
INFESTED_WITH_WONDERS = Passive(
    "Infested with Wonders",
    whenever(
        stats.MODEL_SLAIN,
        ALLIED,
        Pick(ENEMY & within(1, SLAIN_MODEL), up_to=True),
        Each(TARGET, On(4, MortalDamage(1))),
    ),
)

# Enhancements

GIFT_OF_FEBRILE_FRENZY = Ability(
    "Gift of Febrile Frenzy",
    ANY_COMBAT_PHASE,
    ONCE_PER_BATTLE,
    effect=this_phase(add(FRIENDLY & wholly_within(7), stats.ATTACKS, 1, weapons=MELEE)),
)
DESECRATION = this_battle(
    ward(FRIENDLY, 4, when=contesting(OBJECTIVE & DESECRATED.marked)),
    at(stats.CONTROL_GAINED, Clear(DESECRATED, OBJECTIVE & ENEMY_CONTROLLED), quiet=True),
)
GARDENER_OF_NURGLE = Ability(
    "Gardener of Nurgle",
    YOUR_MOVEMENT_PHASE,
    declare=Pick(OBJECTIVE & contested_by(THIS) & ~contested_by(ENEMY)),
    effect=On(3, Gain(DESECRATED, to=TARGET), DESECRATION),
    summary="Desecrate an objective: your units have Ward (4+) while they contest it, until the"
    " enemy takes it.",
)
PESTILENT_BREATH = Ability(
    "Pestilent Breath",
    YOUR_SHOOTING_PHASE,
    declare=Pick(ENEMY & within(7)),
    effect=MortalDamage(Successes(MODELS(TARGET), 5)),
)
SUMMONER_OF_PLAGUEBEARERS = Ability(
    "Summoner of Plaguebearers",
    END_OF_ANY_TURN,
    declare=Pick(NEARBY_PLAGUEBEARERS),
    effect=ReturnModels(1, must=True),
)

# Warscrolls

KEEP_COUNTING_IM_WATCHING_YOU = Ability(
    "Keep Counting, I'm Watching You",
    YOUR_HERO_PHASE,
    declare=Pick(NEARBY_PLAGUEBEARERS),
    effect=OneOf(
        Option("Tally of Blows", until_your_turn(add(TARGET, stats.ATTACKS, 1, weapons=MELEE))),
        Option("Recorded Stamina", until_your_turn(add(TARGET, stats.SAVE, 1))),
    ),
)
WRACK_AND_RUIN = impact("Wrack and Ruin", On(2, MortalDamage(D3)))
RELENTLESS_ATTACKERS = Ability(
    "Relentless Attackers",
    END_OF_ANY_TURN,
    declare=Pick(FOE & INFANTRY),
    effect=MortalDamage(Successes(MODELS_IN_RANGE, HEALTH_OF(TARGET) + 1)),
)
CLOUD_OF_FLIES = Passive("Cloud of Flies", add(UNIT, stats.HIT, -1, weapons=RANGED, against=THIS))

SPOILPOX_SCRIVENER = Warscroll(
    "Spoilpox Scrivener",
    move=4,
    health=5,
    save=5,
    control=2,
    ward=5,
    keywords=("Hero", "Infantry"),
    base=40,
    weapons=(
        ranged("Disgusting Sneezes", 7, D6, 2, 4, 0, 1, kw.SHOOT_IN_COMBAT),
        melee("Distended Maw", 3, 4, 3, 1, 2),
    ),
    abilities=(KEEP_COUNTING_IM_WATCHING_YOU,),
)
PUSGOYLE_BLIGHTLORD = Warscroll(
    "Pusgoyle Blightlord",
    move=8,
    health=8,
    save=4,
    control=2,
    ward=5,
    keywords=("Cavalry", "Fly"),
    base=60,
    weapons=(
        melee("Blighted Scythe", 3, 3, 3, 2, 1),
        melee("Rot Fly's Mouthparts and Sting", 6, 4, 2, 0, 1, kw.COMPANION),
    ),
    abilities=(WRACK_AND_RUIN,),
)
PUTRID_BLIGHTKINGS = Warscroll(
    "Putrid Blightkings",
    move=4,
    health=3,
    save=3,
    control=1,
    ward=5,
    keywords=("Infantry",),
    base=40,
    weapons=(melee("Blighted Weapon", 4, 3, 3, 1, 1),),
    abilities=(RELENTLESS_ATTACKERS,),
)
PLAGUEBEARERS = Warscroll(
    "Plaguebearers",
    move=4,
    health=2,
    save=6,
    control=1,
    ward=5,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Plaguesword", 1, 4, 3, 0, 1, kw.CRIT_MORTAL),),
    abilities=(CLOUD_OF_FLIES,),
)

ARMY = Army(
    "Bleak Host",
    faction="Maggotkin of Nurgle",
    alliance="Chaos",
    units=(
        general(SPOILPOX_SCRIVENER),
        unit(PUSGOYLE_BLIGHTLORD),
        unit(PUSGOYLE_BLIGHTLORD),
        unit(PUTRID_BLIGHTKINGS, 5),
        unit(PLAGUEBEARERS, 5),
        unit(PLAGUEBEARERS, 5),
    ),
    battle_traits=(THE_INFECTIOUS_HOSTS, DISEASED, DAEMONIC_SUMMONING, NURGLES_EMBRACE),
    regiment_abilities=(LOCUS_OF_FECUNDITY, INFESTED_WITH_WONDERS),
    enhancements=(
        GIFT_OF_FEBRILE_FRENZY,
        GARDENER_OF_NURGLE,
        PESTILENT_BREATH,
        SUMMONER_OF_PLAGUEBEARERS,
    ),
)

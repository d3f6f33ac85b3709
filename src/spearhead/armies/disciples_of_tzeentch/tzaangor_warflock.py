"""Tzaangor Warflock (Disciples of Tzeentch)."""

from spearhead.abilities import (
    ALLIED, CARDS_DISCARDED, D3, D6, EDGE, END_OF_ANY_TURN, ENEMY, ENEMY_MOVEMENT_PHASE,
    ENEMY_TERRITORY, FRIENDLY, FRIENDLY_TERRITORY, GENERAL, MELEE, NOT_IN_COMBAT, ONCE_PER_BATTLE,
    OTHER, ROLL, TARGET, THIS, UNIT, VISIBLE, YOU_ARE_UNDERDOG, YOUR_HERO_PHASE,
    YOUR_SHOOTING_PHASE, Ability, Afterwards, Army, ArrangeDeck, Did, MortalDamage, Move, On, OneOf,
    Option, Passive, Pick, Picked, ReturnCard, ReturnModels, SetUp, Span, Successes, Warscroll, add,
    arrival, beyond, cast, dice_showing, general, in_combat_with, kw, melee, named,
    pick_visible_enemy, ranged, stats, suffered, this_turn, unit, until_your_turn, whenever,
    wholly_inside, wholly_within, within, you_declare,
)  # fmt: skip

FRIEND = Picked("friend", "the friendly target")


# Battle traits

FATED_ARRIVAL = arrival(
    "Fated Arrival",
    2,
    wholly_inside(FRIENDLY_TERRITORY) & within(1, EDGE) & beyond(6),
    holds_back="Tzaangor Enlightened",
)
CHEAT_DESTINY = Ability(
    "Cheat Destiny", you_declare(kw.COMMAND), effect=ReturnCard(under_deck=True)
)
PREDICT_THE_FUTURE = Ability(
    "Predict the Future",
    YOUR_HERO_PHASE,
    effect=ArrangeDeck(3),
)

# Regiment abilities

CONSTANT_FLUX = Passive(
    "Constant Flux", add(UNIT, stats.REND, -1, against=FRIENDLY, when=YOU_ARE_UNDERDOG)
)
ARCANE_RITUALISTS = Passive(
    "Arcane Ritualists",
    add(GENERAL, stats.CASTING, 1, when=wholly_within(6, ALLIED, others=True)),
)

# Enhancements

MUTAGENIC_SORCERY = Ability(
    "Mutagenic Sorcery",
    END_OF_ANY_TURN,
    declare=(
        pick_visible_enemy(12),
        Pick(FRIENDLY & named("Tzaangors") & in_combat_with(TARGET), as_=FRIEND),
    ),
    effect=On(2, MortalDamage(ROLL), ReturnModels(1, FRIEND), dice=D3),
)
INFERNAL_GATEWAY = Ability(
    "Infernal Gateway",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(18),
    effect=cast(
        5,
        OneOf(
            Option("3 dice", MortalDamage(Successes(3, 4))),
            Option("A dice for each discard", MortalDamage(Successes(CARDS_DISCARDED, 4))),
        ),
    ),
)
PREDICTED_STRIKE = Ability(
    "Predicted Strike",
    ENEMY_MOVEMENT_PHASE,
    ONCE_PER_BATTLE,
    declare=Pick(FRIENDLY & wholly_within(12) & NOT_IN_COMBAT & VISIBLE),
    effect=Move(TARGET, D6, avoids_combat=True),
)
FOLD_REALITY = Ability(
    "Fold Reality",
    YOUR_HERO_PHASE,
    declare=Pick(FRIENDLY & OTHER & wholly_within(12) & VISIBLE),
    effect=cast(6, SetUp(TARGET, wholly_within(12) & beyond(6))),
)

# Warscrolls

ONES = dice_showing(1)
MUTATIVE_AURA = Ability(
    "Mutative Aura",
    YOUR_HERO_PHASE,
    declare=pick_visible_enemy(18),
    effect=cast(
        7,
        until_your_turn(
            whenever(
                stats.HIT.after,
                TARGET,
                Afterwards(MortalDamage(ONES)),
                weapons=MELEE,
                when=ONES >= 1,
            )
        ),
    ),
)
DELIVER_ON_FATE = Passive("Deliver on Fate", add(THIS, stats.CHARGE_ROLL, 1, when=YOU_ARE_UNDERDOG))
DESTINED_QUARRY = Ability(
    "Destined Quarry",
    YOUR_SHOOTING_PHASE,
    declare=Pick(ENEMY & suffered(Did.DAMAGED, THIS, Span.PHASE, ranged=True)),
    effect=this_turn(add(FRIENDLY, stats.HIT, 1, weapons=MELEE, against=TARGET)),
)
ELDRITCH_RAIDERS = Passive(
    "Eldritch Raiders", add(THIS, stats.WOUND, 1, when=wholly_inside(ENEMY_TERRITORY))
)

TZAANGOR_SHAMAN = Warscroll(
    "Tzaangor Shaman",
    move=14,
    health=6,
    save=5,
    control=2,
    keywords=("Hero", "Wizard", "Cavalry", "Fly"),
    base=40,
    weapons=(
        melee("Staff of Change and Ritual Dagger", 3, 4, 3, 1, D3),
        melee("Disc's Teeth and Horns", 2, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(MUTATIVE_AURA,),
)
TZAANGOR_ENLIGHTENED = Warscroll(
    "Tzaangor Enlightened",
    move=14,
    health=4,
    save=4,
    control=1,
    keywords=("Cavalry", "Fly"),
    base=40,
    weapons=(
        melee("Tzeentchian Spear and Vicious Beak", 3, 4, 3, 1, 2),
        melee("Disc's Teeth and Horns", 2, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(DELIVER_ON_FATE,),
)
TZAANGOR_SKYFIRES = Warscroll(
    "Tzaangor Skyfires",
    move=14,
    health=4,
    save=4,
    control=1,
    keywords=("Cavalry", "Fly"),
    base=40,
    weapons=(
        ranged("Arrow of Fate", 18, 2, 4, 3, 1, 2),
        melee("Bow Stave and Vicious Beak", 1, 4, 3, 0, 1),
        melee("Disc's Teeth and Horns", 2, 4, 3, 1, D3, kw.COMPANION),
    ),
    abilities=(DESTINED_QUARRY,),
)
TZAANGORS = Warscroll(
    "Tzaangors",
    move=6,
    health=2,
    save=5,
    control=1,
    keywords=("Infantry",),
    base=32,
    weapons=(melee("Savage Blades and Vicious Beak", 3, 4, 3, 1, 1),),
    abilities=(ELDRITCH_RAIDERS,),
)

ARMY = Army(
    "Tzaangor Warflock",
    faction="Disciples of Tzeentch",
    alliance="Chaos",
    units=(
        general(TZAANGOR_SHAMAN),
        unit(TZAANGORS, 10),
        unit(TZAANGOR_ENLIGHTENED, 3),
        unit(TZAANGOR_SKYFIRES, 3),
    ),
    battle_traits=(FATED_ARRIVAL, CHEAT_DESTINY, PREDICT_THE_FUTURE),
    regiment_abilities=(CONSTANT_FLUX, ARCANE_RITUALISTS),
    enhancements=(MUTAGENIC_SORCERY, INFERNAL_GATEWAY, PREDICTED_STRIKE, FOLD_REALITY),
)

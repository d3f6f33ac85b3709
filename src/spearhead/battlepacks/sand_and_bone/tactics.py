"""The twelve battle tactics, each with its command."""

from spearhead.abilities import (
    ALLIED, ANY_CHARGE_PHASE, ANY_COMBAT_PHASE, ANY_HERO_PHASE, CONTROLLED, D3, D6, DAMAGE_ON,
    DAMAGED, EACH, END_OF_ANY_TURN, ENEMY, ENEMY_COMBAT_PHASE, ENEMY_MOVEMENT_PHASE, FOUGHT,
    FRIENDLY_TERRITORY, HERO, IN_COMBAT, IT, MELEE, NOT_IN_COMBAT, OBJECTIVE, SLAIN_MODEL,
    SLAIN_MODELS, TARGET, TERRAIN, TERRITORY, THIS, UNIT, YOUR_HERO_PHASE, Ability, Clear, Each,
    Every, Gain, Heal, If, MakeObjective, Mark, MortalDamage, Move, On, Passive, Pick, ReturnModels,
    Said, SetUp, Span, Successes, Tactic, Told, UseAbility, at, beyond, contested_by, contesting,
    control_capped, count, gets, hit_only_on, inside, kw, named, opponent_declares, picked, set_to,
    some, stats, subtract, this_phase, this_turn, whenever, wholly_inside,
)  # fmt: skip
from spearhead.battlepacks.shared_cards import (
    ATTACKED, COUNTER_CHARGE, GRIND_THEM_TO_DUST, HOLDING_GROUND, OUTLASTING, RAIDING, RAZING,
    TAKEN_UNOPPOSED, TWO_TAKEN, controlling, last_gasp,
)  # fmt: skip

SPEED_OF_DEATH = Ability(
    "Speed of Death",
    END_OF_ANY_TURN,
    declare=Pick(ALLIED & IN_COMBAT),
    effect=SetUp(picked("that unit again"), beyond(6)),
)
FRANTIC_SCRAMBLE = Ability(
    "Frantic Scramble", ANY_COMBAT_PHASE, declare=Pick(ALLIED & IN_COMBAT), effect=Move(IT, 3)
)
DETERMINED_EFFORT = Ability(
    "Determined Effort",
    ANY_CHARGE_PHASE,
    declare=Pick(ALLIED & NOT_IN_COMBAT),
    effect=gets(D3, stats.CHARGE_ROLL, Span.TURN),
)
TRANSLUCENT_FLESH = Ability(
    "Translucent Flesh",
    opponent_declares(kw.ATTACK),
    declare=Pick(ATTACKED),
    effect=Told(
        "this phase, unmodified hit and wound rolls of 1 to 3 against it fail",
        this_phase(
            hit_only_on(UNIT, 4, against=IT), set_to(UNIT, stats.WOUND_FLOOR, 4, against=IT)
        ),
    ),
)
AURA_OF_ENDING = Ability(
    "Aura of Ending",
    YOUR_HERO_PHASE,
    by=ALLIED & HERO,
    declare=Pick(OBJECTIVE & contested_by(THIS)),
    effect=Each(ENEMY & contesting(IT), On(4, MortalDamage(2, EACH))),
)
MONUMENT_OF_LIVING_BONE = Ability(
    "Monument of Living Bone",
    ANY_HERO_PHASE,
    declare=Pick(TERRAIN & inside(FRIENDLY_TERRITORY)),
    effect=MakeObjective(IT),
)
RE_FORM_THE_LINE = Ability(
    "Re-form the Line!",
    ENEMY_MOVEMENT_PHASE,
    declare=Pick(ALLIED),
    effect=Told(
        "in combat, it can Retreat. Otherwise, if it is damaged, roll a die for each damage point: "
        "each 5+ heals 1. Otherwise, roll a die for each slain model: each 5+ can return one",
        If(
            TARGET.is_(IN_COMBAT),
            UseAbility(kw.RETREAT, TARGET),
            otherwise=If(
                TARGET.is_(DAMAGED),
                Heal(Successes(DAMAGE_ON(TARGET), 5)),
                otherwise=ReturnModels(Successes(SLAIN_MODELS(TARGET), 5)),
            ),
        ),
    ),
)
TERRIFYING_ASSAULT = Ability(
    "Terrifying Assault",
    ANY_CHARGE_PHASE,
    declare=Pick(ENEMY & IN_COMBAT),
    effect=Told(
        "it gets -D6 to control score this turn", this_turn(subtract(IT, stats.CONTROL_SCORE, D6))
    ),
)
UNLEASH_BLOODLUST = Ability(
    "Unleash Bloodlust",
    ENEMY_COMBAT_PHASE,
    declare=Pick(ALLIED),
    effect=(gets(1, stats.ATTACKS, Span.TURN, weapons=MELEE), control_capped(IT, Span.ROUND)),
)

GRAVE = Mark("grave", 1, Span.TURN, shared=True, internal=True)
GRAVES = Passive(
    "Graves",
    whenever(stats.MODEL_SLAIN, UNIT, Gain(GRAVE, to=TERRITORY & inside(SLAIN_MODEL)), quiet=True),
    at(stats.TURN_BEGAN, Clear(GRAVE), quiet=True),
    told="For Dig Two Graves, a territory is marked for the turn when a model is slain in it.",
)

HELD_ABROAD = OBJECTIVE & CONTROLLED & ~wholly_inside(FRIENDLY_TERRITORY)

TWO_GRAVES = Said("models were slain in both territories this turn", Every(TERRITORY, GRAVE.marked))
CONSECRATING = Said(
    "you control an objective not wholly in your territory, other than Blood or Necropolis",
    some(HELD_ABROAD & ~named("Blood", "Necropolis")),
)
FOUGHT_IN_THE_WASTES = Said(
    "an allied unit that fought this turn is contesting no objective",
    ALLIED.is_(FOUGHT & ~contesting()),
)
GRIPPING = Said("you control 2 objectives not wholly in your territory", count(HELD_ABROAD) >= 2)

TACTICS = (
    Tactic("Dig Two Graves", TWO_GRAVES, COUNTER_CHARGE),
    Tactic("War of Attrition", OUTLASTING, SPEED_OF_DEATH),
    Tactic("Hold Ground", HOLDING_GROUND, FRANTIC_SCRAMBLE),
    Tactic("Raze", RAZING, DETERMINED_EFFORT),
    Tactic("Morbid Consecration", CONSECRATING, last_gasp("Final Breath")),
    Tactic("Attack on Two Fronts", TWO_TAKEN, TRANSLUCENT_FLESH),
    Tactic("Desolate Landscapes", FOUGHT_IN_THE_WASTES, AURA_OF_ENDING),
    Tactic("Take Without Warning", TAKEN_UNOPPOSED, MONUMENT_OF_LIVING_BONE),
    Tactic("The Dais of the Necropolis", controlling("Necropolis"), GRIND_THEM_TO_DUST),
    Tactic("The Grip of Death", GRIPPING, RE_FORM_THE_LINE),
    Tactic("Raid", RAIDING, TERRIFYING_ASSAULT),
    Tactic("The Dais of Blood", controlling("Blood"), UNLEASH_BLOODLUST),
)

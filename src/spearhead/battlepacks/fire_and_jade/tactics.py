"""The twelve battle tactics, each with its command."""

from spearhead.abilities import (
    ALLIED, ANY_COMBAT_PHASE, ANY_HERO_PHASE, ANY_MOVEMENT_PHASE, CAVALRY, D3, D6, DECLARER,
    ENEMY_HERO_PHASE, FOUGHT, HERO, INFANTRY, IT, REPLACEABLE_ALLY, SLAIN_MODELS, STARTING_MODELS,
    UNIT, Ability, Afterwards, Heal, MortalDamage, On, Pick, Replace, Reroll, ReturnModels, Said,
    Span, Successes, Tactic, Told, beyond, cap, flag, for_that_ability, gets, has, hit_only_on, kw,
    opponent_declares, pick_visible_enemy, picked, retreats_unharmed, stats, this_phase, this_turn,
    ward, you_declare,
)  # fmt: skip
from spearhead.battlepacks.shared_cards import (
    ALLIES_LOST, ATTACKED, CUT_OFF_THE_HEAD, HOLDING_GROUND, ON_BOTH_FLANKS, OUTLASTING, RAIDING,
    RAZING, REDEPLOY, TAKEN_UNOPPOSED, TWO_TAKEN, controlling,
)  # fmt: skip

STAND_GUARD = Ability(
    "Stand Guard",
    ENEMY_HERO_PHASE,
    declare=Pick(ALLIED),
    effect=has(flag(IT, stats.STRIKE_FIRST), Span.TURN),
)
STEEL_DEFENCE = Ability(
    "Steel Defence",
    opponent_declares(kw.ATTACK),
    declare=Pick(ATTACKED),
    effect=Told(
        "attacks against it have no Rend this phase",
        this_phase(cap(UNIT, stats.REND, 0, against=IT)),
    ),
)
FIGHT_TO_THE_LAST = Ability(
    "Fight to the Last",
    opponent_declares(kw.ATTACK),
    declare=Pick(ATTACKED),
    effect=has(ward(IT, 5), Span.PHASE),
)
RISE_TO_THE_CHALLENGE = Ability(
    "Rise to the Challenge",
    ANY_COMBAT_PHASE,
    declare=Pick(ALLIED & HERO),
    effect=Heal(D6, picked("that Hero")),
)
FORWARD_TO_VICTORY = Ability(
    "Forward to Victory", you_declare(kw.CHARGE), effect=Told("re-roll the charge roll", Reroll())
)
SCROLL_OF_ARCANE_BOLT = Ability(
    "Scroll of Arcane Bolt",
    ANY_HERO_PHASE,
    by=ALLIED & HERO,
    declare=pick_visible_enemy(12),
    effect=On(2, MortalDamage(D3)),
)
GO_TO_GROUND = Ability(
    "Go to Ground",
    opponent_declares(kw.SHOOT),
    declare=Pick(ATTACKED),
    effect=Told(
        "only unmodified 6s hit it this phase, and it has Strike-last this turn",
        this_phase(hit_only_on(UNIT, 6, against=IT)),
        this_turn(flag(IT, stats.STRIKE_LAST)),
    ),
)
INSPIRING_PRESENCE = Ability(
    "Inspiring Presence",
    ANY_HERO_PHASE,
    declare=Pick(ALLIED & HERO),
    effect=gets(D6, stats.CONTROL_SCORE, Span.TURN),
)
CALL_REINFORCEMENTS = Ability(
    "Call Reinforcements",
    ANY_MOVEMENT_PHASE,
    declare=Pick(REPLACEABLE_ALLY & (INFANTRY | CAVALRY) & (STARTING_MODELS >= 5)),
    effect=Replace(IT, beyond(6), models=D3),
)
FALL_BACK_AND_RALLY = Ability(
    "Fall Back and Rally",
    you_declare(kw.RETREAT),
    effect=Told(
        "the unit takes no mortal damage from retreating. Afterwards, roll a die for each of its "
        "slain models: each 5+ can return one",
        for_that_ability(retreats_unharmed(DECLARER)),
        Afterwards(ReturnModels(Successes(SLAIN_MODELS(DECLARER), 5), DECLARER)),
    ),
)

UNWAVERING = Said(
    "an allied unit fought this turn, and you lost no unit",
    ALLIED.is_(FOUGHT) & ALLIES_LOST.equals(0),
)

TACTICS = (
    Tactic("War of Attrition", OUTLASTING, STAND_GUARD),
    Tactic("Raid", RAIDING, STEEL_DEFENCE),
    Tactic("Take the Flanks", ON_BOTH_FLANKS, REDEPLOY),
    Tactic("Take Without Warning", TAKEN_UNOPPOSED, FIGHT_TO_THE_LAST),
    Tactic("Hold Ground", HOLDING_GROUND, RISE_TO_THE_CHALLENGE),
    CUT_OFF_THE_HEAD,
    Tactic("The Ignax Dais", controlling("Ignax"), FORWARD_TO_VICTORY),
    Tactic("The Behemat Dais", controlling("Behemat"), SCROLL_OF_ARCANE_BOLT),
    Tactic("The Dracothion Dais", controlling("Dracothion"), GO_TO_GROUND),
    Tactic("Raze", RAZING, INSPIRING_PRESENCE),
    Tactic("Attack on Two Fronts", TWO_TAKEN, CALL_REINFORCEMENTS),
    Tactic("Do Not Waver", UNWAVERING, FALL_BACK_AND_RALLY),
)

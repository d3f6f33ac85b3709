"""The tactics' conditions and the commands that are printed in more than one battlepack."""

from dataclasses import dataclass

from spearhead.abilities import (
    A_GENERAL,
    ALLIED,
    ANY_COMBAT_PHASE,
    D3,
    D6,
    ENEMY,
    ENEMY_CHARGE_PHASE,
    ENEMY_MOVEMENT_PHASE,
    ENEMY_TERRITORY,
    EVERY_UNIT,
    FLIPPED,
    FOUGHT,
    FRIENDLY_TERRITORY,
    IS_DESTROYED,
    NOT_IN_COMBAT,
    OBJECTIVE,
    REPLACEABLE_ALLY,
    TARGET,
    THIS,
    UNIT,
    YOUR_HERO_PHASE,
    Ability,
    Deeds,
    Did,
    Every,
    MortalDamage,
    Move,
    Pick,
    UseAbility,
    beyond,
    can_use,
    contested_by,
    count,
    flag,
    kw,
    set_to,
    some,
    stats,
    this_phase,
    this_turn,
    whenever,
    wholly_inside,
    within,
)
from spearhead.abilities.places import bounds_of, worded
from spearhead.battlepacks.wording import IT, Said, Told
from spearhead.battlepacks.words import (
    ALLIES_LOST,
    ENEMIES_LOST,
    ENEMY_EDGE,
    SHORT_EDGE,
    controlling_large_terrain,
)
from spearhead.engine.battle import Battle, Procedure
from spearhead.engine.cards import Tactic
from spearhead.engine.context import Use
from spearhead.engine.decisions import Topic, Word
from spearhead.engine.events import Damaged
from spearhead.engine.language import Condition, Step
from spearhead.rules import setting_up
from spearhead.rules.choosing import choose

OUTLASTING = Said("the enemy lost more units than you this turn", ENEMIES_LOST > ALLIES_LOST)
RAIDING = some(ALLIED & wholly_inside(ENEMY_TERRITORY) & NOT_IN_COMBAT)
ON_BOTH_FLANKS = Every(SHORT_EDGE, within(3, ALLIED))
TAKEN_UNOPPOSED = Said(
    "you took an objective from your opponent this turn, and no unit contesting it fought",
    OBJECTIVE.is_(FLIPPED & ~contested_by(UNIT & FOUGHT)),
)
HOLDING_GROUND = controlling_large_terrain(FRIENDLY_TERRITORY)
BEHEADED = Said(
    "the enemy general is slain, and they or another enemy unit fell this turn",
    (EVERY_UNIT & ENEMY & A_GENERAL).is_(IS_DESTROYED) & (ENEMIES_LOST >= 1),
)
RAZING = ALLIED.is_(within(3, ENEMY_EDGE))
TWO_TAKEN = Said(
    "you took 2 objectives from your opponent this turn", count(OBJECTIVE & FLIPPED) >= 2
)

REDEPLOY = Ability(
    "Redeploy",
    ENEMY_MOVEMENT_PHASE,
    by=ALLIED,
    when=NOT_IN_COMBAT,
    effect=Move(THIS, D6, avoids_combat=True),
    keywords=(kw.MOVE, kw.RUN),
)
COUNTER_CHARGE = Ability(
    "Counter-charge",
    ENEMY_CHARGE_PHASE,
    declare=Pick(ALLIED & can_use(kw.CHARGE)),
    effect=UseAbility(kw.CHARGE, IT, must=True),
)
GRIND_THEM_TO_DUST = Ability(
    "Grind Them to Dust",
    ANY_COMBAT_PHASE,
    declare=Pick(ALLIED),
    effect=Told(
        "it can fight twice this phase. After its first fight, it takes D3 mortal damage and has "
        "Strike-last this turn",
        this_phase(
            set_to(TARGET, stats.FIGHTS, 2),
            whenever(
                stats.RESOLVED,
                TARGET,
                MortalDamage(D3),
                this_turn(flag(TARGET, stats.STRIKE_LAST)),
                about=kw.FIGHT,
                when=Said("it was its first fight", Deeds(Did.FOUGHT, by=TARGET).equals(1)),
            ),
        ),
    ),
)
CUT_OFF_THE_HEAD = Tactic("Cut Off the Head", BEHEADED, COUNTER_CHARGE)


@dataclass(frozen=True, eq=False)
class ReplaceWeakened(Step):
    """A replacement for the target with no more than `health` left in it."""

    health: int
    where: Condition

    def run(self, battle: Battle, use: Use) -> Procedure[None]:
        for original in use.picked():
            most = min(max(1, self.health // original.warscroll.health), len(original.roster))
            sizes = (Word(str(size), str(size)) for size in range(most, 0, -1))
            prompt = f"{use.held.name}: how many models return?"
            size = yield from choose(
                use.player, Topic.NUMBER, prompt, sizes, context=use, asker=self
            )
            bounds = bounds_of(self.where, use, original)
            unit = yield from setting_up.replace(battle, use, [original], bounds, int(size.key))
            if unit is not None and unit.warscroll.health > self.health:
                unit.damage = unit.warscroll.health - self.health
                battle.emit(Damaged(unit.tag, unit.damage, unit.damage))

    def describe(self) -> str:
        return (
            f"set up a replacement {worded(self.where)}: models with up to {self.health} Health "
            f"in all, or one model damaged so that it has {self.health} left"
        )


def last_gasp(name: str) -> Ability:
    """One command, under the two names that it is printed with."""
    return Ability(
        name, YOUR_HERO_PHASE, declare=Pick(REPLACEABLE_ALLY), effect=ReplaceWeakened(4, beyond(6))
    )

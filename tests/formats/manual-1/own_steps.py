"""An army with a `Step` and a `Script` of its own, as the manual allows."""

from spearhead.abilities import (
    ENEMY,
    YOUR_HERO_PHASE,
    Ability,
    Army,
    Gain,
    Mark,
    MortalDamage,
    Pick,
    Script,
    Warscroll,
    general,
    melee,
)
from spearhead.engine.language import Step

TOLLS = Mark("tolls")


class Twice(Step):
    def __init__(self, step):
        self.step = step

    def run(self, battle, use):
        yield from self.step.run(battle, use)
        yield from self.step.run(battle, use)

    def describe(self):
        return f"twice, {self.step.describe()}"


def listen(battle, use):
    yield from Pick(ENEMY).run(battle, use)


RINGER = Warscroll(
    "Bell Ringer",
    move=5,
    health=5,
    save=4,
    control=2,
    keywords=("Hero", "Infantry"),
    base=32,
    weapons=(melee("Clapper", 3, 4, 4, 1, 1),),
    abilities=(
        Ability(
            "Toll",
            YOUR_HERO_PHASE,
            effect=(Script("pick an enemy unit", listen), MortalDamage(1), Twice(Gain(TOLLS))),
        ),
    ),
)
ARMY = Army("Bell Ringers", faction="Marshfolk", alliance="Order", units=(general(RINGER),))

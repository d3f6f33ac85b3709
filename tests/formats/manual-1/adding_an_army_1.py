from spearhead.abilities import (
    D3,
    ENEMY,
    YOUR_HERO_PHASE,
    Ability,
    MortalDamage,
    Pick,
    cast,
    visible_within,
)

wisp = Ability(
    "Wisp Light",
    YOUR_HERO_PHASE,
    declare=Pick(ENEMY & visible_within(12)),
    effect=cast(6, MortalDamage(D3)),
)
assert wisp.describe().startswith('Pick an enemy unit in sight within 12" of this unit.')

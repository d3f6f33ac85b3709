"""Matched Play as the rulebook has it, whose battleplan is Border War."""

from spearhead.abilities.advanced.deployment import DEPLOY_REGIMENT
from spearhead.abilities.universal import universal
from spearhead.battlepacks.border_war.battleplan import BORDER_WAR
from spearhead.battlepacks.border_war.sequence import SEQUENCE
from spearhead.engine.ruleset import Season
from spearhead.rulesets.advanced import ADVANCED_RULES

SEASON = Season(
    "Border War",
    ruleset=ADVANCED_RULES,
    sequence=SEQUENCE,
    battleplan=BORDER_WAR,
    rules=universal(DEPLOY_REGIMENT),
)

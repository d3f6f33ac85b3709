"""Spearhead: the Core Rules, with reinforcements and simpler terrain."""

from spearhead.abilities.universal import CALL_FOR_REINFORCEMENTS, universal
from spearhead.engine.ruleset import Module, Ruleset, Shelter
from spearhead.rules import terrain
from spearhead.rulesets.core import CORE_RULES

_OWN_RULES = Module(
    "spearhead",
    "Spearhead",
    abilities=universal(CALL_FOR_REINFORCEMENTS),
    shelter=Shelter(terrain.covered, terrain.obscured),
    switchable=False,
)

SPEARHEAD = Ruleset("spearhead", (CORE_RULES, _OWN_RULES))

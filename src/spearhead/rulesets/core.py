"""The Core Rules, with which every ruleset begins."""

from spearhead.abilities.universal import CORE_ABILITIES, universal
from spearhead.engine.ruleset import Module

CORE_RULES = Module("core", "Core Rules", abilities=universal(*CORE_ABILITIES), switchable=False)

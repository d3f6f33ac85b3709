"""The rulesets. Each file of `optional/` defines a `MODULE` that players may add to some."""

import pkgutil
from importlib import import_module

from spearhead.engine.ruleset import Module, Ruleset
from spearhead.rulesets import optional


def optional_modules(ruleset: Ruleset) -> list[Module]:
    files = pkgutil.iter_modules(optional.__path__, f"{optional.__name__}.")
    modules = (import_module(file.name).MODULE for file in files)
    return [module for module in modules if ruleset.id in module.rulesets]

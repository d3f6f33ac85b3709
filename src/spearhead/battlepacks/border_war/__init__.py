"""Matched Play: Border War. A module such as `no-magic` switches part of the Advanced Rules off."""

from spearhead.battlepacks.border_war.plan import BorderWar


def battleplan(modules: tuple[str, ...] = ()) -> BorderWar:
    return BorderWar(modules)

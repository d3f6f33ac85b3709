"""A user's own list as an army that can fight."""

from spearhead.rosters.imported.building import build_army
from spearhead.rosters.imported.listing import profile_of
from spearhead.rosters.imported.manual import is_manual
from spearhead.rosters.imported.profile import ArmyProfile

__all__ = ["ArmyProfile", "build_army", "is_manual", "profile_of"]

"""Army lists: reading them from pasted text, and checking them against the user's own data."""

from spearhead.rosters.bsdata.folder import DataFolder
from spearhead.rosters.reader import read_roster
from spearhead.rosters.report import Report, check_roster
from spearhead.rosters.roster import Roster

__all__ = ["DataFolder", "Report", "Roster", "check_roster", "read_roster"]

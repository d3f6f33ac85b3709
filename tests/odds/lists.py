"""A made-up list with abilities that are not enforced."""

from tests.rosters import catalogues as made_up

HOOKED = "Each critical hit for this unit's Hook scores D6 hits."
LIST = """Eel Folk
General's Regiment
Pike Lord
• General
Hookmen
Punters
"""

_HOOK = made_up.weapon("Hook", made_up.limit("min", 1))
_LIBRARY = made_up.shared(
    "sharedSelectionEntries",
    made_up.unit("Pike Lord", "HERO, INFANTRY"),
    made_up.unit("Hookmen", "INFANTRY", made_up.ability("Barbs", Effect=HOOKED), wargear=[_HOOK]),
    made_up.unit("Punters", "INFANTRY", made_up.ability("Poles", Effect="Add 1 to run rolls.")),
)
_LINKS = (made_up.link(name, made_up.cost(100)) for name in ("Pike Lord", "Hookmen", "Punters"))
_EEL_FOLK = made_up.catalogue("Eel Folk", _LIBRARY, *_LINKS)


def write_data(folder):
    return made_up.write_data(folder, **{"Eel Folk.cat": _EEL_FOLK})

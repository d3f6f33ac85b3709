"""The errors that this package raises on purpose."""


class SpearheadError(Exception):
    """The base of every error that this package raises on purpose."""


class BadInputError(SpearheadError, ValueError):
    """Something that a person typed or supplied is wrong. The message tells them what."""


class CutShortError(SpearheadError):
    """The process or the cluster that was doing the work has gone."""

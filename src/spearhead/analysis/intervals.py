"""How far a score could be from the truth."""

from math import sqrt

_Z_95 = 1.959964


def wilson(score: float, battles: float) -> tuple[float, float]:
    """Wilson's 95% interval for the share won of so many independent battles."""
    square = _Z_95**2
    centre = (battles * score + square / 2) / (battles + square)
    reach = _Z_95 * sqrt(battles * score * (1 - score) + square / 4) / (battles + square)
    return round(max(0.0, centre - reach), 9), round(min(1.0, centre + reach), 9)

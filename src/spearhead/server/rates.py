"""How often one client may ask for something."""

from time import monotonic

from spearhead.server.refusals import TooManyError


class Allowance:
    """A token bucket: `burst` requests at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._last = float(burst), monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._last) * self._rate)
        self._last = now
        if self._left < 1:
            raise TooManyError("Too many requests have been made. Slow down a little.")
        self._left -= 1

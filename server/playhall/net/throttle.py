"""How fast one connection may send."""

from playhall import clock
from playhall.net.limits import Limits
from playhall.token_bucket import TokenBucket

LARGE_BYTES = 16 * 1024
"""A message counts as one more command for each of these."""


class Throttle:
    __slots__ = ("_limits", "_patience", "_rate")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._rate = TokenBucket(2 * limits.rate, limits.rate) if limits.rate else None
        self._patience: TokenBucket | None = None

    def allows(self, size: int = 0) -> bool:
        return self._rate is None or self._rate.spend(clock.now(), 1 + size // LARGE_BYTES)

    def puts_up_with(self, size: int = 0) -> bool:
        """Whether a message that was not allowed is only refused, rather than the last straw."""
        self._patience = self._patience or TokenBucket(self._limits.refusals, self._limits.rate)
        return self._patience.spend(clock.now(), 1 + size // 1024)

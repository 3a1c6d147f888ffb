"""Limiting a rate."""


class TokenBucket:
    """Allows a burst at once, and after that so many a second."""

    __slots__ = ("_at", "_burst", "_left", "_rate")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._rate = per_second / 1000
        self._at = 0

    def left(self, now: int) -> float:
        # Every message passes here, and `min` and `max` would double its cost.
        left = self._left + (now - self._at) * self._rate if now > self._at else self._left
        return left if left < self._burst else self._burst

    def is_full(self, now: int) -> bool:
        return self.left(now) == self._burst

    def spend(self, now: int, cost: float = 1) -> bool:
        """Take the cost if there is anything left, even into debt."""
        left = self.left(now)
        if left < 1:
            return False
        self._left, self._at = left - cost, now
        return True

    def refund(self) -> None:
        self._left += 1

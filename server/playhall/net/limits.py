"""Every bound on what a client may cost the server. docs/hosting.md explains them."""

from dataclasses import dataclass

from playhall import clock
from playhall.token_bucket import TokenBucket

LARGE_BYTES = 16 * 1024
"""A message counts as one more command for each of these."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    # For these four, 0 means no limit.
    rate: int = 30
    """Commands a second on one connection, after a burst of twice as many."""
    per_address: int = 250
    connections: int = 20_000
    rooms: int = 20_000

    message_bytes: int = 512 * 1024
    fragments: int = 256
    request_bytes: int = 64 * 1024
    unsent_bytes: int = 512 * 1024
    """What the server holds for a reader that has stopped, beyond the system's own buffer."""
    unsent_http_bytes: int = 32 * 2**20
    """The same for all the HTTP responses of one address."""
    system_buffer_bytes: int = 128 * 1024
    refusals: int = 2_000
    """How far past its rate a connection may go before it is closed."""

    handshake_ms: int = 10_000
    idle_http_ms: int = 20_000
    roomless_ms: int = 60_000
    keepalive_ms: int = 15_000
    closing_ms: int = 5_000
    idle_room_ms: int = 60_000


class Throttle:
    """How fast one connection may send."""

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

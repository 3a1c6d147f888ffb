"""Every bound on what a client may cost the server. docs/hosting.md explains them."""

from dataclasses import dataclass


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
    system_buffer_bytes: int = 128 * 1024
    refusals: int = 2_000
    """How far past its rate a connection may go before it is closed."""

    handshake_ms: int = 10_000
    idle_http_ms: int = 20_000
    roomless_ms: int = 60_000
    keepalive_ms: int = 15_000
    closing_ms: int = 5_000
    idle_room_ms: int = 60_000

"""What a client that reconnects may try again, and how soon."""

import random
from collections.abc import Iterator, Mapping

from websockets.frames import CloseCode

FIRST_DELAY_S = 0.25
LONGEST_DELAY_S = 4.0

TEMPORARY_REFUSALS = ("unavailable", "rate_limited", "server_full")
"""The answers to `resume` and `watch` after which a later try may still succeed."""

CLIENT_FAULTS = (CloseCode.POLICY_VIOLATION, CloseCode.MESSAGE_TOO_BIG)
"""The server closed the socket for what the client sent, and would do so again."""

_READ_ONLY = ("ping", "sync")
# By command, because the server ignores a field that a command does not have.
_NUMBERED_BY = {"guess": "row", "letter": "turn", "solve": "turn"}


def delays() -> Iterator[float]:
    """Seconds to wait before each try. They vary, so that clients do not all return at once."""
    longest = FIRST_DELAY_S
    while True:
        yield random.uniform(longest / 2, longest)
        longest = min(longest * 2, LONGEST_DELAY_S)


def is_safe_to_repeat(command: Mapping[str, object]) -> bool:
    """Whether the command takes effect at most once, however often it is sent."""
    kind = str(command["type"])
    if kind in _NUMBERED_BY:
        return command.get("round") is not None and command.get(_NUMBERED_BY[kind]) is not None
    return kind in _READ_ONLY

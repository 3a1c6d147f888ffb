"""Counting what a room stores against whoever caused it, as it is stored.

A command's sender pays for its facts. The host pays for the rest: what timers and bots do, results,
documents, and the growth of the checkpoint, which replaces the one before it.
"""

from collections.abc import Sequence

from msgspec import Raw

from playhall.runtime.messages import Charge
from playhall.store.store import Write

_ENTRY_BYTES = 100  # About what an entry takes besides its facts.
_SMALLEST_CHARGE = 4096


def seat_name(room: str, player: str) -> str:
    return f"{room} {player}"


class Meter:
    __slots__ = ("_unpaid", "due", "host")

    def __init__(self) -> None:
        self.host: tuple[str, str, str] | None = None
        """The node, the payer and the seat of the host's latest command."""
        self.due: tuple[str, Charge] | None = None
        """A charge for the committer to take, and the node to send it to."""
        self._unpaid = 0

    def charge_sender(self, facts: Sequence[Raw]) -> int:
        """What the sender of the command that caused these pays."""
        size = _ENTRY_BYTES + sum(map(len, facts))
        self._unpaid -= size
        return size

    def charge_host(self, write: Write, checkpoint_growth: int) -> None:
        size = len(write.entry or b"") + max(0, checkpoint_growth)
        if write.records:
            size += sum(len(body) for _, body in (*write.records, *write.replays))
        if write.documents:
            size += sum(len(body or b"") for _, body in write.documents)
        self._unpaid = max(0, self._unpaid + size)
        if self.host and self._unpaid >= _SMALLEST_CHARGE:
            node, payer, seat = self.host
            self.due, self._unpaid = (node, Charge(payer, seat, self._unpaid)), 0

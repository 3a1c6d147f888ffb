"""Counting what a room stores against the address of whoever caused it."""


class Bill:
    __slots__ = ("unpaid",)

    def __init__(self) -> None:
        self.unpaid = 0
        """Bytes that the room has stored and nobody has been charged for."""

    def charge(self) -> int:
        """Whoever sends a costly command pays for all that is unpaid."""
        charged, self.unpaid = self.unpaid, 0
        return charged

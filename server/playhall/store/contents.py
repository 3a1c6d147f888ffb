"""A hall's contents on their way from one store to another, one room or replay at a time."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

from msgspec import Struct

from playhall.store.store import Journal

T = TypeVar("T")


class RoomCopy(Struct, frozen=True):
    code: str
    journal: Journal
    older: list[bytes]
    """The entries that lead up to the journal's checkpoint."""
    records: list[tuple[int, bytes]]
    last_event: int
    played: int | None
    """When it was last played, if it is a club or a class."""
    documents: list[tuple[str, bytes]] = []


class ReplayCopy(Struct, frozen=True):
    name: str
    body: bytes


Copy = RoomCopy | ReplayCopy


class Source(Protocol):
    format: int

    def count(self) -> int:
        """About how many rooms and replays there are."""

    def copies(self) -> Iterator[Copy]:
        """Rooms come before replays, so that each replay that a room links to is among them."""


class Progress(Protocol):
    """Passes the items on, and shows how far the work has come."""

    def __call__(self, items: Iterable[T], label: str, total: int, /) -> Iterable[T]: ...


class Tally(Struct):
    rooms: int = 0
    replays: int = 0

    def add(self, copy: Copy) -> None:
        if isinstance(copy, RoomCopy):
            self.rooms += 1
        else:
            self.replays += 1

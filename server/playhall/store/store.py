"""What rooms ask of their storage."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Sequence

from msgspec import Struct

FORMAT = 2
"""The version of all that is stored: the tables, the Redis keys, and what rooms put in them."""

DOCUMENTS_AT_ONCE = 2_000

LISTED_MS = 180_000
"""A listing that is not written again within this time has lost its server, and is not shown."""


class StoreError(Exception):
    """The store cannot do this now. The message is one line, and holds no password."""


class OtherRelease(StoreError):
    """The hall's running nodes have other code than this one, so it must not join them."""

    def __init__(self, place: str) -> None:
        super().__init__(
            f"Nodes of another Playhall release are running on the hall at {place}. "
            "Stop all its nodes, upgrade them all, and then start them."
        )


def format_error(place: object, found: int) -> StoreError:
    if found > FORMAT:
        return StoreError(f"{place} is from a newer version of Playhall. Upgrade to open it.")
    return StoreError(f"{place} is from an older version. Start playhall serve to upgrade it.")


class Listing(Struct, frozen=True, gc=False):
    """A public room, as the home page shows it."""

    room: str
    game: str
    phase: str
    players: int
    spectators: int
    seats: int
    locked: bool
    waiting: bool
    quick: bool = False


class Write(Struct, gc=False):
    """One room's share of a commit."""

    room: str
    position: int
    """How many entries the room has had, this one included."""
    entry: bytes | None = None
    """One line."""
    checkpoint: bytes | None = None
    """The room's state at `position`. The entries before its previous checkpoint may then go."""
    replays: Sequence[tuple[str, bytes]] = ()
    listing: Listing | None = None
    unlist: bool = False
    messages: Sequence[tuple[str, bytes]] = ()
    """For other nodes, by name: sent with the entry or not at all."""
    played: int | None = None
    """With each entry of a club or a class: when it was last played. Its age counts from then.

    A checkpoint without it makes the room an ordinary one again.
    """
    records: Sequence[tuple[int, bytes]] = ()
    """By round, and stored with the entry. One for a round that has a record replaces it."""
    documents: Sequence[tuple[str, bytes | None]] = ()
    """By key, and stored with the entry. `None` deletes one. A key has no control character."""
    erases: bool = False
    """With a checkpoint: every earlier entry goes, and what is deleted or replaced is wiped."""
    erased_replays: Sequence[str] = ()


class Journal(Struct, frozen=True):
    """A stored room: its last checkpoint and the entries that followed."""

    checkpoint: bytes
    entries: list[bytes]
    position: int
    stopped: int
    """The last moment at which the room's previous owner is known to have run."""


class StoredRoom(Struct, frozen=True, gc=False):
    code: str
    last_event: int
    """When its last entry was stored."""


class Elsewhere(Struct, frozen=True):
    """Another living node owns the room."""

    node: str


class Store(ABC):
    """Journals, records, documents, replays and listings.

    The defaults suit a store with only one node.

    A node works in epochs. An epoch ends with the process, or with the first `StoreError` of a
    `commit` or a `heartbeat`. The rooms that the node owned must then be claimed again.
    """

    def __init__(self, keep_ms: int, keep_club_ms: int | None = None) -> None:
        self.keep_ms = keep_ms
        self.keep_club_ms = keep_club_ms or keep_ms

    async def open(self) -> None:  # noqa: B027
        """Connect, or raise a `StoreError` that tells the operator what is wrong."""

    async def close(self) -> None:  # noqa: B027
        """Disconnect."""

    async def begin_epoch(self) -> None:  # noqa: B027
        """Raise a `StoreError` unless the store can be written to."""

    async def heartbeat(self, *, clocks_running: bool) -> None:  # noqa: B027
        """Note that this node still runs. After a crash, its rooms' clocks stop at that moment."""

    # Rooms

    @abstractmethod
    async def reserve(self, room: str) -> bool:
        """Own a new room's code, unless it is taken. Its first write holds a checkpoint."""

    @abstractmethod
    async def claim(self, room: str) -> Journal | Elsewhere | None:
        """Own a stored room, unless another node does."""

    async def release(self, room: str) -> None:  # noqa: B027
        """Stop owning a room."""

    @abstractmethod
    async def commit(self, writes: Sequence[Write]) -> Collection[str]:
        """Store these durably. Names the rooms that were refused as no longer this node's."""

    @abstractmethod
    async def history(self, room: str) -> list[bytes]:
        """A room's entries, at least those since the checkpoint before its last."""

    @abstractmethod
    async def records(self, room: str, before: int | None, most: int) -> list[tuple[int, bytes]]:
        """A room's records of the rounds before this one, the latest first. Any node may ask."""

    async def documents(self, room: str, prefix: str = "") -> AsyncIterator[tuple[str, bytes]]:
        """A room's documents whose keys begin so, in order. Commits go on meanwhile."""
        after = ""
        while True:
            some = await self._some_documents(room, prefix, after, DOCUMENTS_AT_ONCE)
            for document in some:
                yield document
            if len(some) < DOCUMENTS_AT_ONCE:
                return
            after = some[-1][0]

    @abstractmethod
    async def _some_documents(
        self, room: str, prefix: str, after: str, most: int
    ) -> list[tuple[str, bytes]]: ...

    @abstractmethod
    async def delete_room(self, code: str) -> bool:
        """Delete a room and all that it has, except its replays. Tells whether it was there.

        Whoever owns the room has its next commit refused.
        """

    # The hall

    async def rooms(self) -> list[StoredRoom]:
        """Every stored room, the one with the latest event first. Commits go on meanwhile."""
        times = await self._last_events()
        return [StoredRoom(c, times[c]) for c in sorted(times, key=times.__getitem__, reverse=True)]

    @abstractmethod
    async def _last_events(self) -> dict[str, int]:
        """The time of each room's last entry, gathered in short steps."""

    @abstractmethod
    async def replay(self, name: str) -> bytes | None: ...

    @abstractmethod
    async def kept_replays(self, names: Sequence[str]) -> list[str]:
        """Those of these few that are there."""

    @abstractmethod
    async def delete_replay(self, name: str) -> bool:
        """Tells whether it was there."""

    @abstractmethod
    async def listings(self, most: int) -> list[Listing]:
        """Public rooms: the waiting ones first, and the latest to change first."""

    @abstractmethod
    async def sweep(self, awake: Collection[str]) -> None:
        """Delete replays and sleeping rooms older than `keep_ms`, and clubs by `keep_club_ms`."""

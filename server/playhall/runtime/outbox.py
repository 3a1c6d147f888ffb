"""What a room has produced since the last commit."""

from collections.abc import Iterable

from msgspec import Raw

from playhall.game import Event, Fact, Json, PlayerId
from playhall.room.records import RoundRecord
from playhall.runtime.codec import encode, encode_compactly
from playhall.runtime.messages import NOTHING, Broadcast, Item, for_clients


class Outbox:
    """A room's `Output`.

    Everything is encoded as it comes in. So what cannot be encoded raises within its own room's
    step, before any of that step is stored or shown.
    """

    __slots__ = ("command_ids", "facts", "items", "records", "replays")

    def __init__(self) -> None:
        # To store:
        self.facts: list[Raw] = []
        self.command_ids: list[int] = []
        """Of the commands that caused these facts."""
        self.records: list[tuple[int, bytes]] = []
        self.replays: list[tuple[str, bytes]] = []
        # To show, once those are stored:
        self.items: list[Item] = []

    def emit(self, fact: Fact, seq: int) -> None:
        self.facts.append(Raw(encode(fact)))
        if isinstance(fact, Event):
            self.items.append(Broadcast.of(fact, seq))

    def tell(self, news: Json, only: Iterable[PlayerId] | None = None) -> None:
        message = for_clients(news)
        if only is None:
            self.items.append(Broadcast(message))
        else:
            self.items.append(Broadcast(NOTHING, dict.fromkeys(only, message)))

    def keep(self, record: RoundRecord, replay: Json) -> None:
        self.records.append((record.round, encode_compactly(record)))
        self.replays.append((record.replay, bytes(for_clients(replay))))

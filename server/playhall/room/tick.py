"""Players' typing and reactions, gathered so that a room is written to once for many of them."""

from collections.abc import Callable, Sequence

from playhall.game import Json, PlayerId

TICK_MS = 100

Hearers = Sequence[PlayerId] | None


class Tick:
    __slots__ = ("_latest", "due")

    def __init__(self) -> None:
        self.due: int | None = None
        """When what has been gathered must be told, if nothing takes it along before that."""
        self._latest: dict[tuple[PlayerId, str | None], tuple[Json, Hearers]] = {}

    def gather(self, news: Json, hearers: Hearers, now: int) -> None:
        """Keep a player's latest typing, and one reaction of each emoji with their count."""
        key = news["player"], news.get("emoji")
        if "count" in news and key in self._latest:
            news["count"] += self._latest[key][0]["count"]
        self._latest[key] = news, hearers
        if self.due is None:
            self.due = now + TICK_MS

    def flush(self, tell: Callable[[Json, Hearers], None]) -> None:
        for news, hearers in self._latest.values():
            tell(news, hearers)
        self.due, self._latest = None, {}

    def report(self, now: int, tell: Callable[[Json, Hearers], None]) -> int | None:
        """Tell what is due, or say when it will be."""
        if self.due is not None and self.due <= now:
            self.flush(tell)
        return self.due

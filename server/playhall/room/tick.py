"""What players do, gathered so that a room is written to once for much of it."""

from collections.abc import Callable, Sequence

from playhall.game import Json, PlayerId

TICK_MS = 100
WATCHERS_TICK_MS = 200
"""For the typing in a large room. A page reports no oftener, so no key is lost."""
SHORTEST_CROWD_TICK_MS = 250

SPECTATORS = ""
"""Stands among hearers for every viewer who has no seat."""

Hearers = Sequence[PlayerId] | None


class Tick:
    """Typing and reactions."""

    __slots__ = ("_latest", "due")

    def __init__(self) -> None:
        self.due: int | None = None
        """When what has been gathered must be told, if nothing takes it along before that."""
        self._latest: dict[tuple[PlayerId, str | None], tuple[Json, Hearers]] = {}

    def gather(self, news: Json, hearers: Hearers, now: int, *, slow: bool = False) -> None:
        """Keep a player's latest typing, and one reaction of each emoji with their count."""
        key = news["player"], news.get("emoji")
        if "count" in news and key in self._latest:
            news["count"] += self._latest[key][0]["count"]
        self._latest[key] = news, hearers
        due = now + (WATCHERS_TICK_MS if slow else TICK_MS)
        if self.due is None or due < self.due:
            self.due = due

    def flush(self, tell: Callable[[Json, Hearers], None]) -> None:
        for news, hearers in self._latest.values():
            tell(news, hearers)
        self.due, self._latest = None, {}

    def report(self, now: int, tell: Callable[[Json, Hearers], None]) -> int | None:
        """Tell what is due, or say when it will be."""
        if self.due is not None and self.due <= now:
            self.flush(tell)
        return self.due


class CrowdTick:
    """A crowd's counts. It waits a millisecond for each viewer, so a larger room costs no more."""

    __slots__ = ("_told", "due")

    def __init__(self) -> None:
        self.due: int | None = None
        self._told: Json = {}
        """The parts that every viewer is known to have."""

    def note_change(self, now: int, viewers: int) -> None:
        if self.due is None:
            self.due = now + max(SHORTEST_CROWD_TICK_MS, viewers)

    def note_sent(self, parts: Json) -> None:
        """Some viewer has these now, and must be told even if they change back."""
        self._told = {name: part for name, part in self._told.items() if part == parts[name]}

    def take(self, parts: Json) -> Json:
        """Those that have changed."""
        told, self._told, self.due = self._told, parts, None
        return {name: part for name, part in parts.items() if told.get(name, ...) != part}

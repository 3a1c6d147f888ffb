"""A room's spectators, whose comings and reactions are reported in sums."""

from collections.abc import Callable

from playhall.games.messages import Json

_SHORTEST_QUIET_MS = 100
_QUIET_MS_FOR_EACH = 0.5  # So the cost of telling everyone stays the same share of the time.


class Crowd:
    def __init__(self) -> None:
        self.size = 0
        self.has_news = False
        self._resized = False
        self._reactions: dict[str, int] = {}
        self._quiet_until = 0

    def grow(self, by: int) -> None:
        self.size += by
        self._resized = self.has_news = True

    def react(self, emoji: str) -> None:
        self._reactions[emoji] = self._reactions.get(emoji, 0) + 1
        self.has_news = True

    def news(self) -> Json:
        return {"type": "spectators", "count": self.size}

    def report(self, now: int, tell: Callable[[Json], None]) -> int | None:
        """Tell what has changed, or say when it may be told."""
        if now < self._quiet_until:
            return self._quiet_until
        if self._resized:
            tell(self.news())
        for emoji, count in self._reactions.items():
            tell({"type": "reaction", "player": None, "emoji": emoji, "count": count})
        self.has_news, self._resized, self._reactions = False, False, {}
        self._quiet_until = now + max(_SHORTEST_QUIET_MS, int(self.size * _QUIET_MS_FOR_EACH))
        return None

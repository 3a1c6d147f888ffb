"""The games that a room can play. Each has its own tags, and none may take the room's."""

from collections.abc import Iterable, Iterator, Sequence

from playhall.game import Game, Refusal, tag_of
from playhall.room import commands, facts

_ROOM_COMMANDS = set(map(tag_of, commands.FROM_CLIENTS + commands.FROM_NODES))
_ROOM_MESSAGES = {
    *(tag_of(fact) for fact in (*facts.PLAIN_FACTS, *facts.FACTS_WITH_A_GAME)),
    *("welcome", "ok", "error"),
    *facts.NEWS,
}


class Games:
    def __init__(self, games: Sequence[type[Game]]) -> None:
        """Raises `ValueError` if a tag could mean two things in one room."""
        _require_distinct("The list of games", map(tag_of, games), taken=set())
        for game in games:
            _require_distinct(f"{game.__name__}.moves", map(tag_of, game.moves), _ROOM_COMMANDS)
            _require_distinct(f"{game.__name__}.facts", map(tag_of, game.facts), _ROOM_MESSAGES)
        self._by_name = {tag_of(game): game for game in games}

    def __iter__(self) -> Iterator[type[Game]]:
        return iter(self._by_name.values())

    def named(self, name: str) -> type[Game]:
        if name not in self._by_name:
            raise Refusal("bad_message", f"The games are {', '.join(self._by_name)}.")
        return self._by_name[name]


def _require_distinct(where: str, tags: Iterable[str], taken: set[str]) -> None:
    seen = set()
    for tag in tags:
        if tag in taken:
            raise ValueError(f"{where} has the tag {tag}, which every room already uses.")
        if tag in seen:
            raise ValueError(f"{where} has the tag {tag} twice.")
        seen.add(tag)

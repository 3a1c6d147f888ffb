"""The games that are installed, and keeping one that is not being played, or is not installed."""

import operator
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, reduce
from typing import Any, NoReturn

import msgspec
from msgspec import Raw, Struct
from msgspec.json import Decoder

from playhall.game import (
    Context,
    Fact,
    Game,
    Joined,
    Newcomer,
    Outcome,
    Refusal,
    Withdrew,
    tag_of,
)
from playhall.game.words import WordDealt
from playhall.room.facts import GameChanged


class MissingGame(Game, kw_only=True, tag=""):
    """Stands in for a game that is not installed, and keeps all that it would have been given."""

    name: str
    stored: Raw
    backlog: list[Raw] = []  # noqa: RUF012

    seats = 50
    moves = facts = ()
    has_reducer = True  # It has no board to send.

    def apply(self, fact: Fact) -> None:
        self.backlog.append(encode(fact))

    def deal(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError(f"{self.name} is not installed")

    play = board = deal

    def is_over(self, context: Context) -> bool:
        return False

    def outcome(self, *, stopped: bool = False) -> Outcome:
        return Outcome([], {})


class _Named(Struct):
    game: str


class Games:
    def __init__(self, games: Sequence[type[Game]], pageless: Container[str] = ()) -> None:
        self.pageless = pageless
        """The names of those that only programs can play."""
        require_distinct("The list of games", map(tag_of, games), taken=())
        self._by_name = {tag_of(game): game for game in games}

    def __iter__(self) -> Iterator[type[Game]]:
        return iter(self._by_name.values())

    def get(self, name: str) -> type[Game] | None:
        return self._by_name.get(name)

    def named(self, name: str) -> type[Game]:
        if name not in self._by_name:
            raise Refusal("bad_message", f"The games are {', '.join(self._by_name)}.")
        return self._by_name[name]

    def load(self, name: str, stored: Raw | None) -> Game:
        """That game as it was left, or else new."""
        return self.read(stored or encode(_Named(name)))

    def read(self, stored: Raw) -> Game:
        name = msgspec.json.decode(stored, type=_Named).game
        if kind := self.get(name):
            return msgspec.json.decode(stored, type=kind)
        if name:
            return MissingGame(name=name, stored=stored.copy())
        missing = msgspec.json.decode(stored, type=MissingGame)
        if (kind := self.get(missing.name)) is None:
            return missing
        game = self.read(missing.stored)
        facts = Decoder(union([GameChanged, WordDealt, Newcomer, Joined, Withdrew, *kind.facts]))
        for fact in map(facts.decode, missing.backlog):
            change_settings(game, fact) if type(fact) is GameChanged else game.apply(fact)
        return game


def change_settings(game: Game, fact: GameChanged) -> None:
    if isinstance(game, MissingGame):
        game.apply(fact)
    else:
        game.settings = msgspec.convert(fact.settings, type(game.settings))


def name_of(game: Game) -> str:
    return game.name if type(game) is MissingGame else _name_of(type(game))


_name_of = cache(tag_of)


def encode(struct: Struct) -> Raw:
    return Raw(msgspec.json.encode(struct))


def union(kinds: Iterable[Any]) -> Any:
    return reduce(operator.or_, kinds)


def require_distinct(where: str, tags: Iterable[str], taken: Container[str]) -> None:
    seen = set()
    for tag in tags:
        if tag in taken:
            raise ValueError(f"{where} has the tag {tag}, which every room already uses.")
        if tag in seen:
            raise ValueError(f"{where} has the tag {tag} twice.")
        seen.add(tag)

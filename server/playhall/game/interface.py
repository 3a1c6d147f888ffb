"""What a room asks of every game."""

from abc import ABCMeta, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import ClassVar

from msgspec import Struct, StructMeta

from playhall.game.messages import Fact, GameCode, Json, Move, PlayerId
from playhall.game.settings import Settings
from playhall.game.words.dealer import Dealer


class AbstractStructMeta(StructMeta, ABCMeta):
    """Lets a struct have abstract methods."""


class Context(Struct, frozen=True, gc=False):
    """All that a game knows of the world around it."""

    now: int
    """Milliseconds since the round began. They do not pass while the server is down."""
    players: Mapping[PlayerId, str]
    """The names of those who are seated and do not sit out, in the order of arrival."""
    away: Mapping[PlayerId, int]
    """Since when each offline player has been so, on the clock of `now`."""
    dice: Random
    words: Dealer
    seated: Mapping[PlayerId, str] = {}
    """The names of all who are seated. Those who sit out can still make choices between rounds."""
    bots: Collection[PlayerId] = ()
    scores: Mapping[PlayerId, int] = {}
    """In the match so far."""
    teams: Mapping[PlayerId, int] = {}
    """Each seat's place in `team_names`, if the room has teams."""
    team_names: Sequence[str] = ()
    team_ids: Sequence[str] = ()
    """In the same order. A team keeps its id when the host renames or moves it."""
    absent: Mapping[PlayerId, int] = {}
    """Those of `away` who are not expected, such as a class's pupils who did not come today."""


class WordEffort(Struct, frozen=True, gc=False):
    """What one player did with one word, in a round of many."""

    right: int
    wrong: int
    """How often they solved it, and how often they passed it or ran out of guesses."""
    guesses: int


class Solution(Struct, frozen=True, gc=False, omit_defaults=True):
    """One word of a round of many."""

    answer: str
    meaning: str | None = None
    credit: str | None = None


class Effort(Struct, frozen=True, gc=False):
    """What one player did in a round."""

    played: bool = True
    solved: bool | None = None
    guesses: int | None = None
    right: int | None = None
    """Of those guesses, where each is right or wrong."""
    named: bool | None = None
    """Whether they gave the whole answer, where it can also be found in parts."""
    words: dict[str, WordEffort] | None = None
    """In a round of many words, those that they solved or missed. The rest they did not reach."""


class Outcome(Struct, frozen=True):
    """How a round ended."""

    winners: list[PlayerId]
    points: dict[PlayerId, int]
    """For everyone who was in the round."""
    answer: str | None = None
    meaning: str | None = None
    credit: str | None = None
    """The dictionary that the meaning comes from, if it is not the host's own."""
    ranks: list[list[PlayerId]] | None = None
    """Who has a place, the best first and equals together, if the points do not tell that."""
    efforts: Mapping[PlayerId, Effort] = {}
    """Whoever has points and no entry here has played."""
    team_ranks: list[list[int]] | None = None
    """In place of `ranks`, if whole teams were the rivals. Each player has their team's place."""
    words: Sequence[Solution] = ()
    """In place of `answer`, in a round of many words: all that anybody solved or missed."""


class Game(Struct, metaclass=AbstractStructMeta, kw_only=True, tag_field="game"):
    """One game's state in one room. A subclass's `tag` is its name, and each field has a default.

    Methods that return facts decide, and change nothing: the room stores the facts and hands each
    to `apply`. A room is rebuilt from its fields and the facts that came later, so `apply` uses no
    dice, no clock and no word list. `protocols.py` has what a game may add to this.
    """

    seats: ClassVar[int]
    """The most who can play it, unless it takes `Crowds`. Then it is the usual number."""
    moves: ClassVar[tuple[type[Move], ...]]
    facts: ClassVar[tuple[type[Fact], ...]]
    """Tags belong to their game: another game may use the same ones, but the room's are taken."""
    errors: ClassVar[tuple[GameCode, ...]] = ()
    has_reducer: ClassVar[bool] = False
    """Whether its page follows its events. If not, viewers are sent their boards as they change."""

    settings: Settings = Settings()
    """The room changes them between rounds."""

    @abstractmethod
    def deal(self, context: Context) -> Sequence[Fact]:
        """Begin a round. `round_started` follows these facts, with each viewer's board."""

    @abstractmethod
    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        """Decide on one of `moves`, or refuse it."""

    @abstractmethod
    def apply(self, fact: Fact) -> None:
        """Change by one of `facts`, or by `Joined` or `Withdrew`, which a game may ignore."""

    @abstractmethod
    def board(self, viewer: PlayerId | None, *, over: bool = False) -> Json:
        """The round as a player or a spectator may see it, or with nothing hidden once it is over.

        It shares no mutable state with the game.
        """

    @abstractmethod
    def is_over(self, context: Context) -> bool: ...

    @abstractmethod
    def outcome(self, *, stopped: bool = False) -> Outcome:
        """The result if the round ends now. One that the host has `stopped` was not played out."""

    def seconds_left(self) -> int | None:
        """How much longer the round may last at most. Its clock is cut to this, and never grows."""
        return None

    def due(self, context: Context) -> int | None:
        """When, in a round, `advance` or `is_over` next needs a look without anybody's move."""
        return None

    def advance(self, context: Context) -> Sequence[Fact]:
        """Do the one next thing that is due by `context.now`."""
        return ()

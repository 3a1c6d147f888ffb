"""What a game may do besides playing rounds. It inherits from those that it takes part in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Literal

from msgspec import Struct

from playhall.game.interface import Context
from playhall.game.messages import Event, Fact, Json, Move, PlayerId, Question, Refusal, Work
from playhall.game.settings import Settings
from playhall.words.library import Library

Level = Literal["easy", "normal", "hard"]
Thought = Work[Move | None]


class BotView(Struct, frozen=True):
    """What a bot sees: no more than a player in its seat, and a dictionary."""

    me: PlayerId
    level: Level
    settings: Json
    board: Json | None
    dice: Random
    library: Library


class Bots(ABC):
    __slots__ = ()

    @abstractmethod
    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        """About how many milliseconds this bot takes over its next move, if it has one to make."""

    @classmethod
    @abstractmethod
    def think(cls, view: BotView) -> Thought:
        """Choose a bot's move. A class method, so that it cannot see the game's secrets."""


class Insiders(ABC):
    __slots__ = ()

    @abstractmethod
    def insiders(self) -> Sequence[PlayerId]:
        """Who knows the answer of the round in play, and so must not be heard by the others."""

    def hearers(self, player: PlayerId) -> Sequence[PlayerId] | None:
        """The only ones who may hear this player now, or `None` if everyone may."""
        insiders = self.insiders()
        return insiders if player in insiders else None


Alias = Callable[[PlayerId], str]


class Anonymity(ABC):
    """The game can show a viewer the others' play without their names and their wrong words."""

    __slots__ = ()

    @classmethod
    @abstractmethod
    def anonymous_board(cls, board: Json, viewer: PlayerId | None, alias: Alias) -> Json: ...

    @classmethod
    @abstractmethod
    def anonymous_event(cls, message: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        """`viewer` is the event's `player`, or `None` for all the others."""

    @classmethod
    def anonymous_counts(cls, counts: Json, alias: Alias) -> Json:
        """Of a crowd's `round_counts`, if they name more than the first three."""
        return counts


class Crowds(ABC):
    """Up to 1,000 can play. In a room of over 50 seats, each is sent only their own part."""

    __slots__ = ()

    personal: ClassVar[tuple[type[Event], ...]] = ()
    """The events that then go to their `player` alone."""

    @classmethod
    def for_crowds(cls, settings: Json) -> Json:
        """What to play by there, given the settings that were chosen."""
        return settings

    @abstractmethod
    def crowd_boards(self, *, over: bool) -> Callable[[PlayerId | None], Json]:
        """What gives each viewer's board. It is called for all of them, so it must be quick.

        No other player's `personal` event may change a viewer's board.
        """

    @abstractmethod
    def round_counts(self, context: Context) -> Json:
        """How the crowd as a whole is doing in the round. It is told about once a second."""

    def choice_counts(self, context: Context) -> Json:
        """The same of what players have chosen between rounds."""
        return {}

    def featured(self) -> Iterable[PlayerId]:
        """The few players whom those boards and counts name."""
        return ()

    def crowd_event(self, message: Json, viewer: PlayerId | None) -> Json:
        """One of the game's events, once it is applied, without what grows with the crowd."""
        return message


class Daily(ABC):
    """The game can be played one round a day, in each player's own time. It gets `Newcomer`."""

    __slots__ = ()

    @classmethod
    @abstractmethod
    def for_days(cls, settings: Settings) -> Settings:
        """These settings, with no clock and no countdown."""

    @abstractmethod
    def tries(self) -> Mapping[PlayerId, int | None]:
        """For each who has begun the round: the tries that won it, 0 if lost, or `None` so far.

        A club counts more than six tries as six.
        """


class Questions(ABC):
    """Some of the game's moves are a `Question`."""

    __slots__ = ()

    @abstractmethod
    def answer(
        self, viewer: PlayerId | None, question: Question, context: Context, *, playing: bool
    ) -> Work[Json]:
        """Refuse, or give the work. The room goes on meanwhile, so the work must have copies."""

    @classmethod
    def answer_about(cls, replay: Json, question: Question, library: Library) -> Work[Json]:
        """Like `answer`, for a replay. This runs in a thread, but its work does not."""
        raise Refusal("bad_message", "That cannot be asked about a replay.")


class Vote(Struct, frozen=True):
    """A spectator's. Votes are only counted and shown, and decide nothing."""

    poll: str
    """What is voted on, within the round. A vote in a new poll starts the count afresh."""
    option: str


class Polls(ABC):
    __slots__ = ()

    @abstractmethod
    def vote_in(self, move: Move) -> Vote:
        """Read a spectator's move whose class has `is_vote`, or refuse it."""


class Preparation(ABC):
    """Players make choices between rounds, by moves whose class has `between_rounds`."""

    __slots__ = ()

    choosing_ms: ClassVar[int] = 0
    """How long a newcomer needs for that, before a room starts a round by itself."""

    @classmethod
    def catalogue(cls) -> Json:
        """What there is to choose from."""
        return {}

    @abstractmethod
    def about(self, player: PlayerId, viewer: PlayerId | None) -> Json:
        """What a player has chosen, to add to their entry in the state."""

    @abstractmethod
    def forget_all_but(self, seated: Container[PlayerId]) -> None:
        """Drop the choices of those who have left the room."""

    def reconsider(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        """Decide on such a move in mid-round."""
        raise Refusal("wrong_phase", "Wait until the round is over.")

    def get_ready(self, player: PlayerId, ready: bool) -> Sequence[Fact]:
        """Decide on the command `ready` in mid-round."""
        raise Refusal("wrong_phase", "Wait until the round is over.")


class Feat(Struct, frozen=True, gc=False):
    """Something that a player did in a round, and may get an award for when the match ends."""

    award: str
    player: PlayerId
    value: int
    best: Literal["most", "least", "total"] = "most"
    """Whether the award goes to the highest value, the lowest, or the highest sum."""


class Awards(ABC):
    __slots__ = ()

    @classmethod
    @abstractmethod
    def feats(cls, events: Sequence[Json]) -> Iterable[Feat]:
        """From the events of a round that has ended, as its replay has them."""

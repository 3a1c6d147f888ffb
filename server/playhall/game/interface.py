"""What a room asks of a game."""

from __future__ import annotations

from collections.abc import Collection, Generator, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, Self

from msgspec import Struct

from playhall.game.messages import Fact, GameCode, Json, Move, PlayerId, Question, Refusal
from playhall.words.library import Library

Level = Literal["easy", "normal", "hard"]


class Context(Struct, frozen=True, gc=False):
    """All that a game knows of the world around it."""

    now: int
    """Milliseconds since the round began. They do not pass while the server is down."""
    players: Mapping[PlayerId, str]
    """The names of those who are seated and do not sit out, in the order of arrival."""
    away: Mapping[PlayerId, int]
    """Since when each offline player has been so, on the clock of `now`."""
    dice: Random
    library: Library
    seated: Mapping[PlayerId, str] = {}
    """The names of all who are seated. Those who sit out can still make choices between rounds."""
    bots: Collection[PlayerId] = ()


class Prepared(Struct, frozen=True):
    """A host's changes to the settings, with the slow work on them done."""

    changes: Json
    reply: Json = {}
    """What the host's `ok` also carries."""
    details: Json = {}
    """What a refusal of the changes also carries."""


class Outcome(Struct, frozen=True):
    """How a round ended."""

    winners: list[PlayerId]
    points: dict[PlayerId, int]
    answer: str | None = None
    meaning: str | None = None
    ranks: list[list[PlayerId]] | None = None
    """Who has a place, the best first and equals together, if the points do not tell that."""
    credit: str | None = None
    """The dictionary that the meaning comes from, if it is not the host's own."""


class Feat(Struct, frozen=True, gc=False):
    """Something that a player did in a round, and may get an award for when the match ends."""

    award: str
    player: PlayerId
    value: int
    best: Literal["most", "least", "total"] = "most"
    """Whether the award goes to the highest value, the lowest, or the highest sum."""


class Ballot(Struct, frozen=True):
    """A spectator's vote. Votes are only counted and shown, and decide nothing."""

    poll: str
    """What is voted on, within the round. A vote in a new poll starts the count afresh."""
    option: str


class BotView(Struct, frozen=True):
    """What a bot sees: no more than a player in its seat, and a dictionary."""

    me: PlayerId
    level: Level
    settings: Json
    board: Json | None
    dice: Random
    library: Library


Thought = Generator[None, None, Move | None]
"""A bot making up its mind. It yields at least every 2 ms, so that other rooms are served."""

Work = Generator[None, None, Json]
"""The answer to a question being worked out. It yields as often as a `Thought` does."""


class Game(Struct, kw_only=True, tag_field="game"):
    """One game's state in one room. A subclass's `tag` is the game's name.

    Methods that return facts decide, and change nothing: the room stores the facts and hands each
    to `apply`. A room is rebuilt from its fields and the facts that came later, so `apply`,
    and the other methods that change it, use no dice, no clock and no word list.
    """

    seats: ClassVar[int]
    moves: ClassVar[tuple[type[Move], ...]]
    facts: ClassVar[tuple[type[Fact], ...]]
    """Tags belong to their game: another game may use the same ones, but the room's are taken."""
    errors: ClassVar[tuple[GameCode, ...]] = ()
    choosing_ms: ClassVar[int] = 0
    """How long a newcomer needs for choices, before a room starts a round by itself."""

    @classmethod
    def catalogue(cls) -> Json:
        """What a client needs to know of the game beyond any one room."""
        return {}

    # Settings

    @classmethod
    def prepare(cls, changes: Json, library: Library) -> Prepared:
        """Do the slow part of `configured`, such as loading words. This runs in a thread."""
        return Prepared(changes)

    def warm_up(self, library: Library) -> None:
        """Do in a thread, when a stored room wakes, what would be slow on the event loop."""
        self.prepare(self.shown_settings(), library)

    def configured(self, changes: Json, library: Library) -> Self:
        """A copy with these prepared changes made, or a refusal. A new game is `cls()`."""
        raise NotImplementedError

    def resumed(self, since: Sequence[Game], changes: Json, library: Library) -> Self:
        """Like `configured`, but also with what follows the room from one game to the next.

        `since` has the games that the room has played since it left this one, the latest first.
        """
        return self.configured(changes, library)

    def without_shared(self, earlier: Sequence[Game]) -> Self | None:
        """A copy to store, if this game has bulky data that one of the earlier ones also has."""
        return None

    def restore_shared(self, earlier: Sequence[Game]) -> None:
        """Take back what `without_shared` left out."""

    def shown_settings(self) -> Json:
        raise NotImplementedError

    def settings_to_store(self) -> Json:
        """Every setting, the secret ones too, as changes that need no `prepare`."""
        return self.shown_settings()

    @property
    def countdown(self) -> int:
        """Seconds before a round starts."""
        raise NotImplementedError

    @property
    def seconds(self) -> int | None:
        """How long a round may last."""
        return None

    @property
    def clock_has_begun(self) -> bool:
        """Whether the round has reached the point from which its `seconds` count."""
        return True

    @property
    def seconds_left(self) -> int | None:
        """How much longer the round may last at most, if something in it has cut the clock."""
        return None

    @property
    def fewest_players(self) -> int:
        return 1

    # Deciding

    def deal(self, context: Context) -> Sequence[Fact]:
        """Begin a round. `round_started` follows these facts, with each viewer's board."""
        raise NotImplementedError

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        """Decide on one of `moves`, or refuse it."""
        raise NotImplementedError

    def reconsider(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        """Decide on a move that is meant for between rounds, but comes in mid-round."""
        raise Refusal("wrong_phase", "Wait until the round is over.")

    def get_ready(self, player: PlayerId, ready: bool) -> Sequence[Fact]:
        """Decide on `ready` in mid-round."""
        raise Refusal("wrong_phase", "Wait until the round is over.")

    def ballot(self, move: Move) -> Ballot:
        """Read a spectator's move whose class has `is_vote`, or refuse it."""
        raise NotImplementedError

    def answer(
        self, viewer: PlayerId | None, question: Question, context: Context, *, playing: bool
    ) -> Work:
        """Refuse one of `moves` that is a question, or give the work that answers it.

        The room goes on meanwhile, so the work must be given copies of all that it needs.
        """
        raise NotImplementedError

    @classmethod
    def answer_about(cls, replay: Json, question: Question, library: Library) -> Work:
        """Like `answer`, for a replay. This runs in a thread, but its work does not."""
        raise Refusal("bad_message", "That cannot be asked about a replay.")

    def due(self, context: Context) -> int | None:
        """When, in a round, `advance` or `is_over` next needs a look without anybody's move."""
        return None

    def advance(self, context: Context) -> Sequence[Fact]:
        """Do the one next thing that is due by `context.now`."""
        return ()

    def is_over(self, context: Context) -> bool:
        raise NotImplementedError

    def outcome(self) -> Outcome:
        """The result if the round ends now: it is over, or out of time."""
        raise NotImplementedError

    def outcome_so_far(self) -> Outcome:
        """The result if the host ends the round now, with only the points that have been earned."""
        return self.outcome()

    # Changing

    def apply(self, fact: Fact) -> None:
        raise NotImplementedError

    def joined_round(self, player: PlayerId) -> None:
        """In mid-round, someone took a seat, or came back from sitting out."""

    def left_round(self, player: PlayerId) -> None:
        """In mid-round, someone gave up a seat or began to sit out."""

    def left_room(self, player: PlayerId) -> None:
        """Someone gave up a seat, at any time."""

    # Showing

    def board(self, viewer: PlayerId | None) -> Json:
        """The round in play as this player, or a spectator, may see it. Shares no mutable state."""
        raise NotImplementedError

    def final_board(self) -> Json:
        """The round with nothing hidden."""
        raise NotImplementedError

    def about(self, player: PlayerId, viewer: PlayerId | None) -> Json:
        """What the game adds to a player's entry in the state."""
        return {}

    def insiders(self) -> Sequence[PlayerId]:
        """Who knows the answer of the round in play, and so must not be heard by the others."""
        return ()

    @classmethod
    def efforts(cls, events: Sequence[Json]) -> Mapping[PlayerId, Json]:
        """For the host's report, from a replay's events: whether each `solved`, and `guesses`."""
        return {}

    @classmethod
    def feats(cls, events: Sequence[Json]) -> Iterable[Feat]:
        """For a match's awards, from a replay's events."""
        return ()

    # Daily clubs

    def for_days(self) -> Self | None:
        """A copy with no round and no clock, to play one round a day, if this game can be."""
        return None

    def before_deal(self) -> Self:
        """A copy that has taken back what it dealt for a round which nobody has begun."""
        return self

    def daily_results(self) -> Mapping[PlayerId, int | None]:
        """For each who has begun the round: the tries that won it, 0 if lost, or `None` so far."""
        return {}

    # Bots

    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        """About how many milliseconds this bot takes over its next move, if it has one to make."""
        return None

    @classmethod
    def think(cls, view: BotView) -> Thought:
        """Choose a bot's move. A class method, so that it cannot see the game's secrets."""
        raise NotImplementedError

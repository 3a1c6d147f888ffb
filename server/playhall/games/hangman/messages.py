"""Hangman's moves and facts."""

from collections.abc import Mapping

from playhall.game import NOBODY, Event, Fact, Json, Move, PlayerId
from playhall.game.words import Keys, Meaning, letters_field

TRIES = 5

Pattern = tuple[str | None, ...]
"""The word as the guessers see it: `None` is a hidden place."""


class Letter(Move, frozen=True, tag="letter"):
    letter: str
    turn: int | None = None


class Solve(Move, frozen=True, tag="solve"):
    word: str
    turn: int | None = None


class SetWord(Move, frozen=True, tag="set_word"):
    word: str


class GallowsRaised(Fact, frozen=True, tag="gallows_raised"):
    """A round begins, as yet without its word."""

    players: tuple[PlayerId, ...]
    setter: PlayerId | None
    keys: Keys
    opener: PlayerId | None
    """Whose turn is the first, where there are turns and no word to wait for."""
    tries: int
    vote: bool
    language: str
    """Whose letter rules hold in this round."""


class WordSet(Event, frozen=True, tag="word_set"):
    player: PlayerId | None
    pattern: Pattern
    remaining: int
    keys: Keys
    word: str
    clue: str | None = None
    meaning: Meaning = Meaning()
    """Nobody is told before the round ends."""
    language: str | None = None

    shown = ("player", "pattern", "remaining", "keys")

    def public(self) -> Json:
        shown = super().public() | letters_field(self.language, self.keys, self.word)
        return shown | {"clue": self.clue} if self.clue else shown

    def private(self) -> Mapping[PlayerId, Json]:
        return NOBODY if self.player is None else {self.player: {"word": self.word}}


class _Extras(Event, frozen=True, kw_only=True):
    pressed: str | None = None
    """The letter as it was given, if it had marks."""
    clue: str | None = None
    """The late clue, with the miss that earns it."""
    votes: Json | None = None
    """How the room voted for this."""


class Attempt(_Extras, frozen=True):
    """A letter or a whole word that somebody tried."""

    player: PlayerId
    text: str
    whole: bool
    tries: int

    def tried(self) -> Json:
        tried = {"word" if self.whole else "letter": self.text}
        extras = {"pressed": self.pressed, "votes": self.votes}
        return tried | {name: value for name, value in extras.items() if value}

    def public(self) -> Json:
        return super().public() | self.tried() | ({"clue": self.clue} if self.clue else {})


class Revealed(Attempt, frozen=True, tag="revealed"):
    pattern: Pattern
    remaining: int

    shown = ("player", "pattern", "remaining", "tries")


class Missed(Attempt, frozen=True, tag="missed"):
    shown = ("player", "tries")


class Voted(Event, frozen=True, tag="voted"):
    player: PlayerId
    turn: int
    text: str
    """The letter, as it was pressed, or the whole word."""
    whole: bool
    right: bool

    shown = ("player", "turn")

    def choice(self) -> Json:
        return {"word" if self.whole else "letter": self.text}

    def private(self) -> Mapping[PlayerId, Json]:
        return {self.player: self.choice()}


class TurnChanged(Event, frozen=True, tag="turn_changed"):
    player: PlayerId | None
    """`None` while the turns rest: then anyone may move."""
    turn: int
    until: int | None

    shown = ("player", "turn", "until")

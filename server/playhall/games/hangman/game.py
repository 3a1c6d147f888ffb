"""Hangman, as a room plays it."""

from collections.abc import Sequence

from msgspec import field

from playhall.games.game import BotView, Context, Level, Outcome, Thought
from playhall.games.hangman.bot import OWN_TURN_PAUSE, PAUSES, choose_move
from playhall.games.hangman.gallows import SETTING_TIME, Gallows
from playhall.games.hangman.giving import given_word, word_set
from playhall.games.hangman.messages import (
    GallowsRaised,
    Letter,
    Missed,
    Revealed,
    SetWord,
    Solve,
    TurnChanged,
    WordSet,
)
from playhall.games.hangman.turns import IDLE_CIRCUITS, TURN_TIME, Turn, next_in_line
from playhall.games.messages import Fact, Json, Move, PlayerId
from playhall.games.settings import Switch, changed
from playhall.games.wordplay.deck import WordDealt
from playhall.games.wordplay.errors import ALREADY_TRIED, INCOMPLETE_WORD, NOT_A_LETTER
from playhall.games.wordplay.game import WordGame
from playhall.games.wordplay.settings import WordSettings
from playhall.words.library import Library

SHORTEST_BUNDLED = 5


class HangmanSettings(WordSettings, frozen=True, kw_only=True):
    turns: Switch = False
    setter: Switch = False


class Hangman(WordGame, kw_only=True, tag="hangman"):
    settings: HangmanSettings = HangmanSettings()
    gallows: Gallows = field(default_factory=Gallows)
    last_setter: PlayerId | None = None

    seats = 50
    moves = (Letter, Solve, SetWord)
    facts = (WordDealt, GallowsRaised, WordSet, Revealed, Missed, TurnChanged)
    errors = (INCOMPLETE_WORD, NOT_A_LETTER, ALREADY_TRIED)

    def adopt(self, changes: Json, library: Library) -> None:
        self.settings = changed(self.settings, changes)

    def dealable(self, library: Library) -> Sequence[str]:
        words, length = self.word_list(library), self.settings.length
        if length is None and not self.own_words and library.pack(self.settings.language).bundled:
            return words.select(plain=False, shortest=SHORTEST_BUNDLED)
        return words.select(plain=False, length=length)

    @property
    def fewest_players(self) -> int:
        return 2 if self.settings.setter else 1

    @property
    def clock_has_begun(self) -> bool:
        return self.gallows.word is not None

    def deal(self, context: Context) -> Sequence[Fact]:
        players, keys = tuple(context.players), self.keys(context.library)
        # Those who have left since the last round still mark their place in the circle.
        circle = list(dict.fromkeys((*self.gallows.circle, *players)))
        if self.settings.setter:
            setter = next_in_line(self.last_setter, circle, players, context)
            return (GallowsRaised(players, setter, keys, None),)
        opener = None
        if self.settings.turns:
            opener = next_in_line(self.gallows.turn.player, circle, players, context)
        return GallowsRaised(players, None, keys, opener), self.draw(context)

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        gallows = self.gallows
        if isinstance(move, SetWord):
            given = given_word(gallows, player, move.word, self.settings.language)
            return given, *self._pass_turn(player, gallows.guessers, context)
        assert isinstance(move, Letter | Solve)
        attempt = gallows.attempt(player, move)
        last = attempt.remaining == 0 if isinstance(attempt, Revealed) else attempt.tries == 0
        return (
            (attempt,) if last else (attempt, *self._pass_turn(player, gallows.guessers, context))
        )

    def _pass_turn(
        self, last: PlayerId | None, guessers: list[PlayerId], context: Context
    ) -> Sequence[TurnChanged]:
        if not self.settings.turns:
            return ()
        player = next_in_line(last, self.gallows.circle, guessers, context)
        return (self.gallows.turn.passed_to(player, context),)

    def due(self, context: Context) -> int | None:
        gallows = self.gallows
        if gallows.word is None:
            return 0 if gallows.setter in gallows.gone else SETTING_TIME
        return gallows.turn.due(gallows.guessers, context)

    def advance(self, context: Context) -> Sequence[Fact]:
        gallows, seated = self.gallows, list(context.players)
        if gallows.word is None:
            dealt = self.draw(context)
            given = word_set(None, dealt.word, dealt.keys)
            return dealt, given, *self._pass_turn(gallows.setter, seated, context)
        if gallows.idle_turns >= IDLE_CIRCUITS * len(gallows.guessers):
            return (gallows.turn.rested(),)
        return self._pass_turn(gallows.turn.player, gallows.guessers, context)

    def is_over(self, context: Context) -> bool:
        return self.gallows.found or not self.gallows.tries or not self.gallows.guessers

    def outcome(self) -> Outcome:
        return self.gallows.outcome()

    def apply(self, fact: Fact) -> None:
        gallows = self.gallows
        match fact:
            case Revealed() | Missed():
                gallows.note(fact)
            case TurnChanged():
                gallows.turn = Turn(fact.turn, fact.player, fact.until)
                gallows.idle_turns += 1
            case GallowsRaised():
                self.gallows = Gallows(list(fact.players), setter=fact.setter, keys=fact.keys)
                self.last_setter = fact.setter or self.last_setter
                if fact.opener is not None:
                    self.apply(TurnChanged(fact.opener, 1, TURN_TIME))
            case WordDealt():
                self.deck = self.deck.after(fact)
                gallows.hang(fact.word)
            case WordSet():
                gallows.setter, gallows.keys = fact.player, fact.keys
                gallows.hang(fact.word)

    def player_joined(self, player: PlayerId) -> None:
        self.gallows.circle.append(player)

    def player_left(self, player: PlayerId, *, playing: bool) -> None:
        if playing:
            self.gallows.gone.append(player)

    def board(self, viewer: PlayerId | None) -> Json:
        return self.gallows.board(revealed=viewer in self.insiders())

    def final_board(self) -> Json:
        return self.gallows.board(revealed=True) | {"player": None, "until": None}

    def insiders(self) -> Sequence[PlayerId]:
        return () if self.gallows.setter is None else (self.gallows.setter,)

    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        if not playing or not self.gallows.awaits(bot):
            return None
        return OWN_TURN_PAUSE if self.gallows.turn.player == bot else PAUSES[level]

    @classmethod
    def think(cls, view: BotView) -> Thought:
        return choose_move(view)

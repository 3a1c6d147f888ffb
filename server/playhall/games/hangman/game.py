"""Hangman, as a room plays it."""

from collections.abc import Sequence

from msgspec import field

from playhall.games.game import Level, Outcome, Sight, Table, Thought
from playhall.games.hangman.bot import OWN_TURN_PAUSE, PAUSES, choose_move
from playhall.games.hangman.gallows import SETTING_TIME, Gallows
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
from playhall.games.hangman.settings import HangmanSettings
from playhall.games.hangman.spelling import bare, masked, read_letter, read_word
from playhall.games.hangman.turns import IDLE_CIRCUITS, TURN_TIME, Turn, next_in_line
from playhall.games.messages import Fact, Json, Move, PlayerId, Refusal
from playhall.games.settings import changed
from playhall.games.wordplay.deck import WordDealt
from playhall.games.wordplay.game import WordGame
from playhall.games.wordplay.keys import Keys, keys_for
from playhall.words.library import Library
from playhall.words.lists import WordList

SHORTEST_BUNDLED = 5


class Hangman(WordGame, kw_only=True, tag="hangman"):
    settings: HangmanSettings = HangmanSettings()
    gallows: Gallows = field(default_factory=Gallows)
    last_setter: PlayerId | None = None

    seats = 50
    moves = (Letter, Solve, SetWord)
    facts = (WordDealt, GallowsRaised, WordSet, Revealed, Missed, TurnChanged)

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

    def deal(self, table: Table) -> Sequence[Fact]:
        players, keys = tuple(table.players), self.keys(table.library)
        circle = [*self.gallows.circle, *players]
        if self.settings.setter:
            setter = next_in_line(self.last_setter, circle, players, table)
            return (GallowsRaised(players, setter, keys, None),)
        opener = None
        if self.settings.turns:
            opener = next_in_line(self.gallows.turn.player, circle, players, table)
        return GallowsRaised(players, None, keys, opener), self.draw(table)

    def play(self, player: PlayerId, move: Move, table: Table) -> Sequence[Fact]:
        if isinstance(move, SetWord):
            return self._set_word(player, move.word, table)
        assert isinstance(move, Letter | Solve)
        gallows = self.gallows
        if move.turn is not None and move.turn != gallows.turn.number:
            raise Refusal("stale", "That move was meant for another turn.")
        if player == gallows.setter:
            raise Refusal("not_allowed", "The setter does not guess.", reason="setter")
        if gallows.word is None:
            raise Refusal("wrong_phase", "Wait for the setter to give the word.")
        if gallows.turn.player not in (None, player):
            raise Refusal("not_your_turn", "Wait for your turn.")
        if isinstance(move, Letter):
            attempt = gallows.attempt(player, read_letter(move.letter), whole=False)
        else:
            attempt = gallows.attempt(player, read_word(move.word), whole=True)
        last = attempt.remaining == 0 if isinstance(attempt, Revealed) else attempt.tries == 0
        return (attempt,) if last else (attempt, *self._pass_turn(player, gallows.guessers, table))

    def _set_word(self, player: PlayerId, text: str, table: Table) -> Sequence[Fact]:
        gallows = self.gallows
        if player != gallows.setter:
            raise Refusal("not_allowed", "Only the setter gives the word.", reason="not_setter")
        if gallows.word is not None:
            raise Refusal("wrong_phase", "The word has already been given.")
        word, keys = read_word(text), gallows.keys
        if not set(bare(word)) <= {bare(key) for row in keys for key in row}:
            keys = keys_for(self.settings.language, WordList([bare(word)]))
        return _word_set(player, word, keys), *self._pass_turn(player, gallows.guessers, table)

    def _pass_turn(
        self, last: PlayerId | None, guessers: list[PlayerId], table: Table
    ) -> Sequence[TurnChanged]:
        if not self.settings.turns:
            return ()
        player = next_in_line(last, self.gallows.circle, guessers, table)
        return (self.gallows.turn.passed_to(player, table),)

    def due(self, table: Table) -> int | None:
        gallows = self.gallows
        if gallows.word is None:
            return 0 if gallows.setter in gallows.gone else SETTING_TIME
        return gallows.turn.due(gallows.guessers, table)

    def advance(self, table: Table) -> Sequence[Fact]:
        gallows, seated = self.gallows, list(table.players)
        if gallows.word is None:
            dealt = self.draw(table)
            word_set = _word_set(None, dealt.word, dealt.keys)
            return dealt, word_set, *self._pass_turn(gallows.setter, seated, table)
        if gallows.idle_turns >= IDLE_CIRCUITS * len(gallows.guessers):
            return (gallows.turn.rested(),)
        return self._pass_turn(gallows.turn.player, gallows.guessers, table)

    def is_over(self, table: Table) -> bool:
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
    def think(cls, sight: Sight) -> Thought:
        return choose_move(sight)


def _word_set(setter: PlayerId | None, word: str, keys: Keys) -> WordSet:
    pattern = masked(word)
    return WordSet(setter, pattern, pattern.count(None), keys, word)

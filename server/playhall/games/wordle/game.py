"""Wordle, as a room plays it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from msgspec import field
from msgspec.structs import asdict, replace

from playhall.game import (
    BotView,
    Context,
    Fact,
    Feat,
    Json,
    Level,
    Move,
    Outcome,
    PlayerId,
    Question,
    Refusal,
    Thought,
    Work,
)
from playhall.games.wordle.bot.choosing import PAUSES, choose_guess
from playhall.games.wordle.coach import questions
from playhall.games.wordle.coach.questions import Analyse
from playhall.games.wordle.colours import colours
from playhall.games.wordle.feats import feats_in
from playhall.games.wordle.hard_mode import HARD_MODE, Hints
from playhall.games.wordle.messages import GiveUp, Guess, Guessed, LinedUp, PlayerFinished
from playhall.games.wordle.race import GUESSES, Race
from playhall.games.wordle.settings import STANDARD_LENGTH, WordleSettings
from playhall.games.wordplay.deck import WordDealt
from playhall.games.wordplay.errors import ALREADY_TRIED, INCOMPLETE_WORD, NOT_A_LETTER, NOT_A_WORD
from playhall.games.wordplay.game import WordGame
from playhall.words.languages import rules_of
from playhall.words.letter_rules import LetterRules
from playhall.words.letters import is_plain, tiles
from playhall.words.library import Library

LATE_CLUE_GUESSES = 3
_MOST_CHARACTERS = 200  # No word has so many, and normalising a flood of marks is slow.


class Wordle(WordGame, kw_only=True, tag="wordle"):
    settings: WordleSettings = WordleSettings()
    length_chosen: bool = False
    """Whether the host chose an unusual length. It stays for as long as the list has such words."""
    daily: bool = False
    """In a club, whoever has lost is told the answer too."""
    race: Race = field(default_factory=Race)
    race_settings: WordleSettings | None = None
    """Those that the last race was run by, if the host has changed them since."""

    seats = 50
    moves = (Guess, GiveUp, Analyse)
    facts = (WordDealt, LinedUp, Guessed, PlayerFinished)
    errors = (INCOMPLETE_WORD, NOT_A_LETTER, NOT_A_WORD, ALREADY_TRIED, HARD_MODE)

    def adopt(self, changes: Json, library: Library) -> None:
        if self.race.answer:
            self.race_settings = self.race_settings or self.settings
        self.settings = self.settings.with_changes(changes)
        if "length" in changes:
            self.length_chosen = self.settings.length != self._usual_length(library)
        elif "rules" in changes or not (self.length_chosen and self.dealable(library)):
            self.length_chosen = False
            self.settings = replace(self.settings, length=self._usual_length(library))

    def _usual_length(self, library: Library) -> int | None:
        if self.own_words or self.settings.rules == "classic":
            return None
        words = self.word_list(library).select(plain=True, length=STANDARD_LENGTH)
        return STANDARD_LENGTH if words else None

    def dealable(self, library: Library) -> Sequence[str]:
        return self.word_list(library).select(plain=True, length=self.settings.length)

    @property
    def seconds_left(self) -> int | None:
        return self.settings.grace if self.race.solved else None

    def deal(self, context: Context) -> Sequence[Fact]:
        return self.draw(context), LinedUp(tuple(context.players))

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        race = self.race
        rows = race.rows[player]
        if isinstance(move, Guess) and move.row is not None and move.row != len(rows):
            raise Refusal("stale", "That guess was meant for another row.")
        if player not in race.racing:
            raise Refusal("not_allowed", "You have finished this round.", reason="finished")
        if not isinstance(move, Guess):
            return (self._finish(player, solved=False),)
        rules = rules_of(race.language)
        answer = tiles(rules.fold(race.answer))
        word = _read_guess(move.word, len(answer), rules)
        folded = rules.fold(word)
        guess = tiles(folded)
        if self.settings.dictionary and any(rules.fold(row.word) == folded for row in rows):
            raise Refusal(ALREADY_TRIED, f"You have already tried {word}.", word=word)
        colouring = self.settings.colouring
        if self.settings.hard and rows:
            hints = Hints(tiles(rules.fold(rows[-1].word)), rows[-1].colours, colouring)
            if refusal := hints.objection(guess):
                raise refusal
        # Last, or another refusal would tell at no cost that the word is on the host's list.
        # The answer is named because the server's own list may have been edited since the deal.
        if (
            self.settings.dictionary
            and guess != answer
            and not self._knows(folded, context.library)
        ):
            raise Refusal(NOT_A_WORD, f"{word} is not in the word list.", word=word)
        earns_clue = self.settings.clues == "late" and len(rows) + 1 == LATE_CLUE_GUESSES
        clue = self.clue(race.answer, late=True) if earns_clue else None
        peekers = tuple(self.insiders()) if self.settings.peek else ()
        guessed = Guessed(player, len(rows), colours(answer, guess, colouring), word, clue, peekers)
        if guess == answer or len(rows) + 1 == GUESSES:
            return guessed, self._finish(player, solved=guess == answer)
        return (guessed,)

    def _finish(self, player: PlayerId, *, solved: bool) -> PlayerFinished:
        peeks = self.settings.peek and (solved or self.daily)
        return PlayerFinished(player, solved, self.race.words_of_rivals(player) if peeks else None)

    def _knows(self, folded: str, library: Library) -> bool:
        if library.pack(self.settings.language).accepts(folded):
            return True
        return folded in self.word_list(library).folded(self.letter_language(library))

    def answer(
        self, viewer: PlayerId | None, question: Question, context: Context, *, playing: bool
    ) -> Work:
        assert isinstance(question, Analyse)
        if not self.race.answer:
            raise Refusal("wrong_phase", "No round has been played yet.")
        board = self.board(viewer) if playing else self.final_board()
        if playing:
            questions.require_finished(board, viewer)
        answer = self.race.answer if not playing or viewer in self.insiders() else None
        settings = asdict(self.race_settings or self.settings)
        return questions.about(board, question.player or viewer, answer, settings, context.library)

    @classmethod
    def answer_about(cls, replay: Json, question: Question, library: Library) -> Work:
        assert isinstance(question, Analyse)
        ended, settings = replay["events"][-1], replay["settings"]
        return questions.about(ended["board"], question.player, ended["answer"], settings, library)

    def due(self, context: Context) -> int | None:
        return self.race.patience_ends(context.away) if self.settings.seconds is None else None

    def is_over(self, context: Context) -> bool:
        return not self.race.racing or (
            (due := self.due(context)) is not None and due <= context.now
        )

    def outcome(self) -> Outcome:
        return self.explained(self.race.outcome())

    def apply(self, fact: Fact) -> None:
        match fact:
            case Guessed():
                self.race.rows[fact.player].append(fact.for_replay() if fact.peekers else fact)
            case PlayerFinished():
                self.race.finish(fact)
            case WordDealt():
                self.note_deal(fact)
                self.race = Race(fact.word, fact.keys, language=fact.language)
                self.race_settings = None
            case LinedUp():
                for player in fact.players:
                    self.race.enter(player)

    def joined_round(self, player: PlayerId) -> None:
        self.race.enter(player)

    def left_round(self, player: PlayerId) -> None:
        self.race.withdraw(player)

    def board(self, viewer: PlayerId | None) -> Json:
        board = self.race.board(viewer, revealed=self.settings.peek and viewer in self.insiders())
        late = len(self.race.rows.get(viewer or "", ())) >= LATE_CLUE_GUESSES
        if self.meaning and (clue := self.clue(self.race.answer, late=late)):
            board["clue"] = clue
        return board

    def final_board(self) -> Json:
        return self.race.board(None, revealed=True)

    def insiders(self) -> Sequence[PlayerId]:
        return self.race.finished() if self.daily else self.race.solved

    def for_days(self) -> Self:
        settings = replace(self.settings, seconds=None, countdown=0, grace=None, peek=True)
        return self.copy(daily=True, settings=settings, race=Race())

    def daily_results(self) -> Mapping[PlayerId, int | None]:
        race = self.race
        begun = {player: None for player, rows in race.rows.items() if rows}
        solved = {player: len(race.rows[player]) for player in race.solved}
        return {**begun, **dict.fromkeys(race.finished(), 0), **solved}

    @classmethod
    def efforts(cls, events: Sequence[Json]) -> Mapping[PlayerId, Json]:
        board = events[-1]["board"]
        return {
            player: {"solved": player in board["solved"], "guesses": len(rows)}
            for player, rows in board["rows"].items()
        }

    @classmethod
    def feats(cls, events: Sequence[Json]) -> Iterable[Feat]:
        return feats_in(events)

    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        return PAUSES[level] if playing and bot in self.race.racing else None

    @classmethod
    def think(cls, view: BotView) -> Thought:
        return choose_guess(view)


def _read_guess(text: str, length: int, rules: LetterRules) -> str:
    """The word, or a refusal if it does not fill a row with letters."""
    word = rules.normalise(text[:_MOST_CHARACTERS])
    if word and not is_plain(word):
        raise Refusal(NOT_A_LETTER, "A guess is made of letters alone.")
    row = tiles(word)
    if len(row) > length or len(text) > _MOST_CHARACTERS:
        raise Refusal(INCOMPLETE_WORD, f"The word has only {length} letters.", length=length)
    if len(row) < length:
        message = "Give a complete word before pressing Enter!"
        raise Refusal(INCOMPLETE_WORD, message, length=length)
    return word

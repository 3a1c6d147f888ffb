"""Wordle, as a room plays it."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import field
from msgspec.structs import replace

from playhall.game import (
    Alias,
    Anonymity,
    Awards,
    Bots,
    BotView,
    Context,
    Crowds,
    Daily,
    Fact,
    Feat,
    Game,
    Insiders,
    Joined,
    Json,
    Level,
    Move,
    Newcomer,
    Outcome,
    PlayerId,
    Question,
    Questions,
    Refusal,
    Settings,
    Thought,
    Withdrew,
    Work,
)
from playhall.game.words import (
    ALREADY_TRIED,
    INCOMPLETE_WORD,
    NOT_A_LETTER,
    NOT_A_WORD,
    Dealer,
    LetterRules,
    Library,
    WordDealt,
    colours,
    is_plain,
    rules_of,
    tiles,
)
from playhall.games.wordle.bot.choosing import PAUSES, choose_guess
from playhall.games.wordle.coach import analysis
from playhall.games.wordle.coach.analysis import Analyse
from playhall.games.wordle.hard_mode import HARD_MODE, Hints
from playhall.games.wordle.messages import GiveUp, Guess, Guessed, LinedUp, PlayerFinished
from playhall.games.wordle.race import GUESSES, Race, feats_in
from playhall.games.wordle.settings import WordleSettings

LATE_CLUE_GUESSES = 3
_MOST_CHARACTERS = 200  # No word has so many, and normalising a flood of marks is slow.


class Wordle(
    Game, Anonymity, Awards, Bots, Crowds, Daily, Insiders, Questions, kw_only=True, tag="wordle"
):
    settings: WordleSettings = WordleSettings()
    race: Race = field(default_factory=Race)

    seats = 50
    has_reducer = True
    moves = (Guess, GiveUp, Analyse)
    facts = (LinedUp, Guessed, PlayerFinished)
    errors = (INCOMPLETE_WORD, NOT_A_LETTER, NOT_A_WORD, ALREADY_TRIED, HARD_MODE)
    personal = (Guessed, PlayerFinished)

    def deal(self, context: Context) -> Sequence[Fact]:
        return context.words.draw(self.settings, context.dice), LinedUp(tuple(context.players))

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
        if self.settings.dictionary and folded in [rules.fold(row.word) for row in rows]:
            raise Refusal(ALREADY_TRIED, f"You have already tried {word}.", word=word)
        colouring = self.settings.colouring
        if self.settings.hard and rows:
            hints = Hints(tiles(rules.fold(rows[-1].word)), rows[-1].colours, colouring)
            if refusal := hints.objection(guess):
                raise refusal
        # Last, or another refusal would tell at no cost that the word is on the host's list.
        # The answer is named because the server's own list may have been edited since the deal.
        if self.settings.dictionary and guess != answer and not self._knows(folded, context.words):
            raise Refusal(NOT_A_WORD, f"{word} is not in the word list.", word=word)
        earns_clue = self.settings.clues == "late" and len(rows) + 1 == LATE_CLUE_GUESSES
        clue = self._clue(late=True) if earns_clue else None
        peekers = tuple(self.insiders()) if self.settings.peek else ()
        guessed = Guessed(player, len(rows), colours(answer, guess, colouring), word, clue, peekers)
        if guess == answer or len(rows) + 1 == GUESSES:
            return guessed, self._finish(player, solved=guess == answer)
        return (guessed,)

    def _finish(self, player: PlayerId, *, solved: bool) -> PlayerFinished:
        peeks = self.settings.peek and (solved or self._is_told_after_losing(player))
        return PlayerFinished(player, solved, self.race.words_of_rivals(player) if peeks else None)

    def _is_told_after_losing(self, player: PlayerId) -> bool:
        return self.settings._daily and player not in self.race.newcomers

    def _knows(self, folded: str, words: Dealer) -> bool:
        settings = self.settings
        if words.pack(settings).accepts(folded):
            return True
        return folded in words.listed(settings).folded(words.language(settings))

    def _clue(self, *, late: bool) -> str | None:
        return self.settings.clue(
            self.race.meaning, self.race.answer, self.race.language, late=late
        )

    def answer(
        self, viewer: PlayerId | None, question: Question, context: Context, *, playing: bool
    ) -> Work[Json]:
        assert isinstance(question, Analyse)
        if not self.race.answer:
            raise Refusal("wrong_phase", "No round has been played yet.")
        board = self.board(viewer, over=not playing)
        if playing:
            analysis.require_finished(board, viewer)
        answer = self.race.answer if not playing or viewer in self.insiders() else None
        settings = self.race.settings.shown()
        player, library = question.player or viewer, context.words.library
        return analysis.about(board, player, answer, settings, library)

    @classmethod
    def answer_about(cls, replay: Json, question: Question, library: Library) -> Work[Json]:
        assert isinstance(question, Analyse)
        ended, settings = replay["events"][-1], replay["settings"]
        return analysis.about(ended["board"], question.player, ended["answer"], settings, library)

    def seconds_left(self) -> int | None:
        seconds, grace = self.settings.seconds, self.settings.grace
        return seconds if grace is None or not self.race.solved else min(grace, seconds or grace)

    def due(self, context: Context) -> int | None:
        has_clock = self.settings.seconds is not None
        return self.race.patience_ends(context.absent if has_clock else context.away)

    def is_over(self, context: Context) -> bool:
        return not self.race.racing or (
            (due := self.due(context)) is not None and due <= context.now
        )

    def outcome(self, *, stopped: bool = False) -> Outcome:
        return self.race.outcome()

    def apply(self, fact: Fact) -> None:
        match fact:
            case Guessed():
                self.race.rows[fact.player].append(fact.for_replay() if fact.peekers else fact)
            case PlayerFinished():
                self.race.finish(fact)
            case WordDealt(word, keys, language, meaning):
                self.race = Race(word, keys, language, meaning, self.settings)
            case LinedUp(players):
                for player in players:
                    self.race.enter(player)
            case Joined(player):
                self.race.enter(player)
            case Withdrew(player, erased):
                (self.race.erase if erased else self.race.withdraw)(player)
            case Newcomer(player):
                self.race.newcomers.append(player)

    def board(self, viewer: PlayerId | None, *, over: bool = False) -> Json:
        if over:
            return self.race.board(None, revealed=True)
        board = self.race.board(viewer, revealed=self.settings.peek and viewer in self.insiders())
        if clue := self._clue(late=self._has_late_clue(viewer)):
            board["clue"] = clue
        return board

    def _has_late_clue(self, viewer: PlayerId | None) -> bool:
        return len(self.race.rows.get(viewer or "", ())) >= LATE_CLUE_GUESSES

    @classmethod
    def for_crowds(cls, settings: Json) -> Json:
        return settings | {"peek": False}

    def crowd_boards(self, *, over: bool) -> Callable[[PlayerId | None], Json]:
        race, blank = self.race, self.race.blank_board()
        places = {player: place for place, player in enumerate(race.solved, 1)}
        clues = [None if over else self._clue(late=late) for late in (False, True)]
        first = race.first() if over else []

        def board(viewer: PlayerId | None) -> Json:
            own = {"place": places.get(viewer or ""), "clue": clues[self._has_late_clue(viewer)]}
            parts = race.parts_of([*first, viewer] if viewer else first)
            return blank | parts | {name: value for name, value in own.items() if value}

        return board

    def crowd_event(self, message: Json, viewer: PlayerId | None) -> Json:
        return message | {"place": len(self.race.solved)} if message.get("solved") else message

    def round_counts(self, context: Context) -> Json:
        return self.race.counts()

    def featured(self) -> Iterable[PlayerId]:
        return self.race.first()

    def insiders(self) -> Sequence[PlayerId]:
        race = self.race
        if not self.settings._daily:
            return race.solved
        return [p for p in race.finished() if p in race.solved or self._is_told_after_losing(p)]

    @classmethod
    def anonymous_board(cls, board: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        def name(player: PlayerId) -> str:
            return player if player == viewer else alias(player)

        rows = {
            name(player): rows if player == viewer else [{"colours": r["colours"]} for r in rows]
            for player, rows in board["rows"].items()
            if rows or player == viewer or player in board["gave_up"]
        }
        finished = {part: list(map(name, board[part])) for part in ("solved", "gave_up")}
        return board | finished | {"rows": dict(sorted(rows.items()))}  # Not in the seats' order.

    @classmethod
    def anonymous_event(cls, message: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        if viewer is None:
            return message | {"player": alias(message["player"])}
        return {name: value for name, value in message.items() if name != "words"}

    @classmethod
    def for_days(cls, settings: Settings) -> Settings:
        return replace(settings, seconds=None, countdown=0, grace=None, peek=True, _daily=True)

    def tries(self) -> Mapping[PlayerId, int | None]:
        race = self.race
        begun = {player: None for player, rows in race.rows.items() if rows}
        solved = {player: len(race.rows[player]) for player in race.solved}
        return {**begun, **dict.fromkeys(race.finished(), 0), **solved}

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

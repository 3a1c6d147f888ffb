"""Sprint, as a room plays it. No move's work depends on the number of players."""

from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec import field

from playhall.game import (
    Alias,
    Anonymity,
    Awards,
    Bots,
    BotView,
    Context,
    Crowds,
    Fact,
    Feat,
    Game,
    Insiders,
    Joined,
    Json,
    Level,
    Move,
    Outcome,
    PlayerId,
    Refusal,
    Thought,
    Withdrew,
)
from playhall.game.words import (
    ALREADY_TRIED,
    INCOMPLETE_WORD,
    NOT_A_LETTER,
    NOT_A_WORD,
    Dealer,
    WordDealt,
    colours,
    is_solved,
    letters_field,
    rules_of,
)
from playhall.games.sprint.bot import PAUSES, choose_move
from playhall.games.sprint.challenge import MOST_WORDS, words_in
from playhall.games.sprint.course import Course, feats_in
from playhall.games.sprint.messages import CourseSet, Guess, Guessed, MovedOn, Skip
from playhall.games.sprint.run import GUESSES, Attempt, Row, Run
from playhall.games.sprint.settings import SprintSettings
from playhall.games.sprint.spelling import letters_of, pattern_of, read_guess

WORDS_WITHOUT_A_CLOCK = 10
"""Of a language's. A host's list is played to its end."""
LATE_CLUE_GUESSES = 3


class Sprint(Game, Anonymity, Awards, Bots, Crowds, Insiders, kw_only=True, tag="sprint"):
    settings: SprintSettings = SprintSettings()
    course: Course = field(default_factory=Course)
    used_challenge: str | None = None
    """Its words are known by now, so the next round has others."""

    seats = 50
    has_reducer = True
    moves = (Guess, Skip)
    facts = (CourseSet, Guessed, MovedOn)
    errors = (INCOMPLETE_WORD, NOT_A_LETTER, NOT_A_WORD, ALREADY_TRIED)
    personal = (Guessed, MovedOn)

    def deal(self, context: Context) -> Sequence[Fact]:
        settings, words = self.settings, context.words
        code, planned = settings.challenge, tuple[str, ...]()
        if code and code != self.used_challenge and not words.first:
            planned = words_in(code, settings.dealable(words))
        most = MOST_WORDS if words.own or settings.seconds else WORDS_WITHOUT_A_CLOCK
        total = min(most, words.count(settings))
        begun = CourseSet(tuple(context.players), total, bool(words.own), code, planned)
        return begun, self._draw(planned, (), context)

    def _draw(self, planned: Sequence[str], dealt: Sequence[str], context: Context) -> WordDealt:
        if len(dealt) < len(planned):
            return context.words.take(planned[len(dealt)], self.settings)
        return context.words.draw(self.settings, context.dice, besides=dealt)

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        assert isinstance(move, Guess | Skip)
        run = self.course.runs[player]
        if move.step not in (None, run.step):
            raise Refusal("stale", "That move was meant for another word or row.")
        if run.at is None:
            raise Refusal("not_allowed", "You have finished this round.", reason="finished")
        dealt = self.course.words[run.at]
        if isinstance(move, Skip):
            return self._move_on(player, dealt, context, solved=False)
        guessed = self._judge(player, move.word, dealt, context.words)
        solved = is_solved(guessed.colours)
        if not solved and len(run.rows) + 1 < GUESSES:
            return (guessed,)
        return guessed, *self._move_on(player, dealt, context, solved=solved, last=guessed)

    def _judge(self, player: PlayerId, text: str, dealt: WordDealt, words: Dealer) -> Guessed:
        run, rules = self.course.runs[player], rules_of(dealt.language)
        word = read_guess(text, dealt.word, rules)
        folded, answer = rules.fold(word), rules.fold(dealt.word)
        if self.settings.dictionary and not self.course.own_list and folded != answer:
            if folded in [rules.fold(row.word) for row in run.rows]:
                raise Refusal(ALREADY_TRIED, f"You have already tried {word}.", word=word)
            listed = words.listed(self.settings).folded(dealt.language)
            if not (words.pack(self.settings).accepts(folded) or folded in listed):
                raise Refusal(NOT_A_WORD, f"{word} is not in the word list.", word=word)
        earns = self.settings.clues == "late" and run.attempt.guesses + 1 == LATE_CLUE_GUESSES
        row = colours(letters_of(answer), letters_of(folded), "counted")
        return Guessed(player, row, word, self._clue(dealt, LATE_CLUE_GUESSES) if earns else None)

    def _move_on(
        self,
        player: PlayerId,
        left: WordDealt,
        context: Context,
        *,
        solved: bool,
        last: Guessed | None = None,
    ) -> Sequence[Fact]:
        """`last` is a guess that has not been applied yet."""
        course, run = self.course, self.course.runs[player]
        to = run.following(course.total, solved=solved)
        # Showing a word that is to come back would make passing the quickest way to solve it.
        answer = left.word if solved or run.is_last_chance else None
        if to is None:
            return (MovedOn(player, solved, None, None, answer),)
        if to == len(course.words):
            dealt = self._draw(course.planned, [each.word for each in course.words], context)
            return dealt, MovedOn(player, solved, to, self._prompt(dealt, Attempt()), answer)
        attempt = run.attempts[to] if to < len(run.attempts) else Attempt()
        if to == run.at:  # No other word is left to come between.
            rows = [*run.rows, *([Row(last.word, last.colours)] if last else [])]
            attempt = Attempt(len(rows), misses=1, earlier=rows)
        return (MovedOn(player, solved, to, self._prompt(course.words[to], attempt), answer),)

    def _prompt(self, dealt: WordDealt, attempt: Attempt) -> Json:
        """All that a player is told of the word that they are at."""
        pattern, clue = pattern_of(dealt.word), self._clue(dealt, attempt.guesses)
        return {
            "length": pattern.count(None),
            "pattern": pattern,
            "keys": [list(row) for row in dealt.keys],
            **letters_field(dealt.language, dealt.keys, dealt.word),
            **({"clue": clue} if clue else {}),
            **({"earlier": [row.shown() for row in attempt.earlier]} if attempt.misses else {}),
        }

    def _clue(self, dealt: WordDealt, guesses: int) -> str | None:
        late = guesses >= LATE_CLUE_GUESSES
        return self.settings.clue(dealt.meaning, dealt.word, dealt.language, late=late)

    def apply(self, fact: Fact) -> None:
        match fact:
            case Guessed(player, row, word):
                self.course.runs[player].add(Row(word, row))
            case MovedOn():
                self.course.move_on(fact)
            case WordDealt():
                self.course.words.append(fact)
            case CourseSet(players, total, own_list, challenge, planned):
                self.course, self.used_challenge = Course(total, own_list, planned), challenge
                for player in players:
                    self.course.enter(player)
            case Joined(player):
                self.course.enter(player)
            case Withdrew(player, erased):
                self.course.withdraw(player, erased=erased)

    def board(self, viewer: PlayerId | None, *, over: bool = False) -> Json:
        return self._board(viewer, self.course.runs, self.course.revealed() if over else None)

    def _board(
        self, viewer: PlayerId | None, shown: Collection[PlayerId], revealed: Json | None
    ) -> Json:
        """Whoever has not moved has the first word's prompt, so a latecomer can begin at once."""
        course = self.course
        if revealed:
            return course.lanes(shown) | revealed | {"marks": course.marks(shown)}
        run = (viewer and course.runs.get(viewer)) or Run([Attempt()])
        own: Json = {"step": run.step, "rows": [row.shown() for row in run.rows]}
        if run.at is not None:
            own["prompt"] = self._prompt(course.words[run.at], run.attempt)
        return course.lanes(shown) | own

    def crowd_boards(self, *, over: bool) -> Callable[[PlayerId | None], Json]:
        runs, revealed = self.course.runs, self.course.revealed() if over else None
        return lambda viewer: self._board(viewer, [viewer] if viewer in runs else [], revealed)

    def round_counts(self, context: Context) -> Json:
        return self.course.counts()

    def featured(self) -> Iterable[PlayerId]:
        return self.course.leaders()

    def seconds_left(self) -> int | None:
        return self.settings.seconds

    def due(self, context: Context) -> int | None:
        has_clock = self.settings.seconds is not None
        return self.course.patience_ends(context.absent if has_clock else context.away)

    def is_over(self, context: Context) -> bool:
        due = self.due(context)
        return not self.course.running or (due is not None and due <= context.now)

    def outcome(self, *, stopped: bool = False) -> Outcome:
        return self.course.outcome()

    def insiders(self) -> Sequence[PlayerId]:
        return self.course.finished

    def hearers(self, player: PlayerId) -> Sequence[PlayerId] | None:
        """Whoever has left a word behind may know it, and only those who finished know them all."""
        run, finished = self.course.runs.get(player), self.course.finished
        if not (run and run.turn):
            return None
        return finished if run.at is None else [player, *finished]

    @classmethod
    def anonymous_board(cls, board: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        names = {p: p if p == viewer else alias(p) for p in board["latest"]}
        if viewer in board["solved"]:
            names[viewer] = viewer

        def renamed(part: Json) -> Json:  # Sorted, so as not to be in the seats' order.
            return dict(sorted((names[p], value) for p, value in part.items() if p in names))

        parts: Json = {name: renamed(board[name]) for name in ("solved", "latest")}
        if "marks" in board:
            parts["marks"] = {p: marks for p, marks in board["marks"].items() if p == viewer}
        return board | parts | {"finished": [names[player] for player in board["finished"]]}

    @classmethod
    def anonymous_event(cls, message: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        return message if viewer else message | {"player": alias(message["player"])}

    @classmethod
    def anonymous_counts(cls, counts: Json, alias: Alias) -> Json:
        return counts | {"leaders": [[alias(who), solved] for who, solved in counts["leaders"]]}

    @classmethod
    def feats(cls, events: Sequence[Json]) -> Iterable[Feat]:
        return feats_in(events)

    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        return PAUSES[level] if playing and bot in self.course.running else None

    @classmethod
    def think(cls, view: BotView) -> Thought:
        return choose_move(view)

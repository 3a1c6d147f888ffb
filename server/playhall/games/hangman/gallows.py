"""One round of Hangman: the word, who is guessing it, and what they have tried."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Effort, Feat, Json, Outcome, PlayerId, Refusal
from playhall.game.words import (
    ALREADY_TRIED,
    Dealer,
    Keys,
    LetterRules,
    Meaning,
    WordList,
    WordSettings,
    keyboard,
    letters_field,
    rules_of,
    rules_on,
    tiles,
)
from playhall.games.hangman.messages import TRIES, Letter, Missed, Pattern, Revealed, Solve, WordSet
from playhall.games.hangman.spelling import (
    bare,
    masked,
    read_letter,
    read_word,
    require_script,
    spelling,
)
from playhall.games.hangman.turns import Ballot, Turn

SETTING_TIME = 60_000
FOUND_POINTS = 3
HELD_OUT_POINTS = 5


class Part(Struct, gc=False):
    """One guesser's own moves, or votes."""

    guesses: int = 0
    right: int = 0
    named: bool = False
    finished: bool = False
    """Whether they named the word, or chose its last hidden letter."""


class Gallows(Struct, gc=False):
    circle: list[PlayerId] = []
    """Everyone who has been in the round, in the order of arrival."""
    gone: list[PlayerId] = []
    setter: PlayerId | None = None
    keys: Keys = ()
    word: str | None = None
    meaning: Meaning = Meaning()
    pattern: Pattern = ()
    attempts: list[Revealed | Missed] = []
    parts: dict[PlayerId, Part] = {}
    turn: Turn = Turn()
    idle_turns: int = 0
    """How many turns have begun since the last attempt."""
    all_tries: int = TRIES
    ballot: Ballot | None = None
    """Where moves are votes."""
    language: str | None = None

    @property
    def rules(self) -> LetterRules:
        return rules_of(self.language)

    @property
    def guessers(self) -> list[PlayerId]:
        others = {self.setter, *self.gone}
        return [who for who in self.circle if who not in others]

    @property
    def tries(self) -> int:
        return self.attempts[-1].tries if self.attempts else self.all_tries

    @property
    def misses(self) -> int:
        return self.all_tries - self.tries

    @property
    def found(self) -> bool:
        return self.word is not None and None not in self.pattern

    def awaits(self, player: PlayerId) -> bool:
        """Whether this player could move now."""
        if self.word is None:
            return player == self.setter
        if self.ballot and player in self.ballot.votes:
            return False
        return player != self.setter and self.turn.player in (None, player)

    def hang(self, word: str, meaning: Meaning) -> None:
        self.word, self.meaning = word, meaning
        self.pattern = masked(word)

    def attempt(self, player: PlayerId, move: Letter | Solve) -> Revealed | Missed:
        """What comes of trying this letter or word, or a refusal."""
        if move.turn is not None and move.turn != self.turn.number:
            raise Refusal("stale", "That move was meant for another turn.")
        if player == self.setter:
            raise Refusal("not_allowed", "The setter does not guess.", reason="setter")
        if self.word is None:
            raise Refusal("wrong_phase", "Wait for the setter to give the word.")
        if self.ballot and player in self.ballot.votes:
            raise Refusal(ALREADY_TRIED, "You have voted in this turn.", reason="voted")
        if not self.awaits(player):
            raise Refusal("not_your_turn", "Wait for your turn.")
        return self.try_out(player, move)

    def try_out(self, player: PlayerId, move: Letter | Solve) -> Revealed | Missed:
        assert self.word is not None
        whole, rules = isinstance(move, Solve), self.rules
        if isinstance(move, Solve):
            given = read_word(move.word, rules)
            letters = spelling(given, rules)
        else:
            given = read_letter(move.letter, rules)
            letters = bare(given, rules)
        require_script(given, self.word, self.keys)
        text = given if whole else letters
        pressed = None if given == text else given
        if any(spelling(earlier.text, rules) == letters for earlier in self.attempts):
            details = {"word" if whole else "letter": text}
            raise Refusal(ALREADY_TRIED, f"{text} has already been tried.", **details)
        if whole and letters == spelling(self.word, rules):
            return Revealed(player, self.word, whole, self.tries, tuple(tiles(self.word)), 0)
        pattern = tuple(
            tile if bare(tile, rules) == letters else shown
            for tile, shown in zip(tiles(self.word), self.pattern, strict=True)
        )
        if whole or pattern == self.pattern:
            return Missed(player, text, whole, self.tries - 1, pressed=pressed)
        return Revealed(
            player, text, whole, self.tries, pattern, pattern.count(None), pressed=pressed
        )

    def note(self, attempt: Revealed | Missed) -> None:
        self.attempts.append(attempt)
        self.idle_turns = 0
        if self.ballot:
            self.ballot.votes, self.ballot.withdrawn = {}, []
        else:
            right = isinstance(attempt, Revealed)
            self.count(attempt.player, attempt.text, whole=attempt.whole, right=right)
        if isinstance(attempt, Revealed):
            self.pattern = attempt.pattern

    def count(self, player: PlayerId, text: str, *, whole: bool, right: bool) -> None:
        part = self.parts.setdefault(player, Part())
        part.guesses += 1
        if right:
            places = zip(tiles(self.word or ""), self.pattern, strict=True)
            hidden = {bare(tile, self.rules) for tile, shown in places if shown is None}
            part.right += 1
            part.named |= whole
            part.finished |= whole or hidden == {bare(text, self.rules)}

    def withdraw(self, player: PlayerId, *, erased: bool) -> None:
        if self.ballot:
            self.ballot.withdraw(player)
        has_a_part = player in self.parts or player == self.setter
        self.gone = [other for other in self.gone if other != player]
        if erased and not has_a_part:
            self.circle = [other for other in self.circle if other != player]
        else:
            self.gone.append(player)

    def outcome(self, *, played_out: bool) -> Outcome:
        points = dict.fromkeys(self.circle, 0)
        if self.word is None:
            return Outcome([], points, efforts=dict.fromkeys(points, Effort(played=False)))
        if self.ballot:
            points = {player: self.ballot.points_of(player) for player in self.circle}
        else:
            hidden = masked(self.word).count(None)
            for attempt in self.attempts:
                if isinstance(attempt, Revealed):
                    points[attempt.player] += hidden - attempt.remaining
                    hidden = attempt.remaining
        winners = self.guessers if self.found else []
        for winner in () if self.ballot else winners:
            points[winner] += FOUND_POINTS
        if self.setter is not None:
            points[self.setter] += self.misses
            if played_out and not self.found:
                winners = [self.setter]
                points[self.setter] += HELD_OUT_POINTS
        solution = self.word, self.meaning.text, self.meaning.credit
        return Outcome(winners, points, *solution, efforts=self._efforts())

    def _efforts(self) -> dict[PlayerId, Effort]:
        """Where all vote, each can finish the word. Otherwise all who helped find it solve it."""
        efforts = {self.setter: Effort()} if self.setter else {}
        for player in (player for player in self.circle if player != self.setter):
            part = self.parts.get(player, Part())
            solved = part.finished if self.ballot else self.found and part.right > 0
            efforts[player] = Effort(part.guesses > 0, solved, part.guesses, part.right, part.named)
        return efforts

    def board(self, *, revealed: bool) -> Json:
        board: Json = {
            "pattern": list(self.pattern),
            "remaining": self.pattern.count(None),
            "tries": self.tries,
            "all_tries": self.all_tries,
            "missed": [attempt.text for attempt in self.attempts if isinstance(attempt, Missed)],
            "moves": [
                {"player": attempt.player, **attempt.tried(), "hit": isinstance(attempt, Revealed)}
                for attempt in self.attempts
            ],
            "turn": self.turn.number,
            "player": self.turn.player,
            "setter": self.setter,
            "until": SETTING_TIME if self.word is None else self.turn.until,
            "keys": [list(row) for row in self.keys],
            **letters_field(self.language, self.keys, self.word),
        }
        if revealed and self.word is not None:
            board["word"] = self.word
        return board


def given_word(
    gallows: Gallows, player: PlayerId, text: str, words: Dealer, settings: WordSettings
) -> WordSet:
    """The setter's word, or a refusal."""
    if player != gallows.setter:
        raise Refusal("not_allowed", "Only the setter gives the word.", reason="not_setter")
    if gallows.word is not None:
        raise Refusal("wrong_phase", "The word has already been given.")
    rules, keys = gallows.rules, gallows.keys
    word = read_word(text, rules)
    letters = bare(word, rules)
    # New keys are a hint, so they come only if the old ones could not open the word.
    if not set(letters) <= {bare(key, rules) for row in keys for key in row}:
        keys = keyboard(gallows.language or settings.language, WordList([letters]))
    given = word_set(player, word, keys, gallows.language)
    return replace(given, meaning=words.meaning_of(word, WordList([word]), settings))


def word_set(setter: PlayerId | None, word: str, keys: Keys, language: str | None) -> WordSet:
    pattern = masked(word)
    return WordSet(setter, pattern, pattern.count(None), keys, word, language=language)


def feats_in(events: Sequence[Json]) -> Iterator[Feat]:
    """Where the room votes, everyone's own votes count, rather than the moves that won."""
    rules = rules_on(events[-1]["board"])
    answer = events[-1].get("answer", "")
    votes = [event for event in events if event["type"] == "voted"]
    first_in_turn = {(vote["player"], vote["turn"]): vote for vote in reversed(votes)}
    moves = first_in_turn.values() or events[-1]["board"]["moves"]
    words = {(m["player"], True, spelling(m["word"], rules)) for m in moves if "word" in m}
    letters = {(m["player"], False, bare(m["letter"], rules)) for m in moves if "letter" in m}
    for player, whole, text in sorted(words | letters):
        if whole and text == spelling(answer, rules):
            yield Feat("whole_words", player, 1, "total")
        elif not whole and text in bare(answer, rules):
            yield Feat("right_letters", player, 1, "total")
        else:
            yield Feat("wild_guesses", player, 1, "total")

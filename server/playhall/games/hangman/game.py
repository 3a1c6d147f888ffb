"""Hangman, as a room plays it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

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
    Switch,
    Thought,
    changed,
)
from playhall.games.hangman.bot import OWN_TURN_PAUSE, PAUSES, choose_move
from playhall.games.hangman.feats import feats_in
from playhall.games.hangman.gallows import SETTING_TIME, Gallows
from playhall.games.hangman.giving import given_word, word_set
from playhall.games.hangman.messages import (
    TRIES,
    GallowsRaised,
    Letter,
    Missed,
    Revealed,
    SetWord,
    Solve,
    TurnChanged,
    Voted,
    WordSet,
)
from playhall.games.hangman.spelling import read_word
from playhall.games.hangman.turns import IDLE_CIRCUITS, TURN_TIME, Turn, next_in_line
from playhall.games.hangman.voting import VOTING_TIME, Ballot
from playhall.games.wordplay.clues import masked
from playhall.games.wordplay.deck import WordDealt
from playhall.games.wordplay.errors import ALREADY_TRIED, INCOMPLETE_WORD, NOT_A_LETTER
from playhall.games.wordplay.game import WordGame
from playhall.games.wordplay.settings import WordSettings
from playhall.words.library import Library

SHORTEST_BUNDLED = 5
LATE_CLUE_MISSES = 2


class HangmanSettings(WordSettings, frozen=True, kw_only=True):
    turns: Switch = False
    setter: Switch = False
    vote: Switch = False
    tries: Annotated[int, Meta(ge=1, le=12, description="1 to 12")] = TRIES
    picture: Annotated[Literal["gallows", "balloons"], Meta(description="gallows or balloons")] = (
        "gallows"
    )

    @property
    def in_turns(self) -> bool:
        """A vote leaves no place for taking turns."""
        return self.turns and not self.vote


class Hangman(WordGame, kw_only=True, tag="hangman"):
    settings: HangmanSettings = HangmanSettings()
    gallows: Gallows = field(default_factory=Gallows)
    last_setter: PlayerId | None = None

    seats = 50
    moves = (Letter, Solve, SetWord)
    facts = (WordDealt, GallowsRaised, WordSet, Revealed, Missed, Voted, TurnChanged)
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
        rules = self.settings.tries, self.settings.vote, self.letter_language(context.library)
        if self.settings.setter:
            setter = next_in_line(self.last_setter, circle, players, context)
            return (GallowsRaised(players, setter, keys, None, *rules),)
        opener = None
        if self.settings.in_turns:
            opener = next_in_line(self.gallows.turn.player, circle, players, context)
        return GallowsRaised(players, None, keys, opener, *rules), self.draw(context)

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        gallows = self.gallows
        if isinstance(move, SetWord):
            given = given_word(
                gallows, player, move.word, context.library.pack(self.settings.language)
            )
            return given, *self._pass_turn(player, gallows.guessers, context)
        assert isinstance(move, Letter | Solve)
        attempt = gallows.attempt(player, move)
        if not gallows.ballot:
            return self._carry_out(attempt, context)
        turn, right = gallows.turn, isinstance(attempt, Revealed)
        # A word is kept as it was given: the answer's own spelling would show that it is right.
        letter = attempt.pressed or attempt.text
        text = read_word(move.word, gallows.rules) if isinstance(move, Solve) else letter
        voted = Voted(player, turn.number, text, attempt.whole, right)
        if turn.until is None:  # Nobody voted in time, so the turn has waited for this.
            return voted, TurnChanged(None, turn.number, context.now + VOTING_TIME)
        return (voted,)

    def _carry_out(self, attempt: Revealed | Missed, context: Context) -> Sequence[Fact]:
        gallows = self.gallows
        late = self.settings.clues == "late" and gallows.misses + 1 == LATE_CLUE_MISSES
        if late and isinstance(attempt, Missed):
            attempt = replace(attempt, clue=self.clue(gallows.word or "", late=True))
        if attempt.remaining == 0 if isinstance(attempt, Revealed) else attempt.tries == 0:
            return (attempt,)
        return attempt, *self._pass_turn(attempt.player, gallows.guessers, context)

    def _close_vote(self, ballot: Ballot, context: Context) -> Sequence[Fact]:
        if not ballot.votes:
            return (TurnChanged(None, self.gallows.turn.number, None),)
        vote = ballot.favourite(context.dice)
        move = Solve(vote.text) if vote.whole else Letter(vote.text)
        attempt = replace(self.gallows.try_out(vote.player, move), votes=ballot.tally())
        return self._carry_out(attempt, context)

    def _pass_turn(
        self, last: PlayerId | None, guessers: list[PlayerId], context: Context
    ) -> Sequence[TurnChanged]:
        if self.gallows.ballot:
            return (TurnChanged(None, self.gallows.turn.number + 1, context.now + VOTING_TIME),)
        if not self.settings.in_turns:
            return ()
        player = next_in_line(last, self.gallows.circle, guessers, context)
        return (self.gallows.turn.passed_to(player, context),)

    def due(self, context: Context) -> int | None:
        gallows = self.gallows
        if gallows.word is None:
            return 0 if gallows.setter in gallows.gone else SETTING_TIME
        if gallows.ballot:
            return gallows.ballot.closes(gallows.turn.until, gallows.guessers, context)
        return gallows.turn.due(gallows.guessers, context)

    def advance(self, context: Context) -> Sequence[Fact]:
        gallows, seated = self.gallows, list(context.players)
        if gallows.word is None:
            dealt = self.draw(context)
            given = word_set(None, dealt.word, dealt.keys, gallows.language)
            if dealt.meaning and self.settings.clues == "start":
                given = replace(given, clue=masked(dealt.meaning, dealt.word))
            return dealt, given, *self._pass_turn(gallows.setter, seated, context)
        if gallows.ballot:
            return self._close_vote(gallows.ballot, context)
        if gallows.idle_turns >= IDLE_CIRCUITS * len(gallows.guessers):
            return (gallows.turn.rested(),)
        return self._pass_turn(gallows.turn.player, gallows.guessers, context)

    def is_over(self, context: Context) -> bool:
        return self.gallows.found or not self.gallows.tries or not self.gallows.guessers

    def outcome(self) -> Outcome:
        return self.explained(self.gallows.outcome())

    def outcome_so_far(self) -> Outcome:
        return self.explained(self.gallows.outcome(played_out=False))

    def apply(self, fact: Fact) -> None:
        gallows = self.gallows
        match fact:
            case Revealed() | Missed():
                gallows.note(fact)
            case Voted() if gallows.ballot:
                gallows.ballot.cast(fact)
            case TurnChanged():
                gallows.turn = Turn(fact.turn, fact.player, fact.until)
                gallows.idle_turns += 1
            case GallowsRaised():
                self._raise_gallows(fact)
            case WordDealt():
                self.note_deal(fact)
                gallows.hang(fact.word)
            case WordSet():
                gallows.setter, gallows.keys = fact.player, fact.keys
                if fact.player:  # Or else the word was dealt just now, with its definition.
                    self.definition = fact.definition
                gallows.hang(fact.word)

    def _raise_gallows(self, fact: GallowsRaised) -> None:
        self.gallows = Gallows(
            list(fact.players),
            setter=fact.setter,
            keys=fact.keys,
            all_tries=fact.tries,
            ballot=Ballot(language=fact.language) if fact.vote else None,
            language=fact.language,
        )
        self.meaning = self.definition = None
        self.last_setter = fact.setter or self.last_setter
        if fact.opener is not None:
            self.apply(TurnChanged(fact.opener, 1, TURN_TIME))
        elif fact.vote and fact.setter is None:
            self.apply(TurnChanged(None, 1, VOTING_TIME))

    def joined_round(self, player: PlayerId) -> None:
        if player in self.gallows.gone:
            self.gallows.gone.remove(player)
        else:
            self.gallows.circle.append(player)

    def left_round(self, player: PlayerId) -> None:
        self.gallows.gone.append(player)

    def board(self, viewer: PlayerId | None) -> Json:
        gallows = self.gallows
        board = gallows.board(revealed=viewer in self.insiders())
        if clue := self.clue(gallows.word or "", late=gallows.misses >= LATE_CLUE_MISSES):
            board["clue"] = clue
        return board | gallows.ballot.shown(viewer) if gallows.ballot else board

    def final_board(self) -> Json:
        return self.gallows.board(revealed=True) | {"player": None, "until": None}

    def insiders(self) -> Sequence[PlayerId]:
        return () if self.gallows.setter is None else (self.gallows.setter,)

    @classmethod
    def efforts(cls, events: Sequence[Json]) -> Mapping[PlayerId, Json]:
        """The guessers solve a word together. Each one's guesses are their own moves or votes."""
        ended = events[-1]
        found = "answer" in ended and not ended["board"]["remaining"]
        votes = [event for event in events if event["type"] == "voted"]
        guesses = Counter(move["player"] for move in votes or ended["board"]["moves"])
        return {
            player: {"solved": found and player in ended["winners"], "guesses": guesses[player]}
            for player in ended["points"]
            if player != ended["board"]["setter"]
        }

    @classmethod
    def feats(cls, events: Sequence[Json]) -> Iterable[Feat]:
        return feats_in(events)

    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        if not playing or not self.gallows.awaits(bot):
            return None
        return OWN_TURN_PAUSE if self.gallows.turn.player == bot else PAUSES[level]

    @classmethod
    def think(cls, view: BotView) -> Thought:
        return choose_move(view)

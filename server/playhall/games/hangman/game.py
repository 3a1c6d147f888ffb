"""Hangman, as a room plays it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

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
    Switch,
    Thought,
    Withdrew,
)
from playhall.game.words import (
    ALREADY_TRIED,
    INCOMPLETE_WORD,
    NOT_A_LETTER,
    Dealer,
    WordDealt,
    WordSettings,
)
from playhall.games.hangman import turns
from playhall.games.hangman.bot import OWN_TURN_PAUSE, PAUSES, choose_move
from playhall.games.hangman.gallows import SETTING_TIME, Gallows, feats_in, given_word, word_set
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

    @property
    def fewest_players(self) -> int:
        return 2 if self.setter else 1

    def dealable(self, words: Dealer) -> Sequence[str]:
        if self.length is None and not words.own and words.pack(self).bundled:
            return words.listed(self).select(plain=False, shortest=SHORTEST_BUNDLED)
        return super().dealable(words)


class Hangman(Game, Anonymity, Awards, Bots, Crowds, Insiders, kw_only=True, tag="hangman"):
    settings: HangmanSettings = HangmanSettings()
    gallows: Gallows = field(default_factory=Gallows)
    last_setter: PlayerId | None = None

    seats = 50
    has_reducer = True
    moves = (Letter, Solve, SetWord)
    facts = (GallowsRaised, WordSet, Revealed, Missed, Voted, TurnChanged)
    errors = (INCOMPLETE_WORD, NOT_A_LETTER, ALREADY_TRIED)
    personal = (Voted,)

    def deal(self, context: Context) -> Sequence[Fact]:
        players, keys = tuple(context.players), context.words.keys(self.settings)
        # Those who have left since the last round still mark their place in the circle.
        circle = list(dict.fromkeys((*self.gallows.circle, *players)))
        rules = self.settings.tries, self.settings.vote, context.words.language(self.settings)
        if self.settings.setter:
            setter = turns.next_in_line(self.last_setter, circle, players, context)
            return (GallowsRaised(players, setter, keys, None, *rules),)
        opener = None
        if self.settings.in_turns:
            opener = turns.next_in_line(self.gallows.turn.player, circle, players, context)
        dealt = context.words.draw(self.settings, context.dice)
        return GallowsRaised(players, None, keys, opener, *rules), dealt

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        gallows = self.gallows
        if isinstance(move, SetWord):
            given = given_word(gallows, player, move.word, context.words, self.settings)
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
            return voted, TurnChanged(None, turn.number, context.now + turns.VOTING_TIME)
        return (voted,)

    def _carry_out(self, attempt: Revealed | Missed, context: Context) -> Sequence[Fact]:
        gallows = self.gallows
        late = self.settings.clues == "late" and gallows.misses + 1 == LATE_CLUE_MISSES
        if late and isinstance(attempt, Missed):
            attempt = replace(attempt, clue=self._clue(late=True))
        if attempt.remaining == 0 if isinstance(attempt, Revealed) else attempt.tries == 0:
            return (attempt,)
        return attempt, *self._pass_turn(attempt.player, gallows.guessers, context)

    def _close_vote(self, ballot: turns.Ballot, context: Context) -> Sequence[Fact]:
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
            return (
                TurnChanged(None, self.gallows.turn.number + 1, context.now + turns.VOTING_TIME),
            )
        if not self.settings.in_turns:
            return ()
        player = turns.next_in_line(last, self.gallows.circle, guessers, context)
        return (self.gallows.turn.passed_to(player, context),)

    def _clue(self, *, late: bool) -> str | None:
        gallows = self.gallows
        return self.settings.clue(gallows.meaning, gallows.word or "", gallows.language, late=late)

    def seconds_left(self) -> int | None:
        """The clock waits for the setter's word."""
        return None if self.gallows.word is None else self.settings.seconds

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
            dealt = context.words.draw(self.settings, context.dice)
            given = word_set(None, dealt.word, dealt.keys, gallows.language)
            clue = self.settings.clue(dealt.meaning, dealt.word, dealt.language, late=False)
            given = replace(given, clue=clue, meaning=dealt.meaning)
            return dealt, given, *self._pass_turn(gallows.setter, seated, context)
        if gallows.ballot:
            return self._close_vote(gallows.ballot, context)
        if gallows.idle_turns >= turns.IDLE_CIRCUITS * len(gallows.guessers):
            return (gallows.turn.rested(),)
        return self._pass_turn(gallows.turn.player, gallows.guessers, context)

    def is_over(self, context: Context) -> bool:
        return self.gallows.found or not self.gallows.tries or not self.gallows.guessers

    def outcome(self, *, stopped: bool = False) -> Outcome:
        return self.gallows.outcome(played_out=not stopped)

    def apply(self, fact: Fact) -> None:
        gallows = self.gallows
        match fact:
            case Revealed() | Missed():
                gallows.note(fact)
            case Voted() if gallows.ballot:
                gallows.ballot.cast(fact)
                if fact.player not in gallows.ballot.withdrawn:
                    gallows.count(fact.player, fact.text, whole=fact.whole, right=fact.right)
            case TurnChanged():
                gallows.turn = turns.Turn(fact.turn, fact.player, fact.until)
                gallows.idle_turns += 1
            case GallowsRaised():
                self._raise_gallows(fact)
            case WordDealt():
                gallows.hang(fact.word, fact.meaning)
            case WordSet():
                gallows.setter, gallows.keys = fact.player, fact.keys
                gallows.hang(fact.word, fact.meaning)
            case Joined(player) if player in gallows.gone:
                gallows.gone.remove(player)
            case Joined(player):
                gallows.circle.append(player)
            case Withdrew(player, erased):
                gallows.withdraw(player, erased=erased)

    def _raise_gallows(self, fact: GallowsRaised) -> None:
        self.gallows = Gallows(
            list(fact.players),
            setter=fact.setter,
            keys=fact.keys,
            all_tries=fact.tries,
            ballot=turns.Ballot(language=fact.language) if fact.vote else None,
            language=fact.language,
        )
        self.last_setter = fact.setter or self.last_setter
        if fact.opener is not None:
            self.apply(TurnChanged(fact.opener, 1, turns.TURN_TIME))
        elif fact.vote and fact.setter is None:
            self.apply(TurnChanged(None, 1, turns.VOTING_TIME))

    def board(self, viewer: PlayerId | None, *, over: bool = False) -> Json:
        gallows = self.gallows
        if over:
            return gallows.board(revealed=True) | {"player": None, "until": None}
        board = gallows.board(revealed=viewer in self.insiders())
        if clue := self._clue(late=gallows.misses >= LATE_CLUE_MISSES):
            board["clue"] = clue
        return board | gallows.ballot.shown(viewer) if gallows.ballot else board

    @classmethod
    def for_crowds(cls, settings: Json) -> Json:
        return settings | {"vote": True}

    def crowd_boards(self, *, over: bool) -> Callable[[PlayerId | None], Json]:
        shared, ballot = self.board(None, over=over), None if over else self.gallows.ballot

        def board(viewer: PlayerId | None) -> Json:
            seen = self.board(viewer, over=over) if viewer in self.insiders() else shared
            return seen | ballot.shown_alone(viewer) if ballot else seen

        return board

    def round_counts(self, context: Context) -> Json:
        votes = self.gallows.ballot.votes if self.gallows.ballot else {}
        voters = sum(who in votes or who not in context.away for who in self.gallows.guessers)
        return {"turn": self.gallows.turn.number, "voted": len(votes), "voters": voters}

    def featured(self) -> Iterable[PlayerId]:
        """A round from before the room became a crowd may have moves by name."""
        movers = (attempt.player for attempt in self.gallows.attempts if not attempt.votes)
        return [*self.insiders(), *movers]

    def insiders(self) -> Sequence[PlayerId]:
        return () if self.gallows.setter is None else (self.gallows.setter,)

    @classmethod
    def anonymous_board(cls, board: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        moves = [m if m["hit"] or m["player"] == viewer else _nameless(m) for m in board["moves"]]
        missed = [move.get("letter") or move["word"] for move in moves if not move["hit"]]
        return board | {"moves": moves, "missed": missed}

    @classmethod
    def anonymous_event(cls, message: Json, viewer: PlayerId | None, alias: Alias) -> Json:
        return _nameless(message) if viewer is None and message["type"] == "missed" else message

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


def _nameless(miss: Json) -> Json:
    """A wrong word could be any text."""
    return miss | {"player": None} | ({"word": "…"} if "word" in miss else {})

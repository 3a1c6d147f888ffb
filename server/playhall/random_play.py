"""Playing a game at random in a real room, and restarting that room after each step."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import TypeVar

import msgspec
from msgspec import Struct

from playhall import packages
from playhall.game import (
    Bots,
    BotView,
    Command,
    Game,
    Json,
    PlayerId,
    Question,
    Refusal,
    Work,
    tag_of,
)
from playhall.games.registry import GAMES
from playhall.modes import MODES
from playhall.random_moves import random_move
from playhall.room import commands, configuring, rules, seating, views
from playhall.room.games import Games
from playhall.room.mode import Rulebook
from playhall.room.records import RoundRecord
from playhall.room.room import Room
from playhall.room.state import State
from playhall.runtime.codec import Codec, encode_checkpoint
from playhall.runtime.journal import JournalWriter, Outbox
from playhall.runtime.messages import for_clients
from playhall.store.store import Journal
from playhall.words.library import Library

T = TypeVar("T")
Chooser = Callable[[Json, PlayerId, Random], Json | None]
"""From a player's board, their id and dice to a move, as a page would send it."""

_TRIES = 30
"""So many moves are tried in a step, until one is accepted."""
_STEPS_TOLD = 8
_LIBRARY = Library()


class Played(Struct, frozen=True):
    """What happened in a random play."""

    rounds: int
    """How many came to an end that the host did not force."""
    moves: Mapping[str, int]
    """How many of each type were accepted."""


def play_at_random(
    game: type[Game],
    *,
    seed: int = 0,
    steps: int = 300,
    settings: Json | None = None,
    choose: Chooser | None = None,
) -> Played:
    """Raises `AssertionError` if the game would not survive a restart, or whatever it raises.

    Players come, go, sit out and are removed, and time passes. Their moves are from `choose`,
    from the game's bots, or made up from the moves' types and what the board shows.
    """
    if game not in GAMES:
        packages.vet(game, (), _LIBRARY)
    play = _Play(game, Random(seed), settings or {}, choose)
    try:
        for _ in range(steps):
            play.step()
    except Exception as error:
        told = "".join(f"\n  {step}" for step in play.history[-_STEPS_TOLD:])
        error.add_note(f"With seed={seed}, the last steps were:{told}")
        raise
    if game.moves and not play.accepted:
        raise AssertionError("No random move was accepted. Give `choose` to suggest some.")
    return Played(play.rounds, dict(play.accepted))


class _Play:
    def __init__(
        self, game: type[Game], dice: Random, settings: Json, choose: Chooser | None
    ) -> None:
        self.history: list[str] = []
        self.accepted: Counter[str] = Counter()
        self.rounds = 0
        self._game, self._dice, self._choose = game, dice, choose
        self._rulebook = Rulebook(Games([game]), MODES, _LIBRARY)
        self._codec = Codec(self._rulebook)
        self._journal = Journal(b"", [], 0, 0)
        self._due: int | None = None
        plan = configuring.plan(game, settings, self._rulebook)
        self._wake(configuring.new_room(plan, self._rulebook), None, now=1_000_000)

    def _wake(self, state: State, journal: Journal | None, now: int) -> None:
        self._outbox = Outbox()
        self._room = Room(state, now, self._dice, self._rulebook, self._outbox)
        self._writer = JournalWriter("RANDOM", state, journal)
        for player in state.humans():
            self._room.set_online(player, True)

    def step(self) -> None:
        state, luck = self._room.state, self._dice.random()
        wanted = min(self._game.seats, max(2, state.game.settings.fewest_players))
        if len(state.players) < wanted and (state.phase != "playing" or luck < 0.5):
            self._join()
        elif state.between_rounds and luck < 0.6:
            self._command(state.host, commands.Start())
        elif state.phase == "countdown":
            self._wait()
        else:
            self._dice.choices([self._move, self._wait, self._disturb], [15, 3, 2])[0]()
        self._commit()
        self._restart()

    def _join(self) -> None:
        arrivals = self._room.state.arrivals
        with suppress(Refusal):
            player = seating.enter(self._room, commands.Enter(f"{arrivals}", f"P{arrivals + 1}"))
            self._room.set_online(player or "", True)
            self.history.append(f"{player} joins")

    def _wait(self) -> None:
        now, luck = self._room.now, self._dice.random()
        is_long = self._due is not None and (luck < 0.3 or self._room.state.phase != "playing")
        later = self._due if self._due is not None and is_long else now + round(luck * 5000)
        self._room.now = max(now, min(later, self._due or later))
        self.history.append(f"{self._room.now - now} ms pass")

    def _disturb(self) -> None:
        state = self._room.state
        player = self._dice.choice(list(state.seats))
        chosen = self._dice.choice(["join", "join", "leave", "kick", "sit out", "drop", "stop"])
        if chosen == "join":
            self._join()
        elif chosen == "leave":
            self._command(player, commands.Leave())
        elif chosen == "kick":
            self._command(state.host, commands.Kick(player=player))
        elif chosen == "sit out":
            self._command(player, commands.SitOut(out=player not in state.out))
        elif chosen == "drop":
            self._room.set_online(player, player in self._room.away)
            self.history.append(f"{player} is {'offline' if player in self._room.away else 'back'}")
        elif self._dice.random() < 0.5:
            self._command(state.host, commands.EndRound())

    def _command(self, player: PlayerId | None, command: Command) -> None:
        self.history.append(f"{player}: {tag_of(command)} {getattr(command, 'player', '')}".strip())
        try:
            rules.obey(self._room, player, command)
        except Refusal:
            self.history.pop()

    def _move(self) -> None:
        room, before = self._room, _stored(self._room.state.game)
        for player, move in self._moves():
            self.history.append(f"{player}: {move}")
            try:
                answer = rules.obey(room, player, move)
            except Refusal as refusal:
                for_clients(refusal.details)
                if _stored(room.state.game) != before:
                    raise AssertionError("A refused move changed the game. " + _ADVICE) from None
                self.history.pop()
            else:
                if answer is not None and not isinstance(answer, dict):
                    with suppress(Refusal):
                        for_clients(_finished(answer))
                self.accepted[move["type"]] += 1
                return
        self._wait()

    def _moves(self) -> Iterator[tuple[PlayerId, Json]]:
        state, dice = self._room.state, self._dice
        is_playing = state.phase == "playing"
        kinds = [
            kind
            for kind in self._game.moves
            if is_playing or kind.between_rounds or issubclass(kind, Question)
        ]
        for _ in range(_TRIES if kinds else 0):
            player = dice.choice(list(state.seats))
            board, move = views.board(state, player), None
            if dice.random() < 0.9 and board is not None and is_playing:
                move = self._choose(board, player, dice) if self._choose else None
            if move is None and dice.random() < 0.7:
                move = self._thought(player, board)
            yield player, move or random_move(dice.choice(kinds), board, list(state.seats), dice)

    def _thought(self, player: PlayerId, board: Json | None) -> Json | None:
        state = self._room.state
        game = state.game
        if not isinstance(game, Bots) or player in state.out:
            return None
        if game.bot_pause(player, "easy", playing=state.phase == "playing") is None:
            return None
        view = BotView(player, "easy", views.game_settings(state), board, self._dice, _LIBRARY)
        move: Json | None = msgspec.to_builtins(_finished(game.think(view)))
        return move

    def _commit(self) -> None:
        self._due = rules.settle(self._room)
        write, journal = self._writer.next_write(self._outbox, self._room.now), self._journal
        self._outbox.items = []
        for _, body in write.records:
            self.rounds += msgspec.json.decode(body, type=RoundRecord).ending in _PLAYED_OUT
        entries = [] if write.checkpoint else [*journal.entries, *filter(None, [write.entry])]
        checkpoint = write.checkpoint or journal.checkpoint
        self._journal = Journal(checkpoint, entries, write.position, self._room.now)

    def _restart(self) -> None:
        """A room comes back from its facts, or from a checkpoint. Now and then it plays on so."""
        state, journal = self._room.state, self._journal
        checkpoint = encode_checkpoint(state)
        try:
            replayed = self._codec.restore(journal.checkpoint, journal.entries)
            reread = self._codec.restore(checkpoint, [])
        except msgspec.ValidationError as error:
            message = f"After a restart the game cannot be read, as a type is not true: {error}"
            raise AssertionError(message) from None
        for restored in (replayed, reread):
            if restored.game != state.game:  # Or else only a set's order may differ.
                _require_same("game", _stored(state.game), _stored(restored.game))
            for viewer in (None, *state.seats):
                boards = (for_clients({"board": views.board(s, viewer)}) for s in (state, restored))
                _require_same(f"board of {viewer or 'a spectator'}", *map(_sorted, boards))
        if self._dice.random() < 0.2:
            self.history.append("the server restarts")
            self._journal = Journal(checkpoint, [], journal.position, self._room.now)
            self._wake(reread, self._journal, self._room.now)


_PLAYED_OUT = ("finished", "time")
_ADVICE = (
    "Only `apply` may change a game. It must go by the fact alone, change only the game's "
    "fields, and copy any list or dict that it takes from the fact and changes later."
)


def _stored(game: Game) -> str:
    return _sorted(msgspec.Raw(msgspec.json.encode(game)))


def _sorted(encoded: msgspec.Raw) -> str:
    return msgspec.json.encode(msgspec.json.decode(encoded), order="sorted").decode()


def _require_same(what: str, before: str, after: str) -> None:
    if before != after:
        told = f"\n  before: {before}\n  after:  {after}\n{_ADVICE}"
        raise AssertionError(f"A restart changes the {what}.{told}")


def _finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result

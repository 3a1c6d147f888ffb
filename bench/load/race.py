"""One room, whose players take turns to guess wrong, round after round."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from bench.load.client import Client, Command, Message, ignore
from bench.load.visitors import Visitors

SEATS = 8
GUESSES = 6

Stopwatch = Callable[[float], None]


@dataclass(slots=True)
class _Move:
    due: float
    stopwatch: Stopwatch
    rivals_waiting: int


def _watch(screen: Client, event: Message) -> None:
    if event.type == "guessed" and event.word is not None:
        screen.fail("a guess's word went to a spectator")


class Race:
    def __init__(
        self, visitors: Visitors, on_round: Callable[["Race"], None], size: int = SEATS
    ) -> None:
        self.size = size
        self.moves_a_round = size * GUESSES
        self._visitors = visitors
        self._on_round = on_round
        self.seats: list[Client] = []
        self.screens: list[Client] = []
        self._under_way: dict[tuple[str | None, int], _Move] = {}
        self._words = visitors.misses
        self._first_word = 0
        self._played = 0
        self._seats_in_round = 0
        self._last_seq = 0
        """Counted from the commands sent, so that an event which nobody gets is missed too."""

    async def open(self, owner_port: int | None = None, *, television: bool = False) -> None:
        """Seat everyone and start. With `owner_port`, the room is made there and played here."""
        enter = self._visitors.enter
        create: Command = {"type": "create", "game": "wordle", "settings": {"countdown": 0}}
        host = await enter({**create, "name": "Player 0"}, self._hear, owner_port)
        self.seats.append(host)
        if owner_port:
            await self.reconnect(0)
        for number in range(1, self.size):
            join: Command = {"type": "join", "room": host.welcome.room, "name": f"Player {number}"}
            self.seats.append(await enter(join, self._hear))
        if television:
            self.screens.append(await enter({"type": "watch", "room": host.welcome.room}, _watch))
        self._last_seq = self.seats[-1].seq
        self._start()
        await self.settle()

    @property
    def has_moves(self) -> bool:
        return self._played < self.moves_a_round

    def mover(self, ahead: int) -> Client:
        """Who makes the move after the next so many."""
        return self.seats[(self._played + ahead) % self.size]

    def play(self, due: float, stopwatch: Stopwatch) -> None:
        """Make the next move. `stopwatch` gets the seconds from `due` to the last rival."""
        row, place = divmod(self._played, self.size)
        seat = self.seats[place]
        self._under_way[seat.welcome.you, row] = _Move(due, stopwatch, self.size - 1)
        seat.ask("guess", word=self._words[self._first_word + self._played], row=row)
        self._played += 1
        finishes, ends_round = row == GUESSES - 1, not self.has_moves
        self._last_seq += 1 + finishes + ends_round

    async def skip(self, moves: int) -> None:
        """Make so many moves at once, untimed."""
        for _ in range(moves):
            self.play(monotonic(), lambda _: None)
        await self.settle()

    def is_settled(self) -> bool:
        """Whether every seat has every event and every reply, and a round is on."""
        return (
            self.has_moves
            and not self._under_way
            and all(seat.seq == self._last_seq and not seat.unanswered for seat in self.seats)
            and all(screen.seq == self._last_seq for screen in self.screens)
        )

    async def settle(self) -> None:
        await self._visitors.until(self.is_settled, "a race's events and replies")

    async def reconnect(self, place: int) -> None:
        """Drop a seat's connection and resume on a new one."""
        dropped = self.seats[place]
        self._visitors.dismiss(dropped)
        room, token = dropped.welcome.room, dropped.welcome.token
        resume: Command = {"type": "resume", "room": room, "token": token}
        self.seats[place] = await self._visitors.enter(resume, self._hear)

    async def disband(self, *, politely: bool) -> None:
        if politely:
            for seat in self.seats:
                seat.listener = ignore
                seat.ask("leave")
            await self._visitors.until(
                lambda: not any(seat.unanswered for seat in self.seats), "the replies to leave"
            )
        while self.seats:
            self._visitors.dismiss(self.seats.pop())

    def _start(self) -> None:
        self.seats[0].ask("start")
        self._seats_in_round = 0
        self._last_seq += 1

    def _hear(self, seat: Client, event: Message) -> None:
        if event.type == "guessed":
            self._hear_guess(seat, event)
        elif event.type == "round_ended" and seat is self.seats[0]:
            self._start()
        elif event.type == "round_started":
            self._seats_in_round += 1
            if self._seats_in_round == self.size:
                self._played = 0
                self._first_word = random.randrange(len(self._words) - self.moves_a_round)
                self._on_round(self)

    def _hear_guess(self, seat: Client, event: Message) -> None:
        is_author = event.player == seat.welcome.you
        if is_author != (event.word is not None):
            seat.fail("a guess's word did not go to its author alone")
        if is_author:
            return
        key = event.player, event.row
        if (move := self._under_way.get(key)) is None:
            seat.fail("a guess arrived that nobody had made")
            return
        move.rivals_waiting -= 1
        if not move.rivals_waiting:
            del self._under_way[key]
            move.stopwatch(monotonic() - move.due)

"""One client's conversation: its commands, one at a time and in order, and their replies."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from playhall import clock
from playhall.games.messages import Command, Json, Move, Refusal
from playhall.net import wire
from playhall.net.addresses import Address
from playhall.rooms import keys
from playhall.rooms.commands import (
    COSTLY,
    Create,
    Entering,
    Join,
    Leave,
    Ping,
    Quick,
    Resume,
    Watch,
)
from playhall.rooms.letters import Problem, Reply
from playhall.rooms.link import Link
from playhall.rooms.outage import unavailable

if TYPE_CHECKING:
    from playhall.net.door import Door
    from playhall.net.websocket import Websocket

log = logging.getLogger("playhall.net")

MOST_WAITING = 64
TOO_MUCH = Problem("rate_limited", "Your network has stored a great deal. Wait a little.")


class Session:
    """The `Viewer` that rooms know."""

    __slots__ = (
        "_address",
        "_asking",
        "_door",
        "_link",
        "_socket",
        "_token",
        "_waiting",
        "_watching",
        "id",
        "queue",
        "roomless_since",
        "write",
    )

    def __init__(self, door: Door, socket: Websocket, address: Address) -> None:
        self.id = door.hall.ticket()
        self.queue = socket.unsent.append
        self.write = socket.write
        self.roomless_since: int | None = clock.now()
        self._door = door
        self._socket = socket
        self._address = address
        self._link: Link | None = None
        self._token: str | None = None
        self._watching = False
        self._waiting: list[wire.Request] = []
        self._asking: wire.Request | None = None

    @property
    def is_behind(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    def take(self, request: wire.Request) -> None:
        self._waiting.append(request)
        self.proceed()

    def proceed(self) -> None:
        """Begin the next command. What arrived before the socket closed still takes effect."""
        while self._waiting and self._asking is None:
            self._asking = request = self._waiting.pop(0)
            if isinstance(request.command, Problem):
                self._reply(request.command)
                continue
            try:
                self._begin(request.command)
            except Refusal as refusal:
                self._reply(Problem.of(refusal))
        if self._socket.gone and self._asking is None:
            self._depart()

    def _begin(self, command: Command) -> None:
        if self._link and isinstance(command, Move):  # Nearly all are, so they skip the rest.
            self._link.ask(self, command, self._answered)
        elif isinstance(command, Ping):
            self._reply(extra={"now": clock.now()})
        elif isinstance(command, Entering):
            if self._link:
                raise Refusal("already_in_room", "Leave this room before entering another.")
            self._door.spawn(self._enter(command))
        elif self._link is None:
            raise Refusal("not_in_room", "Create, join or watch a room first.")
        elif self._watching and isinstance(command, Leave):
            self._depart()
            self._reply()
        elif isinstance(command, COSTLY) and self._address.bytes.left(clock.now()) < 1:
            raise TOO_MUCH.refusal()
        else:
            self._link.ask(self, command, self._answered)

    def _answered(self, reply: Reply) -> None:
        if reply.bill:
            self._address.bytes.spend(clock.now(), reply.bill)
        self._finish(reply.problem, reply.extra)

    def _finish(self, problem: Problem | None, extra: Json | None = None) -> None:
        self._reply(problem, extra)
        self.proceed()
        self._socket.catch_up()

    def _reply(self, problem: Problem | None = None, extra: Json | None = None) -> None:
        request, self._asking = self._asking, None
        assert request is not None
        if problem:
            self._door.metrics.refusals.labels(problem.code).inc()
            self.queue(wire.frame(wire.error(request.id, problem)))
            return
        if isinstance(request.command, Move):
            self._door.metrics.moves.inc()
        if request.id is not None:
            self.queue(wire.ok(request.id, extra))

    # Entering and leaving

    async def _enter(self, command: Entering) -> None:
        if isinstance(command, Resume):
            self._token = command.token
        else:
            self._token = None if isinstance(command, Watch) else keys.new_token()
        try:
            extra = await self._admit(command)
        except Refusal as refusal:
            self._finish(Problem.of(refusal))
        except Exception:
            log.exception("Entering a room failed")
            self._finish(Problem.of(unavailable()))
        else:
            self._finish(None, extra)

    async def _admit(self, command: Entering) -> Json:
        now, address = clock.now(), self._address
        if isinstance(command, Create | Quick) and not address.new_rooms.spend(now):
            raise Refusal("rate_limited", "Too many new rooms from your network. Wait a little.")
        # Paid first, or many connections could all guess with the last try that is left.
        paid = address.wrong_guesses.spend(now)
        # A right token is never held up, so one guesser cannot lock a whole class out of its seats.
        if not paid and isinstance(command, Join | Watch):
            raise _too_many_guesses()
        wrong = False
        try:
            return await self._door.entrance.admit(self, command, self._token)
        except Refusal as refusal:
            wrong = refusal.code in ("no_such_room", "bad_token")
            if wrong and not paid:
                raise _too_many_guesses() from None
            raise
        finally:
            if paid and not wrong:
                address.wrong_guesses.refund()

    def _depart(self) -> None:
        if link := self._link:
            self.dismiss()
            link.depart(self)

    # For rooms

    def welcome(self, message: Json) -> None:
        self._link, self.roomless_since = self._door.hall.link(message["room"]), None
        self._watching = message["you"] is None
        self.queue(wire.frame({**message, "token": self._token, "build": self._door.site.build}))

    def dismiss(self) -> None:
        self._link, self.roomless_since = None, clock.now()

    def reconnect(self) -> None:
        self._socket.ask_to_reconnect()


def _too_many_guesses() -> Refusal:
    return Refusal("rate_limited", "Too many wrong room codes from your network. Wait a little.")

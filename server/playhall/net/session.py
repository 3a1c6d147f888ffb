"""One client's commands, one at a time and in order, and their replies."""

import logging
from collections.abc import Awaitable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import orjson
from msgspec import Raw

from playhall import clock
from playhall.cluster.node import Node
from playhall.cluster.proxy import RoomProxy
from playhall.game import Command, PlayerId, Refusal
from playhall.net import wire
from playhall.net.access import Access
from playhall.net.addresses import Address
from playhall.net.limits import LARGE_BYTES
from playhall.net.metrics import Metrics
from playhall.net.site import Site
from playhall.room import commands
from playhall.runtime import ids
from playhall.runtime.messages import NOTHING, Problem, Reply, Welcome, for_clients, unavailable
from playhall.runtime.metering import seat_name
from playhall.store.store import StoreError
from playhall.tasks import BackgroundTasks

log = logging.getLogger("playhall.net")

MOST_WAITING = 64
TOO_MUCH = Problem("rate_limited", "Your network has stored a great deal. Wait a little.")
_TOO_MANY_ROOMS = Problem("rate_limited", "Too many new rooms from your network. Wait a little.")
_TOO_MANY_CODES = Problem(
    "rate_limited", "Too many wrong room codes from your network. Wait a little."
)


class SessionTransport(Protocol):
    """What a session needs of its websocket."""

    unsent: bytes
    gone: bool

    def write(self, data: bytes = b"") -> None:
        """Send what is unsent, and then this."""

    def read_on(self) -> None:
        """A command has finished, so there may be place for more."""

    def expect_large(self, size: int) -> None:
        """The next reply is so large that it must not be taken for a reader that has stopped."""

    def ask_to_reconnect(self) -> None: ...


@dataclass(frozen=True)
class Services:
    """What all the sessions of a server share."""

    node: Node
    site: Site
    access: Access
    metrics: Metrics
    tasks: BackgroundTasks


class Session:
    """The `Viewer` that a room's proxy knows."""

    __slots__ = (
        "_address",
        "_current",
        "_proxy",
        "_services",
        "_token",
        "_transport",
        "_you",
        "helped",
        "id",
        "payer",
        "roomless_since",
        "waiting",
        "write",
    )

    def __init__(self, transport: SessionTransport, address: Address, services: Services) -> None:
        self.id = services.node.new_id()
        self.payer = address.name
        self.helped = False
        self.write = transport.write
        self.roomless_since: int | None = clock.now()
        self.waiting: list[wire.Request] = []
        """The websocket adds to these, and calls `proceed`."""
        self._transport = transport
        self._address = address
        self._services = services
        self._proxy: RoomProxy | None = None
        self._token: str | None = None
        self._you: PlayerId | None = None
        self._current: wire.Request | None = None

    def proceed(self) -> None:
        """Begin the next command. What arrived before the socket closed still takes effect."""
        while self.waiting and self._current is None:
            self._current = request = self.waiting.pop(0)
            command, proxy = request.command, self._proxy
            try:
                if proxy and isinstance(command, dict):
                    proxy.submit(self, command, self._answered)
                elif proxy and type(command) is commands.Typing and not self._awaits_reply(request):
                    self._current = None
                    proxy.notify(self, command)
                else:
                    self._begin(command)
            except Refusal as refusal:
                self._reply(Problem.of(refusal))
        if self._transport.gone and self._current is None:
            self._depart()

    def _awaits_reply(self, request: wire.Request) -> bool:
        """A spectator who types is owed a refusal."""
        return request.id is not None or self._you is None

    def _begin(self, command: Command | commands.RawMove | Problem) -> None:
        if isinstance(command, Problem):
            self._reply(command)
        elif isinstance(command, commands.Ping):
            self._reply(extra=for_clients({"now": clock.now()}))
        elif isinstance(command, commands.Admin):
            self._services.access.require_for_admin(command, self._address)
            self._answer_later(self._services.node.administration.obey(command))
        elif isinstance(command, commands.COSTLY) and not self._address.can_pay(self._seat()):
            raise TOO_MUCH.refusal()
        elif isinstance(command, commands.Entering):
            self._answer_later(self._enter(command))
        elif self._proxy is None:
            raise Refusal("not_in_room", "Create, join or watch a room first.")
        elif self._you is None and isinstance(command, commands.Leave):
            self._depart()
            self._reply()
        else:
            self._submit(self._proxy, command)

    def _submit(self, proxy: RoomProxy, command: Command | commands.RawMove) -> None:
        """Tokens never leave this node, and records are read here, away from the room."""
        if isinstance(command, commands.SeatToken):
            is_own = command.player in (None, self._you)
            token = ids.new_token(ids.LINK if not is_own else ids.HELPED if self.helped else "")
            adding = commands.AddToken(command.player, ids.digest(token), self.helped)
            proxy.submit(self, adding, partial(self._token_added, token, command.link))
        elif isinstance(command, commands.CancelTokens):
            proxy.submit(
                self, commands.KeepOnlyToken(ids.digest(self._token or "")), self._answered
            )
        elif isinstance(command, commands.Report):
            proxy.submit(self, command, partial(self._report_allowed, proxy.code, command))
        else:
            proxy.submit(self, command, self._answered)

    def _token_added(self, token: str, link: str | None, reply: Reply) -> None:
        reply.extra = for_clients({"token": token})
        if link and not reply.problem:
            self._answer_later(self._with_qr_code(token, link, reply))
        else:
            self._answered(reply)

    async def _with_qr_code(self, token: str, link: str, reply: Reply) -> Reply:
        """Asking /api/qr.svg for it would put the token in the logs of proxies."""
        with suppress(Refusal):
            rows = await self._services.site.qr_codes.rows(link + token, self.payer)
            reply.extra = for_clients({"token": token, "qr": rows})
        return reply

    def _report_allowed(self, room: str, command: commands.Report, reply: Reply) -> None:
        async def report() -> Reply:
            if not reply.problem:
                told, reporter = orjson.loads(bytes(reply.extra)), self._services.node.reporter
                reply.extra, reply.cost = await reporter.report(room, told, command, self.payer)
            return reply

        self._answer_later(report())

    def _answer_later(self, work: Awaitable[Reply]) -> None:
        self._services.tasks.spawn(self._await_answer(work))

    async def _await_answer(self, work: Awaitable[Reply]) -> None:
        try:
            reply = await work
        except Refusal as refusal:
            reply = Reply("", 0, Problem.of(refusal))
        except Exception as error:
            if not isinstance(error, StoreError):
                log.exception("A command failed")
            reply = Reply("", 0, Problem.of(unavailable()))
        self._answered(reply)

    async def _delete_room(self, code: str) -> Reply:
        self._depart()  # Or the sender would be sent away with the others, before the `ok`.
        await self._services.node.administration.delete_room(code)
        return Reply("", 0)

    def _answered(self, reply: Reply) -> None:
        if reply.deletes_room and self._proxy:
            self._answer_later(self._delete_room(self._proxy.code))
            return
        if (size := len(reply.extra)) > LARGE_BYTES:
            self._transport.expect_large(size)
            reply.cost += size
        if reply.cost:
            self.pay(reply.cost)
        if reply.crowd:
            self._address.expect_crowd(reply.crowd, self._proxy.code if self._proxy else None)
        self._reply(reply.problem, reply.extra)
        if self.waiting or self._transport.gone:
            self.proceed()
            self._transport.read_on()
        self.write()

    def pay(self, size: int) -> None:
        self._address.pay(self._seat(), size)

    def _seat(self) -> str:
        return seat_name(self._proxy.code, self._you) if self._proxy and self._you else ""

    def _reply(self, problem: Problem | None = None, extra: Raw = NOTHING) -> None:
        request, self._current = self._current, None
        assert request is not None
        if problem:
            self._services.metrics.refusals.labels(problem.code).inc()
            self.queue(wire.error(request.id, problem))
            return
        if isinstance(request.command, dict):
            self._services.metrics.moves.inc()
        if request.id is not None:
            self.queue(wire.ok(request.id, extra))

    # Entering and leaving

    async def _enter(self, command: commands.Entering) -> Reply:
        if self._proxy:
            raise Refusal("already_in_room", "Leave this room before entering another.")
        now, address = clock.now(), self._address
        if isinstance(command, commands.Create | commands.Quick):
            self._services.access.require_for_new_room(command, address)
            if not address.new_rooms.spend(now):
                raise _TOO_MANY_ROOMS.refusal()
        # Paid first, or many connections could all guess with the last try that is left.
        paid = address.wrong_codes.spend(now)
        # A right token is never held up, so one guesser cannot lock a whole class out of its seats.
        # Nor is the code of a crowd that the address is in, of whom hundreds may come at once.
        by_code = isinstance(command, commands.Join | commands.Watch | commands.Find)
        if not paid and by_code and not address.knows_crowd(getattr(command, "room", "")):
            raise _TOO_MANY_CODES.refusal()
        if isinstance(command, commands.Resume):
            is_link = command.token.startswith(ids.LINK)
            self._token = ids.new_token(ids.HELPED) if is_link else command.token
        else:
            self._token = (
                None if isinstance(command, commands.Watch | commands.Find) else ids.new_token()
            )
        self.helped, wrong = (self._token or "").startswith(ids.HELPED), False
        try:
            return await self._services.node.admission.admit(self, command, self._token)
        except Refusal as refusal:
            wrong = refusal.code in ("no_such_room", "bad_token")
            if wrong and not paid:
                raise _TOO_MANY_CODES.refusal() from None
            raise
        finally:
            if paid and not wrong:
                address.wrong_codes.refund()

    def _depart(self) -> None:
        if proxy := self._proxy:
            self.dismiss()
            proxy.depart(self)

    # For the room's proxy

    def queue(self, frames: bytes) -> None:
        self._transport.unsent += frames

    def welcome(self, welcome: Welcome) -> None:
        self._proxy, self.roomless_since = self._services.node.proxies.of(welcome.room), None
        self._you = welcome.you
        self.queue(wire.welcome(welcome, self._token, self._services.site.build))

    def has_token(self, digests: Collection[str]) -> bool:
        return ids.digest(self._token or "") in digests

    def dismiss(self) -> None:
        self._proxy, self.roomless_since = None, clock.now()

    def reconnect(self) -> None:
        self._transport.ask_to_reconnect()

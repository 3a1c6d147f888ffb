"""A room as this node's viewers reach it, wherever it runs and however often that changes.

A proxy passes its viewers' commands to the room's actor, and shows them what comes back. When the
owner is lost, it finds the next one, reads from the journal what it missed, and passes on again
only the commands that the journal does not hold.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator

import orjson
from msgspec import Struct

from playhall import clock
from playhall.cluster.audience import Audience, Framer, Viewer
from playhall.cluster.router import Router
from playhall.game import Command, Event, Refusal
from playhall.room.commands import Enter, RawMove, ShowAnswer, Typing
from playhall.runtime.messages import (
    NO_REPLY,
    Attach,
    Attached,
    Batch,
    Broadcast,
    Depart,
    Detach,
    Item,
    Moved,
    Problem,
    Reply,
    Submit,
    unavailable,
)
from playhall.runtime.registry import RoomRegistry
from playhall.store.store import StoreError

log = logging.getLogger("playhall.cluster")

PATIENCE_MS = 9_000
"""How long a command waits for an owner: longer than a dead node's lease."""
PATIENCE_IN_OUTAGE_MS = 2_000
_RETRY_S = 0.5
_AFTER_MOVED_S = 0.05  # The node that the store names may still be waking the room.


class _Pending(Struct, gc=False):
    viewer: Viewer
    command: Command | RawMove
    done: Callable[[Reply], None]
    since: int
    sent: bool = False


class RoomProxy:
    def __init__(self, code: str, proxies: "RoomProxies") -> None:
        self.code = code
        self.owner: str | None = None
        self._proxies = proxies
        self._audience = Audience(proxies.frame)
        self._router = proxies.router
        self._closed = False
        self._pending: dict[int, _Pending] = {}
        """By command id."""
        self._seq = 0
        self._last_event: bytes | None = None
        self._trouble: Problem | None = None
        """Why the last try at attaching failed."""
        self._attaching: asyncio.Task[None] | None = None
        self._inbox: asyncio.Queue[Item] | None = None
        """Where items wait for as long as the proxy is not attached."""
        self.attach()

    # For viewers

    def submit(
        self, viewer: Viewer, command: Command | RawMove, done: Callable[[Reply], None]
    ) -> None:
        """Pass a command on. `done` is called later, once. A viewer submits one at a time."""
        if self._trouble:
            raise self._trouble.refusal()
        if self._proxies.is_stalled():
            raise unavailable()
        command_id = self._router.new_id()
        self._pending[command_id] = pending = _Pending(viewer, command, done, clock.now())
        if self._inbox is None:
            self._send(command_id, pending)

    def notify(self, viewer: Viewer, command: Typing) -> None:
        """Pass on a command that needs no reply, and is not worth keeping for the next owner."""
        if self._inbox is None and self.owner:
            submit = Submit(self.code, self._router.node, NO_REPLY, viewer.id, command)
            self._router.send(self.owner, submit)

    def depart(self, viewer: Viewer) -> None:
        self._audience.members.pop(viewer, None)
        if self.owner:
            self._router.send(self.owner, Depart(self.code, self._router.node, viewer.id))
        self._close_if_unused()

    def _send(self, command_id: int, pending: _Pending) -> None:
        assert self.owner is not None
        pending.sent = True
        node, viewer = self._router.node, pending.viewer
        submit = Submit(
            self.code, node, command_id, viewer.id, pending.command, viewer.payer, viewer.helped
        )
        self._router.send(self.owner, submit)

    # For the node

    def receive(self, items: list[Item]) -> None:
        if self._inbox is None:
            self._show(items)
        else:
            for item in items:
                self._inbox.put_nowait(item)

    def attach(self, after: float = 0) -> None:
        """Find the owner, afresh."""
        self.stop()
        self.owner, self._trouble, self._inbox = None, None, asyncio.Queue()
        self._attaching = asyncio.create_task(self._keep_attaching(after))

    def wait_out(self, trouble: Problem) -> None:
        """Refuse every command until the owner has the room again."""
        self.attach(after=_RETRY_S)
        self._trouble = trouble
        self._refuse(list(self._pending), trouble)

    def stop(self) -> None:
        if self._attaching:
            self._attaching.cancel()
            self._attaching = None

    def give_up_waiting(self, now: int) -> None:
        if not self._pending or (self._inbox is None and self.owner == self._router.node):
            return  # Our own commit is sure to end, and only it can tell whether a move counted.
        patience = PATIENCE_IN_OUTAGE_MS if self._trouble else PATIENCE_MS
        if late := [
            each for each, pending in self._pending.items() if now > pending.since + patience
        ]:
            if self._inbox is None:
                self.attach()
            self._refuse(late, Problem.of(unavailable()))

    # Showing

    def _show(self, items: Iterable[Item]) -> None:
        audience = self._audience
        answers = {}
        for item in items:
            if type(item) is Broadcast:
                if item.seq:
                    if item.seq != self._seq + 1:
                        self.attach()
                        break
                    # A copy, because each of orjson's results holds 4 KiB for as long as it lives.
                    self._seq, self._last_event = item.seq, bytes(item.public)
                audience.show(item)
                if item.unseats:
                    self._dismiss(audience.viewers_of(item.unseats))
                elif item.only_tokens:
                    player, digests = item.only_tokens
                    self._send_away(
                        [v for v in audience.viewers_of(player) if not v.has_token(digests)]
                    )
            elif type(item) is Reply and (pending := self._pending.pop(item.id, None)):
                if item.welcome:
                    audience.admit(pending.viewer, item.welcome)
                answers[pending.viewer] = pending.done, item
        audience.flush(answers)
        for done, reply in answers.values():
            done(reply)
        if not audience.members:
            self._close_if_unused()

    def _dismiss(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            viewer.dismiss()
            self.depart(viewer)

    def _refuse(self, command_ids: Iterable[int], problem: Problem) -> None:
        self._show([Reply(self._router.node, each, problem) for each in command_ids])

    def _close_if_unused(self) -> None:
        if self._audience.members or self._pending or self._closed:
            return
        self._closed = True
        del self._proxies.by_code[self.code]
        self.stop()
        if self.owner:
            self._router.send(self.owner, Detach(self.code, self._router.node))
            self.owner = None

    # Attaching

    async def _keep_attaching(self, after: float) -> None:
        await asyncio.sleep(after)
        while True:
            try:
                async with asyncio.timeout(PATIENCE_MS / 1000):
                    return await self._attach()
            except Refusal as refusal:
                self._trouble = Problem.of(refusal)
                hopeless = list(self._pending)
            except Exception as error:
                if not isinstance(error, StoreError | TimeoutError):
                    log.exception("Attaching to room %s failed", self.code)
                self._trouble = Problem.of(unavailable())
                hopeless = [each for each, pending in self._pending.items() if not pending.sent]
            self.owner = None
            if self._trouble.code == "no_such_room":
                self._send_away(list(self._audience.members))
            self._refuse(hopeless, self._trouble)
            await asyncio.sleep(_RETRY_S)

    async def _attach(self) -> None:
        router, inbox = self._router, self._inbox
        assert inbox is not None
        self.owner = await self._proxies.registry.owner_of(self.code)
        viewers = {viewer.id: player for viewer, player in self._audience.members.items()}
        attach = Attach(self.code, router.node, router.new_id(), viewers)
        router.send(self.owner, attach)
        while not (isinstance(item := await inbox.get(), Attached) and item.id == attach.id):
            pass
        missed = await self._missed(item.seq)
        missed += [Broadcast(news) for news in item.news]
        missed += [inbox.get_nowait() for _ in range(inbox.qsize())]
        unanswered = list(self._pending)
        self._inbox = self._trouble = self._attaching = None
        self._show(missed)
        for command_id in unanswered:
            if self._inbox is None and command_id in self._pending:
                self._send(command_id, self._pending[command_id])

    async def _missed(self, seq: int) -> list[Item]:
        """The events up to `seq` that were stored but not shown, and the replies they imply."""
        if not (self._audience.members or any(each.sent for each in self._pending.values())):
            self._seq, self._last_event = seq, None
            return []
        events, stored_ids = await self._proxies.registry.recall(self.code, since=self._seq)
        gap = range(self._seq + 1, seq + 1)
        if seq < self._seq or self._diverges(events) or not events.keys() >= set(gap):
            self._send_away(list(self._audience.members))
            self._seq, self._last_event, gap = seq, None, range(0)
        # These are safe to repeat, and must be repeated for what their replies carry.
        done = [
            command_id
            for command_id, pending in self._pending.items()
            if command_id in stored_ids and not isinstance(pending.command, Enter | ShowAnswer)
        ]
        return [
            *(Broadcast.of(events[number], number) for number in gap),
            *(Reply(self._router.node, command_id) for command_id in done),
        ]

    def _diverges(self, events: dict[int, Event]) -> bool:
        """Whether a store that lost data has given the last event's number to another."""
        stored = events.get(self._seq)
        if stored is None or self._last_event is None:
            return False
        again = bytes(Broadcast.of(stored, self._seq).public)
        return bool(orjson.loads(again) != orjson.loads(self._last_event))

    def _send_away(self, viewers: list[Viewer]) -> None:
        for viewer in viewers:
            viewer.reconnect()
        self._dismiss(viewers)


class RoomProxies:
    """This node's proxies: one for each room in which it has a viewer, or someone on the way in."""

    def __init__(
        self, router: Router, registry: RoomRegistry, is_stalled: Callable[[], bool], frame: Framer
    ) -> None:
        self.router = router
        self.registry = registry
        self.is_stalled = is_stalled
        self.frame = frame
        self.by_code: dict[str, RoomProxy] = {}

    def __iter__(self) -> Iterator[RoomProxy]:
        return iter(list(self.by_code.values()))

    def of(self, code: str) -> RoomProxy:
        if code not in self.by_code:
            self.by_code[code] = RoomProxy(code, self)
        return self.by_code[code]

    def deliver(self, message: Batch | Moved) -> None:
        proxy = self.by_code.get(message.room)
        if proxy is None or proxy.owner != message.node:
            return  # An earlier owner's messages may still be arriving.
        if isinstance(message, Batch):
            proxy.receive(message.items)
        elif message.problem:
            proxy.wait_out(message.problem)
        else:
            proxy.attach(after=_AFTER_MOVED_S)

"""This node's tie to one room, wherever the room runs and however often that changes.

A link passes its viewers' commands to the room's owner and shows them what comes back. When the
owner is lost, it finds the next one, reads from the journal what it missed, and passes on again
only the commands that the journal does not hold.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from playhall import clock
from playhall.games.messages import Command, Event, Json, Refusal
from playhall.rooms.audience import Audience, Viewer
from playhall.rooms.codec import encode
from playhall.rooms.commands import Enter
from playhall.rooms.letters import Ask, Attach, Attached, Depart, Detach, Post, Problem, Reply, Say
from playhall.rooms.outage import unavailable
from playhall.store.store import StoreError

if TYPE_CHECKING:
    from playhall.rooms.hall import Hall

log = logging.getLogger("playhall.rooms")

PATIENCE_MS = 9_000
"""How long a command waits for an owner: longer than a dead node's lease."""
PATIENCE_IN_OUTAGE_MS = 2_000
_RETRY_S = 0.5


class _Pending(Struct, gc=False):
    viewer: Viewer
    command: Command
    done: Callable[[Reply], None]
    since: int
    sent: bool = False


class Link:
    def __init__(self, hall: Hall, code: str) -> None:
        self.code = code
        self.owner: str | None = None
        self._hall = hall
        self._audience = Audience(hall.frame)
        self._pending: dict[int, _Pending] = {}
        self._seq = 0
        self._last_event: Json | None = None
        self._trouble: Problem | None = None
        """Why the last try at attaching failed."""
        self._attaching: asyncio.Task[None] | None = None
        self._inbox: asyncio.Queue[Post] | None = None
        """Where posts wait for as long as the link is not attached."""
        self.attach()

    # For viewers

    def ask(self, viewer: Viewer, command: Command, done: Callable[[Reply], None]) -> None:
        """Pass a command on. `done` is called later, once. A viewer asks one thing at a time."""
        if self._trouble:
            raise self._trouble.refusal()
        if self._hall.backstage.scribe.stalled:
            raise unavailable()
        ticket = self._hall.ticket()
        self._pending[ticket] = pending = _Pending(viewer, command, done, clock.now())
        if self._inbox is None:
            self._send(ticket, pending)

    def depart(self, viewer: Viewer) -> None:
        self._audience.members.pop(viewer, None)
        if self.owner:
            self._hall.send(self.owner, Depart(self.code, self._hall.node, viewer.id))
        self._close_if_unused()

    def _send(self, ticket: int, pending: _Pending) -> None:
        assert self.owner is not None
        pending.sent = True
        ask = Ask(self.code, self._hall.node, ticket, pending.viewer.id, pending.command)
        self._hall.send(self.owner, ask)

    # For the hall

    def receive(self, posts: list[Post]) -> None:
        if self._inbox is None:
            self._show(posts)
        else:
            for post in posts:
                self._inbox.put_nowait(post)

    def attach(self, after: float = 0) -> None:
        """Find the owner, afresh."""
        self.stop()
        self.owner, self._trouble, self._inbox = None, None, asyncio.Queue()
        self._attaching = asyncio.create_task(self._keep_attaching(after))

    def stop(self) -> None:
        if self._attaching:
            self._attaching.cancel()
            self._attaching = None

    def give_up_waiting(self, now: int) -> None:
        if not self._pending or (self._inbox is None and self.owner == self._hall.node):
            return  # Our own commit is sure to end, and only it can tell whether a move counted.
        patience = PATIENCE_IN_OUTAGE_MS if self._trouble else PATIENCE_MS
        if late := [t for t, pending in self._pending.items() if now > pending.since + patience]:
            if self._inbox is None:
                self.attach()
            self._refuse(late, Problem.of(unavailable()))

    # Showing

    def _show(self, posts: Iterable[Post]) -> None:
        audience = self._audience
        answers = {}
        for post in posts:
            if type(post) is Say:
                if post.seq:
                    if post.seq != self._seq + 1:
                        self.attach()
                        break
                    self._seq, self._last_event = post.seq, post.message
                audience.show(post)
                if post.unseats:
                    self._dismiss(audience.unseat(post.unseats))
            elif type(post) is Reply and (pending := self._pending.pop(post.ticket, None)):
                if post.welcome:
                    audience.admit(pending.viewer, post.welcome)
                answers[pending.viewer] = pending.done, post
        audience.flush(answers)
        for done, reply in answers.values():
            done(reply)
        if not audience.members:
            self._close_if_unused()

    def _dismiss(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            viewer.dismiss()
            self.depart(viewer)

    def _refuse(self, tickets: Iterable[int], problem: Problem) -> None:
        self._show([Reply(self._hall.node, ticket, problem) for ticket in tickets])

    def _close_if_unused(self) -> None:
        if not (self._audience.members or self._pending) and self._hall.unlink(self):
            self.stop()
            if self.owner:
                self._hall.send(self.owner, Detach(self.code, self._hall.node))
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
                hopeless = [ticket for ticket, pending in self._pending.items() if not pending.sent]
            self.owner = None
            if self._trouble.code == "no_such_room":
                self._send_away()
            self._refuse(hopeless, self._trouble)
            await asyncio.sleep(_RETRY_S)

    async def _attach(self) -> None:
        hall, inbox = self._hall, self._inbox
        assert inbox is not None
        self.owner = await hall.backstage.owner_of(self.code)
        ticket = hall.ticket()
        viewers = {viewer.id: player for viewer, player in self._audience.members.items()}
        hall.send(self.owner, Attach(self.code, hall.node, ticket, viewers))
        while not (isinstance(post := await inbox.get(), Attached) and post.ticket == ticket):
            pass
        missed = await self._missed(post.seq)
        missed += [Say(news) for news in post.news]
        missed += [inbox.get_nowait() for _ in range(inbox.qsize())]
        unanswered = list(self._pending)
        self._inbox = self._trouble = self._attaching = None
        self._show(missed)
        for ticket in unanswered:
            if self._inbox is None and ticket in self._pending:
                self._send(ticket, self._pending[ticket])

    async def _missed(self, seq: int) -> list[Post]:
        """The events up to `seq` that were stored but not shown, and the replies they imply."""
        if not (self._audience.members or any(each.sent for each in self._pending.values())):
            self._seq, self._last_event = seq, None
            return []
        events, tickets = await self._hall.recall(self.code, since=self._seq)
        gap = range(self._seq + 1, seq + 1)
        if seq < self._seq or self._diverges(events) or not events.keys() >= set(gap):
            self._send_away()
            self._seq, self._last_event, gap = seq, None, range(0)
        # Entering is safe to repeat, and must be repeated for its welcome.
        done = [
            t for t in tickets & self._pending.keys() if type(self._pending[t].command) is not Enter
        ]
        return [
            *(Say.of(events[number], number) for number in gap),
            *(Reply(self._hall.node, ticket) for ticket in done),
        ]

    def _diverges(self, events: dict[int, Event]) -> bool:
        """Whether a store that lost data has given the last event's number to another."""
        stored = events.get(self._seq)
        if stored is None or self._last_event is None:
            return False
        return encode(Say.of(stored, self._seq).message) != encode(self._last_event)

    def _send_away(self) -> None:
        viewers = list(self._audience.members)
        for viewer in viewers:
            viewer.reconnect()
        self._dismiss(viewers)

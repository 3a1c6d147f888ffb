"""The rooms that this node owns: making them, waking them on demand, and letting them sleep."""

import asyncio
import logging
from collections.abc import Callable, Collection

from playhall import clock
from playhall.game import Event, Refusal
from playhall.room import configuring
from playhall.room.state import State
from playhall.runtime import ids, messages
from playhall.runtime.actor import Resources, RoomActor
from playhall.runtime.codec import Codec
from playhall.runtime.messages import Attach, Detach, Moved, Problem, Sender, Submit, ToActor
from playhall.store.store import Elsewhere, Journal, Store, StoreError

log = logging.getLogger("playhall.runtime")

QUARANTINE_MS = 5_000


class RoomRegistry:
    def __init__(
        self,
        store: Store,
        sender: Sender,
        resources: Resources,
        on_step: Callable[[RoomActor], None],
    ) -> None:
        self.actors: dict[str, RoomActor] = {}
        self.read_only = False
        """Whether the store has failed, and has not been seen to work since."""
        self.stopping = False
        self._store = store
        self._sender = sender
        self._resources = resources
        self._on_step = on_step
        self._codec = Codec(resources.rulebook)
        self._quarantined: dict[str, int] = {}
        self._waking: dict[str, asyncio.Task[str | Problem | None]] = {}
        self._deleting: set[str] = set()
        self._epoch = 0
        self._attached: set[str] = set()
        """The nodes that may have viewers in these rooms."""

    def deliver(self, message: ToActor) -> None:
        actor = self.actors.get(message.room)
        if actor and message.node in actor.presence.nodes:
            actor.handle(message)
        elif actor and isinstance(message, Attach):
            self._attached.add(message.node)
            actor.handle(message)
        elif isinstance(message, Submit | Attach):
            if actor is None:  # The store may still name this node, so no other would wake it.
                self._wake(message.room)
            self._ask_to_attach_again(message.node, message.room)

    async def recall(self, code: str, since: int) -> tuple[dict[int, Event], set[int]]:
        """A room's stored events from `since` on, and the ids of the commands that caused them."""
        try:
            return self._codec.recall(await self._store.history(code), since)
        except ValueError:
            raise messages.damaged() from None

    # Making and waking

    async def create(self, state: State) -> str:
        """Make a room, and give its code."""
        epoch = self._epoch
        code = ids.new_code()
        while not await self._store.reserve(code) or code in self.actors:
            code = ids.new_code()
        if self.read_only or self.stopping or epoch != self._epoch:
            raise messages.unavailable()
        self._start(code, state, None)
        return code

    async def owner_of(self, code: str) -> str:
        """The node that runs this room. If none does, this one wakes it."""
        if code in self.actors:
            return self._sender.node
        found = await asyncio.shield(self._wake(code))
        if isinstance(found, Problem):
            raise found.refusal()
        if found is None:
            raise StoreError("The room could not be read.")
        return found

    def _wake(self, code: str) -> asyncio.Task[str | Problem | None]:
        """One waking for a room at a time, which goes on even if nobody waits for it any more."""
        if code not in self._waking:
            self._waking[code] = asyncio.create_task(self._try_waking(code))
        return self._waking[code]

    async def _try_waking(self, code: str) -> str | Problem | None:
        try:
            return await self._claim(code)
        except Refusal as refusal:
            return Problem.of(refusal)
        except StoreError as error:
            if not (self.read_only or self.stopping):
                log.warning("Room %s could not be read. %s", code, error)
            return None
        finally:
            del self._waking[code]

    async def _claim(self, code: str) -> str:
        while code not in self.actors:
            if self._is_quarantined(code):
                raise messages.damaged()
            if self.stopping or code in self._deleting:
                raise messages.unavailable()
            epoch = self._epoch
            found = await self._store.claim(code)
            if found is None:
                raise messages.unavailable() if self.read_only else messages.no_such_room()
            if isinstance(found, Elsewhere):
                return found.node
            try:
                state = await asyncio.to_thread(self._restore, found)
            except Exception as fault:
                self._quarantine(code, fault, traceback=False)
                await self._store.release(code)
            else:
                if epoch == self._epoch and not self.stopping:
                    self._start(code, state, found).make_up_for_outage(since=found.stopped)
        return self._sender.node

    def _restore(self, journal: Journal) -> State:
        state = self._codec.restore(journal.checkpoint, journal.entries)
        configuring.warm_up(state, self._resources.rulebook)
        return state

    def _start(self, code: str, state: State, stored: Journal | None) -> RoomActor:
        self.actors[code] = actor = RoomActor(
            code,
            state,
            stored,
            self._resources,
            self._store,
            read_only=self.read_only,
            on_step=self._on_step,
            on_discard=self._forget,
        )
        log.info("Room %s %s", code, "woke" if stored else "was made")
        return actor

    # Letting go

    async def evict_idle(self, idle_ms: int) -> None:
        """Let the rooms sleep that have had no viewer and no timer for so long."""
        now = clock.now()
        for actor in list(self.actors.values()):
            if actor.presence.nodes or actor.due is not None:
                actor.renew_listing(now)
            elif now > actor.room.now + idle_ms and not actor.stopped:
                actor.discard()
                log.info("Room %s sleeps", actor.code)
                await self._store.release(actor.code)

    async def delete(self, code: str) -> bool:
        """Delete a room for good, wherever it runs. Tells whether there was one."""
        self._deleting.add(code)
        try:
            if waking := self._waking.get(code):
                await asyncio.shield(waking)
            self.discard(code)  # First, so that no later commit of ours writes it again.
            return await self._store.delete_room(code)
        finally:
            self._deleting.discard(code)

    def discard(self, code: str) -> None:
        if actor := self.actors.get(code):
            actor.discard()

    def detach_all_but(self, living: Collection[str]) -> None:
        """Count the viewers of every other node as gone."""
        for node in self._attached.difference(living):
            self._attached.discard(node)
            for actor in [each for each in self.actors.values() if node in each.presence.nodes]:
                actor.handle(Detach(actor.code, node))
                # It may be alive, and only newer than the list.
                self._ask_to_attach_again(node, actor.code)

    def reset(self, *, read_only: bool) -> None:
        """Forget every room, so that each is read again from what the store really holds."""
        self.read_only = read_only
        self._epoch += 1
        actors, self.actors = self.actors, {}
        for actor in actors.values():
            actor.discard()

    def stop(self) -> None:
        self.stopping = True
        for actor in self.actors.values():
            actor.stop()

    def _forget(self, actor: RoomActor, fault: BaseException | None) -> None:
        if fault:
            self._quarantine(actor.code, fault, traceback=True)
        if self.actors.pop(actor.code, None):
            for node in actor.presence.nodes:
                self._ask_to_attach_again(node, actor.code)

    def _quarantine(self, code: str, fault: BaseException, *, traceback: bool) -> None:
        """Keep a room whose data or rules are broken from doing harm, or from flooding the log."""
        log.error("Room %s is damaged: %r", code, fault, exc_info=fault if traceback else None)
        now = clock.now()
        self._quarantined = {other: end for other, end in self._quarantined.items() if end > now}
        self._quarantined[code] = now + QUARANTINE_MS

    def _is_quarantined(self, code: str) -> bool:
        return self._quarantined.get(code, 0) > clock.now()

    def _ask_to_attach_again(self, node: str, code: str) -> None:
        problem = Problem.of(messages.damaged()) if self._is_quarantined(code) else None
        self._sender.send(node, Moved(code, self._sender.node, problem))

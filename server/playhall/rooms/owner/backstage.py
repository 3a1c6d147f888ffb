"""The rooms that this node owns: waking them on demand, and letting them sleep."""

import asyncio
import logging
from collections.abc import Callable, Collection
from random import SystemRandom
from typing import Protocol

from playhall import clock
from playhall.games.messages import Refusal
from playhall.rooms import keys, outage
from playhall.rooms.codec import Codec
from playhall.rooms.letters import Ask, Attach, Detach, Letter, Moved, Problem, ToOwner
from playhall.rooms.owner import answers
from playhall.rooms.owner.scribe import Scribe
from playhall.rooms.owner.stage import Stage
from playhall.rooms.rules import steps
from playhall.rooms.rules.room import Room
from playhall.rooms.rules.state import State
from playhall.store.store import Elsewhere, Journal, Store, StoreError
from playhall.words.library import Library

log = logging.getLogger("playhall.rooms")

QUARANTINE_MS = 5_000


class PostOffice(Protocol):
    def send(self, node: str, letter: Letter) -> None: ...

    def fail(self, error: StoreError) -> None: ...


class Backstage:
    def __init__(
        self,
        post_office: PostOffice,
        store: Store,
        codec: Codec,
        library: Library,
        on_commit: Callable[[float], None],
    ) -> None:
        self.post_office = post_office
        self.store = store
        self.codec = codec
        self.library = library
        self.on_commit = on_commit
        self.scribe = Scribe(self)
        self.thinking = asyncio.Lock()
        self.stages: dict[str, Stage] = {}
        self.frozen = False
        self.closing = False
        self._dice = SystemRandom()
        self._quarantined: dict[str, int] = {}
        self._waking: dict[str, asyncio.Task[str | Problem | None]] = {}
        self._term = 0

    async def found(self, state: State) -> str:
        """Make a room, and give its code."""
        term = self._term
        code = keys.new_code()
        while not await self.store.reserve(code) or code in self.stages:
            code = keys.new_code()
        if self.frozen or self.closing or term != self._term:
            raise outage.unavailable()
        self._set_stage(code, state, None)
        return code

    async def owner_of(self, code: str) -> str:
        """The node that runs this room. If none does, this one wakes it."""
        if code in self.stages:
            return self.store.node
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
            if not (self.frozen or self.closing):
                log.warning("Room %s could not be read. %s", code, error)
            return None
        finally:
            del self._waking[code]

    async def _claim(self, code: str) -> str:
        while code not in self.stages:
            if code in self._quarantined:
                raise outage.damaged()
            if self.closing:
                raise outage.unavailable()
            term = self._term
            found = await self.store.claim(code)
            if found is None:
                raise outage.unavailable() if self.frozen else keys.no_such_room()
            if isinstance(found, Elsewhere):
                return found.node
            try:
                state = await asyncio.to_thread(self._restore, found)
            except Exception as fault:
                self.quarantine(code, fault)
                await self.store.release(code)
            else:
                if term == self._term and not self.closing:
                    stage = self._set_stage(code, state, found)
                    if not stage.frozen:
                        stage.step(steps.make_up_for_outage, stage.room, found.stopped)
        return self.store.node

    def _restore(self, journal: Journal) -> State:
        state = self.codec.restore(journal.checkpoint, journal.entries)
        state.game.prepare(state.game.shown_settings(), self.library)
        return state

    def _set_stage(self, code: str, state: State, journal: Journal | None) -> Stage:
        room = Room(state, clock.now(), self._dice, self.library)
        self.stages[code] = stage = Stage(self, code, room, journal)
        log.info("Room %s %s", code, "woke" if journal else "was made")
        return stage

    def read(self, letter: ToOwner) -> None:
        stage = self.stages.get(letter.room)
        if stage and (letter.node in stage.attendance.nodes or isinstance(letter, Attach)):
            stage.step(answers.read, stage, letter)
        elif isinstance(letter, Ask | Attach):
            if stage is None:  # The store may still name this node, so no other would wake it.
                self._wake(letter.room)
            self._ask_to_attach_again(letter.node, letter.room)

    def drop(self, stage: Stage) -> None:
        """Forget a room, with whatever of it is not stored yet. Its viewers will wake it again."""
        stage.halt()
        del self.stages[stage.code]
        for node in stage.attendance.nodes:
            self._ask_to_attach_again(node, stage.code)

    def _ask_to_attach_again(self, node: str, code: str) -> None:
        self.post_office.send(node, Moved(code, self.store.node))

    def quarantine(self, code: str, fault: BaseException) -> None:
        """Keep a room whose data or rules are broken from doing harm, or from flooding the log."""
        running = self.stages.get(code)
        log.error("Room %s is damaged: %r", code, fault, exc_info=fault if running else None)
        self._quarantined[code] = clock.now() + QUARANTINE_MS
        if running:
            self.drop(running)

    def close(self) -> None:
        """Change nothing more, and have what has changed stored."""
        self.closing = True
        for stage in self.stages.values():
            stage.halt()
        self.scribe.finish()

    def start_over(self, *, frozen: bool) -> None:
        self.frozen = frozen
        self._term += 1
        for stage in self.stages.values():
            stage.halt()
        self.stages.clear()

    def forget_all_but(self, living: Collection[str]) -> None:
        """Count the viewers of every other node as gone."""
        for stage in list(self.stages.values()):
            for node in stage.attendance.nodes.keys() - living:
                stage.step(answers.read, stage, Detach(stage.code, node))
                # It may be alive, and only newer than the list.
                self._ask_to_attach_again(node, stage.code)

    async def tidy(self, idle_ms: int) -> None:
        now = clock.now()
        self._quarantined = {code: end for code, end in self._quarantined.items() if end > now}
        for stage in list(self.stages.values()):
            if stage.attendance.nodes or stage.due is not None:
                if stage.ledger.listing_is_fading(now):
                    stage.step(stage.settle)
            elif now > stage.room.now + idle_ms and not stage.halted:
                self.drop(stage)
                log.info("Room %s sleeps", stage.code)
                await self.store.release(stage.code)

"""One node of the hall: it carries letters between links and owners, and watches the store."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import count

import msgspec

from playhall import clock
from playhall.chores import every
from playhall.games.game import Game
from playhall.games.messages import Event, Json
from playhall.rooms.codec import Codec, encode
from playhall.rooms.letters import Bulletin, Letter, Moved, Retired
from playhall.rooms.link import Link
from playhall.rooms.outage import damaged
from playhall.rooms.owner.backstage import Backstage
from playhall.store.store import Store, StoreError
from playhall.words.library import Library

log = logging.getLogger("playhall.rooms")

PULSE_S = 0.5
_SWEEP_S = 60
_LAST_COMMIT_S = 2.5
_AFTER_MOVED_S = 0.05  # The node that the store names may still be waking the room.


class Hall:
    def __init__(
        self,
        store: Store,
        games: Sequence[type[Game]],
        library: Library,
        *,
        frame: Callable[[Json], bytes],
        on_commit: Callable[[float], None],
        idle_ms: int,
    ) -> None:
        self.store = store
        self.codec = Codec(games)
        self.frame = frame
        self.backstage = Backstage(self, store, self.codec, library, on_commit)
        self.ticket = count(secrets.randbits(52)).__next__
        """A number that no other command in the hall has."""
        self._idle_ms = idle_ms
        self._links: dict[str, Link] = {}
        self._living: Collection[str] = ()
        self._chores: list[asyncio.Task[None]] = []

    @property
    def node(self) -> str:
        return self.store.node

    @property
    def healthy(self) -> bool:
        backstage = self.backstage
        return not (backstage.closing or backstage.frozen or backstage.scribe.stalled)

    async def open(self) -> None:
        await self.store.open()
        try:
            await self.store.begin(self._receive)
        except StoreError as error:
            self.fail(error)
        self._scribe = asyncio.create_task(self.backstage.scribe.run())
        sweep_s = min(_SWEEP_S, max(PULSE_S, self.store.keep_ms / 10_000))
        chores = (
            every(PULSE_S, self._pulse),
            every(PULSE_S, self._tidy),
            every(sweep_s, self._sweep),
        )
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def close(self) -> None:
        """Store and show what has happened, and hand the rooms over to whoever comes next."""
        for chore in self._chores:
            chore.cancel()
        for link in self._links.values():
            link.stop()
        self.backstage.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._scribe, _LAST_COMMIT_S)
        await self.store.close(farewell=encode(Retired(self.node)))

    # Links

    def link(self, code: str) -> Link:
        if code not in self._links:
            self._links[code] = Link(self, code)
        return self._links[code]

    def unlink(self, link: Link) -> bool:
        return self._links.get(link.code) is link and bool(self._links.pop(link.code))

    async def recall(self, code: str, since: int) -> tuple[dict[int, Event], set[int]]:
        try:
            return self.codec.recall(await self.store.history(code), since)
        except msgspec.DecodeError:
            raise damaged() from None

    # Letters

    def send(self, node: str, letter: Letter) -> None:
        if node == self.store.node:
            self._read(letter)
        else:
            self.store.post(node, encode(letter))

    def _receive(self, data: bytes) -> None:
        try:
            letter = self.codec.letter(data)
        except msgspec.DecodeError:
            log.warning("Another node sent a letter that this version cannot read")
        else:
            self._read(letter)

    def _read(self, letter: Letter) -> None:
        if type(letter) is Bulletin:
            if link := self._link_awaiting(letter):
                link.receive(letter.posts)
        elif type(letter) is Moved:
            if link := self._link_awaiting(letter):
                link.attach(after=_AFTER_MOVED_S)
        elif type(letter) is Retired:
            self._mourn_all_but({self.node, *self._living} - {letter.node})
        else:
            self.backstage.read(letter)

    def _link_awaiting(self, letter: Bulletin | Moved) -> Link | None:
        """A link heeds its present owner alone: an earlier one's letters may still be arriving."""
        link = self._links.get(letter.room)
        return link if link and link.owner == letter.node else None

    def _mourn_all_but(self, living: Collection[str]) -> None:
        self._living = living
        self.backstage.forget_all_but(living)
        for link in self._links.values():
            if link.owner is not None and link.owner not in living:
                link.attach()

    # The store's health

    def fail(self, error: StoreError) -> None:
        if not self.backstage.frozen:
            log.error("Moves are refused until the store works again. %s", error)
            self._start_over(frozen=True)

    def _start_over(self, *, frozen: bool) -> None:
        """Trust nothing in memory: every room is read again from what the store really holds."""
        self.backstage.start_over(frozen=frozen)
        for link in self._links.values():
            link.attach()

    async def _pulse(self) -> None:
        try:
            if self.backstage.frozen:
                await self.store.begin(self._receive)
                log.info("The store works again")
                self._start_over(frozen=False)
            else:
                running = any(stage.due for stage in self.backstage.stages.values())
                self._mourn_all_but(await self.store.beat(clocks_running=running))
        except StoreError as error:
            self.fail(error)

    async def _tidy(self) -> None:
        now = clock.now()
        for link in list(self._links.values()):
            link.give_up_waiting(now)
        with suppress(StoreError):
            await self.backstage.tidy(self._idle_ms)

    async def _sweep(self) -> None:
        with suppress(StoreError):
            await self.store.sweep(awake=self.backstage.stages)

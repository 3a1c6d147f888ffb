"""Rooms in Redis: a fenced lease and a stream for each."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress

from playhall import clock
from playhall.store.redis import keys, listings, scripts
from playhall.store.redis.line import Line, Order, Word, script
from playhall.store.redis.term import Term
from playhall.store.store import FORMAT, Elsewhere, Journal, Listing, Store, StoreError, Write

log = logging.getLogger("playhall.store")

_TURN_MS = 3_000
_TURN_RETRY_S = 0.01
_FAREWELL_S = 0.5


class RedisStore(Store):
    def __init__(self, url: str, keep_ms: int) -> None:
        super().__init__(keep_ms)
        self._url = url
        self._line = Line(url)
        self._term: Term | None = None

    async def open(self) -> None:
        try:
            _, version = await self._line.run(("SETNX", keys.FORMAT, FORMAT), ("GET", keys.FORMAT))
            if not version.isdigit() or int(version) > FORMAT:
                place = self._line.place
                raise StoreError(f"The hall at {place} is from a newer version of Playhall.")
            await self._load_scripts()
        except StoreError:
            await self._line.close()
            raise
        with suppress(StoreError):  # A managed Redis may not tell.
            answer = await self._line.one(("CONFIG", "GET", "append*"))
            config = dict(zip(answer[::2], answer[1::2], strict=True))
            if (config.get(b"appendonly"), config.get(b"appendfsync")) != (b"yes", b"always"):
                log.warning("Redis can lose moves unless appendonly is yes and appendfsync always")

    async def _load_scripts(self) -> None:
        await self._line.run(*(("SCRIPT", "LOAD", each.source) for each in scripts.ALL))

    async def close(self, farewell: bytes = b"") -> None:
        if term := self._term:
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_S):
                    await term.beat()
                    await term.retire(self._line, farewell)
            await term.end()
        await self._line.close()

    async def begin(self, receive: Callable[[bytes], None]) -> None:
        if self._term:
            await self._term.end()
            await self._term.retire(self._line, farewell=b"")
        await self._load_scripts()  # Redis forgets them when it restarts.
        self._term = term = Term(self._url, self.keep_ms)
        try:
            await term.begin(receive)
        except StoreError:
            await term.end()
            raise
        self.node = term.node

    def _live_term(self) -> Term:
        if self._term is None or self._term.node != self.node:
            raise StoreError("This node is starting over.")
        self._term.require()
        return self._term

    async def beat(self, *, clocks_running: bool) -> Collection[str]:
        term = self._live_term()
        for line in (term.line, self._line):  # Redis or a firewall may close an idle connection.
            await line.keep_warm()
        return await term.beat()

    def post(self, node: str, letter: bytes) -> None:
        if self._term:
            self._term.post(node, letter)

    # Rooms

    async def reserve(self, room: str) -> bool:
        term = self._live_term()
        if reserved := await self._line.one(script(scripts.RESERVE, keys.room(room), term.node)):
            term.fences[room] = 1
        return bool(reserved)

    async def claim(self, room: str) -> Journal | Elsewhere | None:
        term, dead, died_at = self._live_term(), "", b"0"
        while True:
            claim = script(scripts.CLAIM, keys.room(room), term.node, dead, died_at)
            match await self._line.one(claim):
                case [owner]:
                    dead = owner.decode()
                    asking = script(scripts.DIED_AT, [keys.NODES, keys.last_beat(dead)], dead)
                    if (died_at := await self._line.one(asking)) is None:
                        return Elsewhere(dead)
                case [fence, checkpoint, stream, position, stopped]:
                    term.fences[room] = fence
                    return Journal(checkpoint or b"", _entries(stream), int(position), int(stopped))
                case _:
                    return None

    async def release(self, room: str) -> None:
        term = self._live_term()
        if fence := term.fences.pop(room, None):
            await self._line.one(script(scripts.RELEASE, keys.room(room), term.node, fence))

    async def commit(self, writes: Sequence[Write]) -> Collection[str]:
        if not writes:
            return ()
        term, now = self._live_term(), clock.now()
        # Replays go first, so that no link to one is ever stored without it.
        replays = [self._keep_replay(*replay) for write in writes for replay in write.replays]
        orders = [*replays, *(self._append(term, write, now) for write in writes)]
        for write in writes:
            if write.listing or write.unlist:
                orders += (
                    listings.add(write.listing) if write.listing else listings.remove(write.room)
                )
        answers = (await term.line.run(*orders))[len(replays) :]
        term.require()
        return {write.room for write, taken in zip(writes, answers, strict=False) if not taken}

    def _append(self, term: Term, write: Write, now: int) -> Order:
        words: list[Word] = [term.node, term.fences.get(write.room, 0), write.position, now]
        words += self.keep_ms, write.entry or b"", write.checkpoint or b""
        for node, letter in write.letters:
            words += keys.channel(node), letter
        return script(scripts.APPEND, keys.room(write.room), *words)

    def _keep_replay(self, name: str, body: bytes) -> Order:
        return ("SET", keys.replay(name), body, "PX", self.keep_ms)

    async def history(self, room: str) -> list[bytes]:
        return _entries(await self._line.one(("XRANGE", keys.room(room)[1], "-", "+")))

    # The hall

    async def replay(self, name: str) -> bytes | None:
        body: bytes | None = await self._line.one(("GET", keys.replay(name)))
        return body

    async def listings(self, most: int) -> list[Listing]:
        return await listings.read(self._line, most)

    async def sweep(self, awake: Collection[str]) -> None:
        """Redis expires rooms and replays by itself."""
        await listings.sweep(self._line)
        renewals = [("PEXPIRE", key, self.keep_ms) for room in awake for key in keys.room(room)]
        for start in range(0, len(renewals), 500):
            await self._line.run(*renewals[start : start + 500])

    @asynccontextmanager
    async def turn(self, name: str) -> AsyncIterator[None]:
        key, mark = keys.turn(name), secrets.token_hex(8)
        async with super().turn(name):
            while not await self._line.one(("SET", key, mark, "NX", "PX", _TURN_MS)):  # noqa: ASYNC110
                await asyncio.sleep(_TURN_RETRY_S)
            try:
                yield
            finally:
                with suppress(StoreError):
                    await self._line.one(script(scripts.END_TURN, [key], mark))

    # Moving in

    async def adopt(self, room: str, journal: Journal) -> bool:
        """Take in another store's room, unless its code is taken."""
        base = journal.position - len(journal.entries)
        head = (base, journal.stopped, self.keep_ms, journal.checkpoint)
        adoption = script(scripts.ADOPT, keys.room(room), *head, *journal.entries)
        return bool(await self._line.one(adoption))

    async def adopt_replay(self, name: str, body: bytes) -> None:
        await self._line.one(self._keep_replay(name, body))


def _entries(stream: list[tuple[bytes, list[bytes]]]) -> list[bytes]:
    return [entry for _, (_, entry) in stream]

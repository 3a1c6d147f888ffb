"""Replays, and questions about them. They have no room, so any node answers from the store."""

import asyncio

import orjson

from playhall.game import Json, Question, Questions, Refusal, Work, tag_of
from playhall.room.commands import RawMove, read_command
from playhall.room.mode import Rulebook
from playhall.runtime import ids
from playhall.runtime.scheduling import FairLock, Worker
from playhall.store.store import Store


class Replays:
    def __init__(self, store: Store, rulebook: Rulebook, worker: Worker) -> None:
        self._store = store
        self._games, self._library = rulebook.games, rulebook.library
        self._worker = worker
        self._lock = FairLock()
        """One at a time, so that those who wait hold no replay, and take no thread."""

    async def read(self, name: str, payer: str) -> bytes:
        async with self._lock.turn(payer):
            return await self._read(name)

    async def _read(self, name: str) -> bytes:
        if ids.is_replay_name(name) and (body := await self._store.replay(name)):
            return body
        message = "There is no such replay. It may have been deleted for its age."
        raise Refusal("no_such_replay", message)

    async def ask(self, name: str, question: RawMove, payer: str) -> Json:
        async with self._lock.turn(payer):
            work = await asyncio.to_thread(self._begin, await self._read(name), question)
        return await self._worker.run(work, payer)

    def _begin(self, body: bytes, question: RawMove) -> Work[Json]:
        replay = orjson.loads(body)
        game = self._games.named(replay["game"])
        for kind in game.moves:
            if issubclass(kind, Question) and tag_of(kind) == question["type"]:
                assert issubclass(game, Questions)
                return game.answer_about(replay, read_command(kind, question), self._library)
        raise Refusal("bad_message", f"That is not a question in {replay['game']}.")

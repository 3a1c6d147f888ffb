"""Stored first, then shown: one commit at a time, shared by all the rooms that have news."""

from __future__ import annotations

import asyncio
import logging
import time
from typing import TYPE_CHECKING

from playhall.rooms.codec import encode
from playhall.rooms.letters import Bulletin, Post, Say
from playhall.store.store import StoreError, Write

if TYPE_CHECKING:
    from playhall.rooms.owner.backstage import Backstage
    from playhall.rooms.owner.stage import Stage

log = logging.getLogger("playhall.rooms")

COMMIT_EVERY_S = 0.005
STALLED_AFTER_S = 5
_ROOMS_AT_ONCE = 32


class Scribe:
    def __init__(self, backstage: Backstage) -> None:
        self._backstage = backstage
        self._waiting: dict[Stage, None] = {}
        self._work = asyncio.Event()
        self._finishing = False
        self._committing_since: float | None = None

    @property
    def stalled(self) -> bool:
        since = self._committing_since
        return since is not None and time.monotonic() > since + STALLED_AFTER_S

    def enlist(self, stage: Stage) -> None:
        if not self._waiting:
            self._work.set()
        self._waiting[stage] = None

    def finish(self) -> None:
        """Let `run` return once all that is waiting is stored and shown."""
        self._finishing = True
        self._work.set()

    async def run(self) -> None:
        while self._waiting or not self._finishing:
            await self._work.wait()
            self._work.clear()
            began = time.monotonic()
            try:
                stored = await self._commit()
            except Exception as fault:  # Every room waits on this loop, so it must never end.
                log.exception("A commit went wrong")
                self._backstage.post_office.fail(StoreError(repr(fault)))
                continue
            if stored and (rest := began + COMMIT_EVERY_S - time.monotonic()) > 0:
                await asyncio.sleep(rest)

    def _is_ours(self, stage: Stage) -> bool:
        return self._backstage.stages.get(stage.code) is stage

    async def _commit(self) -> bool:
        """Store the waiting rooms' news and then show it. Tells whether there was any to store."""
        backstage = self._backstage
        node = backstage.store.node
        waiting, self._waiting = self._waiting, {}
        drafts = []
        for stage in filter(self._is_ours, waiting):
            try:
                drafts.append((stage, *_draft(stage, node)))
            except Exception as fault:
                backstage.quarantine(stage.code, fault)
        writes = [write for _, write, _ in drafts]
        self._committing_since = began = time.monotonic()
        try:
            refused = await backstage.store.commit(writes)
        except StoreError as error:
            backstage.post_office.fail(error)
            return True
        finally:
            self._committing_since = None
        if stored := any(write.entry for write in writes):
            backstage.on_commit(time.monotonic() - began)
        for count, (stage, _, posts) in enumerate(drafts, start=1):
            if not self._is_ours(stage):
                continue
            if stage.code in refused:
                backstage.drop(stage)
            elif posts:
                backstage.post_office.send(node, Bulletin(stage.code, node, posts))
            if count % _ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0)
        return stored


def _draft(stage: Stage, here: str) -> tuple[Write, list[Post]]:
    """A room's write, with one bulletin for each other node in it, and this node's posts."""
    write = Write(stage.code, 0) if stage.frozen else stage.ledger.next_write()
    posts, stage.room.posts = stage.room.posts, []
    nodes = stage.attendance.nodes
    if len(nodes) == 1 and here in nodes:
        return write, posts
    shares = {node: _for(node, posts) for node in nodes if node != here}
    write.letters = [
        (node, encode(Bulletin(stage.code, here, share))) for node, share in shares.items() if share
    ]
    return write, _for(here, posts)


def _for(node: str, posts: list[Post]) -> list[Post]:
    return [post for post in posts if isinstance(post, Say) or post.node == node]

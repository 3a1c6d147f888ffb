"""A clock for scenes in which minutes or weeks must pass."""

import asyncio
import time


class Timeline:
    """Stands still until every scene waits, and then jumps to the first time that one waits for."""

    def __init__(self, start, on_jump):
        """`on_jump` is awaited with the milliseconds of each jump, before any scene goes on."""
        self._at = start
        self._on_jump = on_jump
        self._flowing_since = None
        self._scenes = 0
        self._waiting = {}

    def now(self):
        flowed = time.monotonic() - self._flowing_since if self._flowing_since else 0
        return self._at + int(flowed * 1000)

    def flow(self):
        """From now on, go at the pace of a real clock."""
        self._flowing_since = time.monotonic()

    async def together(self, *scenes):
        self._scenes = len(scenes)
        return await asyncio.gather(*map(self._run, scenes))

    async def wait_until(self, at):
        self._waiting[woken := asyncio.Event()] = at
        await self._jump_if_all_wait()
        await woken.wait()

    async def jump(self, milliseconds):
        self._at += milliseconds
        await self._on_jump(milliseconds)

    async def _run(self, scene):
        result = await scene
        self._scenes -= 1
        await self._jump_if_all_wait()
        return result

    async def _jump_if_all_wait(self):
        if self._waiting and len(self._waiting) == self._scenes:
            await self.jump(max(0, min(self._waiting.values()) - self.now()))
            for woken in [each for each, at in self._waiting.items() if at <= self.now()]:
                del self._waiting[woken]
                woken.set()

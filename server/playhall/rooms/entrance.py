"""The five ways into a room."""

import asyncio
from contextlib import suppress

from playhall.games.messages import Json, Refusal
from playhall.games.text import read_name
from playhall.rooms import keys
from playhall.rooms.audience import Viewer
from playhall.rooms.commands import Create, Enter, Entering, Join, Quick, Resume, Watch
from playhall.rooms.hall import Hall
from playhall.rooms.letters import Reply
from playhall.rooms.outage import unavailable
from playhall.rooms.rules import configuring
from playhall.store.store import StoreError

_ROOMS_CONSIDERED = 200


class Entrance:
    def __init__(self, hall: Hall, most_rooms: int) -> None:
        self._hall = hall
        self._most_rooms = most_rooms

    async def admit(self, viewer: Viewer, command: Entering, token: str | None) -> Json:
        """Have the viewer welcomed, or refuse. Gives what the `ok` also carries."""
        digest = None if token is None else keys.digest(token)
        try:
            match command:
                case Create(game, name, settings):
                    return await self._create(viewer, game, settings or {}, Enter(digest, name))
                case Quick(game, name):
                    await self._quick(viewer, game, Enter(digest, name, quick=True))
                case Join(room, name):
                    await self._enter(viewer, keys.read_code(room), Enter(digest, name))
                case Watch(room) | Resume(room):
                    await self._enter(viewer, keys.read_code(room), Enter(digest))
        except StoreError:
            raise unavailable() from None
        return {}

    async def _enter(self, viewer: Viewer, code: str, command: Enter) -> None:
        answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._hall.link(code).ask(viewer, command, answer.set_result)
        if problem := (await asyncio.shield(answer)).problem:
            raise problem.refusal()

    async def _create(self, viewer: Viewer, name: str, settings: Json, command: Enter) -> Json:
        backstage = self._hall.backstage
        game = self._hall.codec.game(name)
        read_name(command.name or "")
        if self._most_rooms and len(backstage.stages) >= self._most_rooms:
            raise Refusal("server_full", "The server has no place for a new room. Try again later.")
        plan = await asyncio.to_thread(configuring.plan, game, settings, backstage.library)
        code = await backstage.found(configuring.found(plan, backstage.library))
        await self._enter(viewer, code, command)
        return plan.prepared.reply

    async def _quick(self, viewer: Viewer, game: str, command: Enter) -> None:
        self._hall.codec.game(game)
        read_name(command.name or "")
        # One at a time, or two who arrive together would each make a room and wait alone.
        async with self._hall.store.turn(f"quick:{game}"):
            for listing in await self._hall.store.listings(_ROOMS_CONSIDERED):
                if listing.game == game and listing.waiting:
                    with suppress(Refusal):  # It may have started or filled since it was listed.
                        await self._enter(viewer, listing.room, command)
                        return
            await self._create(viewer, game, {"public": True}, command)

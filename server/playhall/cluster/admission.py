"""The ways into a room: create, quick, join, watch and resume, and finding one first."""

import asyncio
from contextlib import suppress

from playhall.cluster.audience import Viewer
from playhall.cluster.proxy import RoomProxies
from playhall.game import Json, Refusal, read_name, tag_of
from playhall.room import configuring
from playhall.room.commands import Create, Enter, Entering, Find, Join, Quick, Resume, Watch
from playhall.runtime import ids
from playhall.runtime.actor import Resources
from playhall.runtime.messages import Reply, for_clients
from playhall.runtime.registry import RoomRegistry
from playhall.store.backend import Backend

_ROOMS_CONSIDERED = 200


class Admission:
    def __init__(
        self,
        backend: Backend,
        resources: Resources,
        registry: RoomRegistry,
        proxies: RoomProxies,
        most_rooms: int,
    ) -> None:
        self._store, self._locks = backend.store, backend.locks
        self._rulebook, self._games = resources.rulebook, resources.rulebook.games
        self._planner = resources.planner
        self._registry = registry
        self._proxies = proxies
        self._most_rooms = most_rooms

    async def admit(self, viewer: Viewer, command: Entering, token: str | None) -> Reply:
        """Have the viewer welcomed, or refuse."""
        digest = None if token is None else ids.digest(token)
        match command:
            case Create(game, name, settings, device):
                enter = Enter(digest, name, device=_digest(device))
                return await self._create(viewer, game, settings or {}, enter)
            case Quick(game, name, device):
                enter = Enter(digest, name, if_waiting=True, device=_digest(device))
                return await self._quick(viewer, game, enter)
            case Join(room, name, device, team):
                enter = Enter(digest, name, device=_digest(device), team=team)
                return await self._enter(viewer, ids.read_code(room), enter)
            case Find(room):
                return await self._enter(viewer, code := ids.read_code(room), Find(code))
            case Resume(room, given) if given != token:
                enter = Enter(ids.digest(given), successor=digest)
                return await self._enter(viewer, ids.read_code(room), enter)
            case Watch(room) | Resume(room):
                return await self._enter(viewer, ids.read_code(room), Enter(digest))

    async def _enter(self, viewer: Viewer, code: str, command: Enter | Find) -> Reply:
        answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._proxies.of(code).submit(viewer, command, answer.set_result)
        reply = await asyncio.shield(answer)
        if reply.problem:
            raise reply.problem.refusal()
        return reply

    async def _create(self, viewer: Viewer, name: str, settings: Json, command: Enter) -> Reply:
        game = self._games.named(name)
        read_name(command.name or "")
        if self._most_rooms and len(self._registry.actors) >= self._most_rooms:
            raise Refusal("server_full", "The server has no place for a new room. Try again later.")
        plan = await self._planner.plan(game, settings, None, viewer.payer, viewer.pay)
        if command.if_waiting:
            plan.asks[tag_of(Quick)] = True  # The command has the name of its mode.
        code = await self._registry.create(configuring.new_room(plan, self._rulebook))
        reply = await self._enter(viewer, code, command)
        reply.extra = for_clients(plan.report)
        return reply

    async def _quick(self, viewer: Viewer, game: str, command: Enter) -> Reply:
        self._games.named(game)
        read_name(command.name or "")
        # One at a time, or two who arrive together would each make a room and wait alone.
        async with self._locks.hold(f"quick:{game}"):
            listings = await self._store.listings(_ROOMS_CONSIDERED)
            # Rooms that start by themselves come before those that wait for a host.
            for listing in sorted(listings, key=lambda listing: not listing.quick):
                if listing.game == game and listing.waiting:
                    with suppress(Refusal):  # It may have started or filled since it was listed.
                        return await self._enter(viewer, listing.room, command)
            return await self._create(viewer, game, {}, command)


def _digest(device: str | None) -> str:
    return ids.digest(device) if device else ""

"""What an operator does to a running hall, from any of its nodes."""

import asyncio
import logging
from contextlib import suppress

from playhall.cluster.membership import Membership
from playhall.cluster.router import Router
from playhall.game import Json, Refusal
from playhall.room import views
from playhall.room.commands import Admin
from playhall.runtime import ids, messages
from playhall.runtime.messages import Describe, Described, Reply, RoomDeleted, for_clients
from playhall.runtime.registry import RoomRegistry
from playhall.store.store import Store

log = logging.getLogger("playhall.cluster")

_DESCRIBING_S = 3


class Administration:
    def __init__(
        self, store: Store, router: Router, registry: RoomRegistry, membership: Membership
    ) -> None:
        self._store = store
        self._router = router
        self._registry = registry
        self._membership = membership
        self._answers: dict[int, asyncio.Future[dict[str, Json]]] = {}

    async def obey(self, command: Admin) -> Reply:
        result: Json = {}
        match command.action:
            case "rooms":
                result = await self._list_rooms(command.most)
            case "close":
                await self.delete_room(code := ids.read_code(command.target))
                log.warning("The operator closed room %s", code)
            case "delete_replay":
                await self._delete_replay(command.target)
        return Reply("", 0, extra=for_clients(result))

    async def _list_rooms(self, most: int) -> Json:
        """Sleeping rooms are left asleep, so only their code and last event are known."""
        stored = await self._store.rooms()
        codes = [room.code for room in stored[:most]]
        awake: dict[str, Json] = {}
        for answer in await asyncio.gather(*(self._ask(node, codes) for node in self._nodes())):
            awake |= answer
        rooms = [
            {"room": room.code, "last_event": room.last_event, **awake.get(room.code, {})}
            for room in stored[:most]
        ]
        return {"rooms": rooms, "total": len(stored)}

    async def delete_room(self, code: str) -> None:
        if not await self._registry.delete(code):
            raise messages.no_such_room()
        for node in self._nodes():
            self._router.send(node, RoomDeleted(code))

    async def _delete_replay(self, name: str) -> None:
        if not (ids.is_replay_name(name) and await self._store.delete_replay(name)):
            raise Refusal("no_such_replay", "There is no such replay.")
        log.warning("The operator deleted a replay")

    def _nodes(self) -> set[str]:
        return {self._router.node, *self._membership.living}

    async def _ask(self, node: str, codes: list[str]) -> dict[str, Json]:
        question = Describe(self._router.node, self._router.new_id(), codes)
        self._answers[question.id] = asyncio.get_running_loop().create_future()
        try:
            self._router.send(node, question)
            with suppress(TimeoutError):  # The node has died.
                return await asyncio.wait_for(self._answers[question.id], _DESCRIBING_S)
            return {}
        finally:
            del self._answers[question.id]

    def receive(self, message: Describe | Described | RoomDeleted) -> None:
        match message:
            case Describe(node, question, codes):
                actors = self._registry.actors
                rooms = {code: actors[code].room for code in codes if code in actors}
                described = {
                    code: views.for_operator(room.state, room.away, room.spectators.size)
                    for code, room in rooms.items()
                }
                self._router.send(node, Described(question, described))
            case Described(question, described):
                if (answer := self._answers.get(question)) and not answer.done():
                    answer.set_result(described)
            case RoomDeleted(code):
                self._registry.discard(code)

"""Real messages of every kind, gathered as the server's rules and sockets send them."""

from functools import partial
from itertools import product
from unittest.mock import patch

import orjson
from websockets.asyncio.client import connect

from playhall.games.sprint.game import Sprint
from playhall.testing import serve
from tests.room.class_evening import ClassEvening, play_class
from tests.room.club_evening import ClubEvening, play_club
from tests.room.crowd_evening import CrowdEvening, play_crowd
from tests.room.driver import form_for
from tests.room.evening import SETTINGS, Evening, play
from tests.room.inspector import NoInspector
from tests.support.http import get

EVENINGS_A_GAME = 12
CLUBS = 3
STEPS = 90


class LessonEvening(Evening):
    def _settings(self, game):
        return super()._settings(game) | {"lesson": True}


class Samples:
    """Values by the name of their type in the client. One of each shape is kept."""

    def __init__(self):
        self.values = {}
        self._shapes = {}

    def add(self, kind, game, value):
        shape = frozenset(self._field(*field) for field in value.items())
        self.values.setdefault((kind, game, shape), (kind, game, value))

    def _field(self, name, value):
        """Most parts of a state are as they were a step ago, or as another viewer has them."""
        if (known := (name, orjson.dumps(value))) not in self._shapes:
            self._shapes[known] = _shape({name: value})
        return self._shapes[known]

    def tags(self, kind, game):
        return {v["type"] for k, g, v in self.values.values() if (k, g) == (kind, game)}

    def add_evenings(self):
        for first_game in SETTINGS:
            for seed in range(EVENINGS_A_GAME):
                self._add_evening(first_game, Evening, partial(play, first_game, seed))
        for seed in range(CLUBS):
            self._add_evening("wordle", ClubEvening, partial(play_club, seed))
        self._add_evening("wordle", ClassEvening, partial(play_class, "wordle", 0))
        for game in SETTINGS:
            self._add_evening(game, LessonEvening, partial(play, game, 0))
        for game, seed in product(SETTINGS, range(4)):
            self._add_evening(game, CrowdEvening, partial(play_crowd, game, seed))
        with patch.object(Sprint, "has_reducer", False):  # As another package's game is played.
            self._add_evening("sprint", Evening, partial(play, "sprint", 1))

    def _add_evening(self, game, kind, play):
        samples = self

        class Sampled(kind):
            """It leaves the checks to tests/room, which plays the same evenings."""

            inspector_class = NoInspector
            sampled = None

            def check(self, at_once=False):
                moment = self.driver.position, len(self.driver.said), self.driver.room.now
                if moment == self.sampled:  # The step was refused.
                    return
                self.sampled = moment
                for viewer in [None, *self.driver.state.seats]:
                    state = self.driver.view(viewer)
                    samples.add("State", state["game"], state)

        driver = play(STEPS, Sampled).driver
        for say in driver.said:
            for form in filter(None, (form_for(viewer, say) for viewer in [None, *say.private])):
                game = form["game"] if form["type"] == "configured" else game
                self.add("LiveMessage", game, form)
        for recording in driver.replays.values():
            self.add("Recording", recording["game"], recording)

    async def add_live_room(self, redis_url, game):
        """What only a server says: welcomes, replies, news, and the answers over HTTP."""
        async with serve(store=redis_url) as other, _socket_to(other) as watching:
            spectator = _Recorder(self, game, watching)
            async with serve(store=redis_url) as owner, _socket_to(owner) as hosting:
                host = _Recorder(self, game, hosting)
                await host.send("create", game=game, name="A", settings={"public": True})
                await spectator.send("find", room=host.room)
                await spectator.send("watch", room=host.room)
                await _use_the_room(host, spectator)
                await self._add_http(owner.url, game)
                async with _socket_to(owner) as teaching, _socket_to(owner) as learning:
                    await _use_a_class(
                        *(_Recorder(self, game, it) for it in (teaching, learning)), game
                    )
            await spectator.until("clock")  # The other node has taken the room over.

    async def _add_http(self, url, game):
        catalogue = (await get(url, "/api/games")).json()
        self.add("CatalogueEntry", game, catalogue["games"][game])
        self.add("Catalogue", None, catalogue | {"games": {}})
        self.add("Listing", None, (await get(url, "/api/rooms")).json()["rooms"][0])
        self.add("ErrorBody", None, (await get(url, "/api/replays/none")).json())


async def _use_the_room(host, spectator):
    await host.send("ping")
    await host.send("chat", text="")
    await host.send("configure", settings={"words": "crane\ncrane\nr2d2"})
    table = {"words": "word,clue\ncrane,bird\nr2d2,robot", "words_tag": "t1"}
    await host.send("configure", settings=table)
    await host.send("configure", settings={"countdown": 0})
    await host.send("add_bot")
    await host.send("start")
    await host.send("typing", length=2)
    await host.send("spar", dude={"class": "rogue"})
    await host.send("spar", dude={"class": "rogue"}, against={"class": "druid"}, practice=True)
    await host.send("react", emoji="🔥")
    await spectator.send("react", emoji="👏")
    await host.until("reaction")
    await host.send("seat_token", link="http://hall.test/#seat=")
    await host.send("sit_out")
    await host.send("show_answer")
    await host.send("end_round")
    await host.send("report", zone="Europe/Helsinki")
    await host.send("report", workbook={})
    await host.send("add_bot")
    await host.send("start")
    await host.send("sync")


async def _use_a_class(teacher, pupil, game):
    await teacher.send("create", game=game, name="A", settings={"lesson": True})
    await pupil.send("find", room=teacher.room)
    await pupil.send("join", room=teacher.room, name="B")
    words = [{"word": "äiti", "clue": "mother"}, {"word": "isä"}]
    await teacher.send("save_list", name="Kin", words=words, practice=True, language="fi")
    await teacher.send("lists")
    for answer in (None, "aiti", "äiti"):
        await pupil.send("practise", list="Kin", answer=answer)
        await pupil.send("practice_lists")
    await teacher.send("report")


def _socket_to(server):
    return connect(server.url.replace("http", "ws") + "ws", proxy=None)


class _Recorder:
    """A bare socket, because the Python client keeps replies to itself."""

    def __init__(self, samples, game, socket):
        self._samples, self._game, self._socket = samples, game, socket

    async def send(self, command, **fields):
        await self._socket.send(orjson.dumps({"type": command, "id": 1, **fields}), text=True)
        await self.until("ok", "error")

    async def until(self, *tags):
        while True:
            message = orjson.loads(await self._socket.recv())
            kind = "Reply" if message["type"] in ("ok", "error") else "LiveMessage"
            self._samples.add(kind, self._game, message)
            if message["type"] == "welcome":
                self.room = message["room"]
            if message["type"] in tags:
                return


def _shape(value, name=None):
    """What a type could tell apart, less players' ids and the lengths of lists."""
    if isinstance(value, dict):
        fields = ((key.rstrip("0123456789"), _shape(item, key)) for key, item in value.items())
        return frozenset(fields)
    if isinstance(value, list):
        return "list", frozenset(_shape(item, name) for item in value)
    return value if name in _ENUMERATED else type(value)


_ENUMERATED = {"type", "phase", "bot", "emoji", "colours", "who", "what", "is"}

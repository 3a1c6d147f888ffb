"""Two players who duel again and again, and the crowd that watches them."""

from collections import Counter
from time import time

import msgspec

from bench.load import http
from bench.load.client import Client, Command, Message
from bench.load.visitors import Visitors, many

_AFTER_A_TURN = ("turn_started", "duel_ended", "player_left")


class Duel:
    _host: Client
    _rival: Client

    def __init__(self, visitors: Visitors) -> None:
        self.spectators: list[Client] = []
        self.delivered = 0
        """Events that spectators have got, all counted together."""
        self.events: list[Message] = []
        """As the host got them."""
        self._visitors = visitors
        self._reached: Counter[int] = Counter()
        self._reached_all_at: dict[int, float] = {}
        self._rematching = True

    @property
    def room(self) -> str:
        return self._host.welcome.room

    @property
    def seq(self) -> int:
        return self._host.seq

    async def open(self, pace_ms: int) -> None:
        create: Command = {"type": "create", "game": "dudes", "settings": {"pace": pace_ms}}
        self._host = await self._visitors.enter({**create, "name": "Host"}, self._hear_as_host)
        join: Command = {"type": "join", "room": self.room, "name": "Rival"}
        self._rival = await self._visitors.enter(join)

    async def gather(self, crowd: int, *, at_once: int) -> None:
        watch: Command = {"type": "watch", "room": self.room}
        self.spectators += await many(
            crowd, lambda _: self._visitors.enter(watch, self._hear_as_spectator), at_once=at_once
        )

    async def start(self) -> None:
        self._host.ask("start")
        await self._visitors.until(lambda: self.heard("round_started"), "the duel to start")

    async def finish(self) -> None:
        """The rival forfeits. Returns once every spectator has every event."""
        self._rematching = False
        await self._visitors.until(lambda: not self._host.unanswered, "the last rematch")
        self._rival.ask("leave")
        await self._visitors.until(
            lambda: (
                self.heard("player_left")
                and self.heard("round_ended") >= self.heard("round_started")
            ),
            "the duel to end",
        )
        await self._visitors.until(
            lambda: all(spectator.seq == self.seq for spectator in self.spectators),
            "the spectators' events",
        )

    def heard(self, kind: str) -> int:
        return sum(event.type == kind for event in self.events)

    async def turn_delays(self, since_seq: int) -> list[float]:
        """Seconds from the server's playing each turn to the last spectator's having all of it."""
        turns = [event.seq for event in self.events if event.type == "turn_started"]
        bounds = [event.seq for event in self.events if event.type in _AFTER_A_TURN]
        return [
            self._reached_all_at[min(seq for seq in bounds if seq > turn) - 1] - played / 1000
            for turn, played in zip(turns, await self._turn_times(), strict=True)
            if turn > since_seq
        ]

    async def _turn_times(self) -> list[float]:
        """A peer stamps its turns. Playhall's times are in its replays."""
        if stamps := [e.at for e in self.events if e.type == "turn_started" and e.at]:
            return stamps
        starts = [event.started for event in self.events if event.type == "round_started"]
        return [
            started + event.at
            for started, replay in zip(starts, await self.replays(), strict=True)
            for event in msgspec.json.decode(replay, type=Message).events
            if event.type == "turn_started"
        ]

    async def replays(self) -> list[bytes]:
        names = [event.replay for event in self.events if event.type == "round_ended"]
        return [await http.fetch(self._visitors.port, f"/api/replays/{name}") for name in names]

    def _hear_as_host(self, host: Client, event: Message) -> None:
        self.events.append(event)
        if event.type == "round_ended" and self._rematching:
            host.ask("start")

    def _hear_as_spectator(self, spectator: Client, event: Message) -> None:
        self.delivered += 1
        self._reached[event.seq] += 1
        if self._reached[event.seq] == len(self.spectators):
            self._reached_all_at[event.seq] = time()

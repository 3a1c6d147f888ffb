"""Who is measured, and how each is started."""

import sys
from dataclasses import dataclass
from pathlib import Path

from bench.load import dialects
from bench.load.client import Client
from bench.servers.peers import NODE, PEERS


@dataclass(frozen=True)
class Contender:
    name: str
    dialect: type[Client]
    command: tuple[str | Path, ...]

    @property
    def is_peer(self) -> bool:
        return self.command[0] == NODE

    @property
    def is_playhall(self) -> bool:
        return "playhall" in self.command


SERVE = (sys.executable, "-m", "playhall", "serve")


def playhall(name: str, store: str, dialect: type[Client] = dialects.Playhall) -> Contender:
    unlimited = ("--max-rate", "0", "--max-per-address", "0")
    return Contender(name, dialect, (*SERVE, "--store", store, *unlimited))


def _peer(name: str, dialect: type[Client], script: str, *flags: str) -> Contender:
    return Contender(name, dialect, (NODE, "--expose-gc", PEERS / script, *flags))


PLAYHALL = playhall("playhall", "hall.sqlite3")
PLAYHALL_IN_MEMORY = playhall("playhall-memory", "memory")
BASELINE = playhall("baseline", "hall.sqlite3", dialects.Baseline)
"""An earlier Playhall, which the plan names."""
SOCKET_IO = _peer("socket.io", dialects.SocketIo, "socketio.js")
COLYSEUS = _peer("colyseus", dialects.Colyseus, "colyseus.js")
SOCKET_IO_BATCHED = _peer("socket.io-batched", dialects.SocketIo, "socketio.js", "--batched")
COLYSEUS_BATCHED = _peer("colyseus-batched", dialects.Colyseus, "colyseus.js", "--batched")

WITH_BATCHED_PEERS = (PLAYHALL, BASELINE, SOCKET_IO, COLYSEUS, SOCKET_IO_BATCHED, COLYSEUS_BATCHED)

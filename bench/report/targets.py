"""What Playhall aims for, and whether the figures get there."""

from dataclasses import dataclass

from bench.report.results import Result

TIE = 0.15
PEERS = ("socket.io", "colyseus")


@dataclass(frozen=True)
class Reading:
    value: float
    """The figure itself, or its ratio to the baseline."""
    own: float
    baseline: tuple[str, float] | None = None


@dataclass(frozen=True)
class Target:
    scenario: str
    words: str
    figure: str
    limit: float
    of: str = "playhall"
    against: tuple[str, ...] = ()
    """If there are any, `limit` is a ratio to the best of these."""
    at_least: bool = False

    def read(self, result: Result) -> Reading | None:
        if (own := result.median(self.of, self.figure)) is None:
            return None
        if not self.against:
            return Reading(own, own)
        medians = {name: result.median(name, self.figure) for name in self.against}
        others = {name: value for name, value in medians.items() if value}
        if len(others) < len(self.against):
            return None
        best = (max if self.at_least else min)(others, key=others.__getitem__)
        return Reading(own / others[best], own, (best, others[best]))

    def verdict(self, value: float) -> str:
        met = value >= self.limit if self.at_least else value <= self.limit
        if self.against == PEERS and abs(value / self.limit - 1) < TIE:
            return "tie, just met" if met else "tie, just missed"
        return "met" if met else "missed"


_FEW, _MANY = ("1250-spectators",), "5000-spectators"
_BASELINE, _BATCHED = ("baseline",), ("socket.io-batched", "colyseus-batched")
_CROWD = "1000-players"

TARGETS = (
    Target("race", "Median wait for a move, ms", "p50_ms", 0.3, against=_BASELINE),
    Target("race", "CPU a move, µs", "cpu_us", 0.9, against=_BASELINE),
    Target("capacity", "Most moves a second", "rate", 1, against=("colyseus",), at_least=True),
    Target("classes", "Most players", "players", 3.5, against=PEERS, at_least=True),
    Target("classes", "The same", "players", 1.8, against=_BASELINE, at_least=True),
    Target("classes", "The same", "players", 1.2, against=_BATCHED, at_least=True),
    Target("parties", "Most players", "players", 1.25, against=PEERS, at_least=True),
    Target("memory", "Memory a connection, KiB", "each_kib", 0.79, against=PEERS),
    Target("crowd", "Server's core, %", "server_percent", 25, _CROWD),
    Target("crowd", "Sent to a phone, KB", "phone_kb", 100, _CROWD),
    Target("crowd", "p99 of one's own answer, ms", "p99_ms", 100, _CROWD),
    Target("crowd", "CPU a player, µs", "cpu_us", 2, _CROWD, ("100-players",)),
    Target("crowd", "All seated, s", "arrive_s", 20, _CROWD),
    Target("crowd", "All back after a restart, s", "return_s", 20, _CROWD),
    Target("crowd", "p99 of the races next door, ms", "next_door_p99_ms", 50, _CROWD),
    Target("spectators", "CPU a delivered event, µs", "cpu_us", 0.2, against=PEERS),
    Target("spectators", "Slowest turn to the last spectator, ms", "slowest_turn_ms", 150),
    Target("spectators", "p99 of the races next door, ms", "next_door_p99_ms", 50),
    Target("arrivals", "5,000 all in, s", "arrive_s", 10, _MANY),
    Target("arrivals", "5,000 all back after a restart, s", "return_s", 10, _MANY),
    Target("arrivals", "CPU an arrival among 5,000, µs", "arrive_cpu_us", 1.2, _MANY, _FEW),
    Target("arrivals", "CPU a return among 5,000, µs", "return_cpu_us", 1.2, _MANY, _FEW),
    Target("cluster", "CPU a move on the owner, µs", "cpu_us", 1.5, "on-owner", ("sqlite",)),
    Target(
        "cluster", "CPU a move on another node, µs", "cpu_us", 2.5, "on-other-node", ("sqlite",)
    ),
    Target("cluster", "p99 on the owner, ms", "p99_ms", 25, "on-owner"),
    Target("cluster", "p99 on another node, ms", "p99_ms", 25, "on-other-node"),
    Target("soak", "Memory at the end, over memory half-way", "growth", 1.05),
    Target("soak", "Event-loop pauses over 50 ms", "pauses", 0),
    Target("soak", "Slowest ping, ms", "slowest_ping_ms", 50),
)

"""What `/metrics` tells."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.connections = Gauge("playhall_connections", "Open websockets", registry=registry)
        self.rooms = Gauge("playhall_rooms", "Rooms in this node's memory", registry=registry)
        self.moves = Counter("playhall_moves", "Moves that were accepted", registry=registry)
        self.refusals = Counter(
            "playhall_refusals", "Commands and connections refused", ["code"], registry=registry
        )
        self.commit = Histogram(
            "playhall_commit_seconds", "Time of a commit", buckets=_SECONDS, registry=registry
        )
        self.lag = Histogram(
            "playhall_event_loop_lag_seconds",
            "How late the event loop was for a timer",
            buckets=_SECONDS,
            registry=registry,
        )

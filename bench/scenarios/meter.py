"""Reading what a stretch of load cost, and how long it took."""

from collections.abc import Sequence
from math import ceil
from time import monotonic, process_time

from bench.servers.process import Process


class Meter:
    """Counts from the moment at which it is made."""

    def __init__(self, *servers: Process) -> None:
        self._servers = servers
        self._cpu = sum(server.cpu_seconds() for server in servers)
        self._own_cpu = process_time()
        self._began = monotonic()

    def seconds(self) -> float:
        return monotonic() - self._began

    def cpu_us(self, *, per: int) -> float:
        return (sum(server.cpu_seconds() for server in self._servers) - self._cpu) * 1e6 / per

    def server_percent(self) -> float:
        return self.cpu_us(per=1) / 1e4 / self.seconds()

    def load_percent(self) -> float:
        """How busy the load generator kept its own core."""
        return (process_time() - self._own_cpu) * 100 / self.seconds()


def percentile_ms(seconds: Sequence[float], percent: float) -> float:
    return sorted(seconds)[ceil(len(seconds) * percent / 100) - 1] * 1000

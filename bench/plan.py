"""How long, where and on which cores a scenario runs."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from bench.servers.baseline import RELEASE
from bench.servers.contenders import Contender


def _cores() -> list[int]:
    return sorted(os.sched_getaffinity(0))


@dataclass(frozen=True, kw_only=True)
class Plan:
    folder: Path
    """Holds each run's files for as long as it lasts. It must be on a real disk."""
    warm_up: float = 8
    seconds: float
    scale: float = 1
    baseline: str = RELEASE
    profile: Path | None = None
    cores: list[int] = field(default_factory=_cores)
    """The load has the first, and the server the last."""

    @property
    def server_core(self) -> int:
        return self.cores[-1]

    @property
    def short_warm_up(self) -> float:
        """Where there is no just-in-time compiler to wait for, or speed is not what is measured."""
        return min(self.warm_up, 2)

    def warm_up_of(self, contender: Contender) -> float:
        return self.warm_up if contender.is_peer else self.short_warm_up

    def sized(self, count: int) -> int:
        return max(1, round(count * self.scale))

"""The raw figures of every run, kept in one file for each scenario."""

from collections.abc import Iterable
from pathlib import Path
from statistics import median

import msgspec
from msgspec import Struct

SATURATED_PERCENT = 90


class Result(Struct, kw_only=True):
    conditions: str
    machine: str
    runs: dict[str, list[dict[str, float]]] = {}
    faults: dict[str, str] = {}
    """Why a contender has no runs. One bad run voids its others."""

    def values(self, contender: str, figure: str) -> list[float]:
        return [run[figure] for run in self.runs.get(contender, ()) if figure in run]

    def median(self, contender: str, figure: str) -> float | None:
        return median(values) if (values := self.values(contender, figure)) else None

    def at_ceiling(self, contender: str) -> bool:
        """Whether its median is only where the search stops, and so a lower bound."""
        return bool(self.median(contender, "at_ceiling"))

    def saturated(self, contender: str) -> bool:
        """Whether the load generator was so busy that some run may have measured it instead."""
        return any(busy >= SATURATED_PERCENT for busy in self.values(contender, "load_percent"))


Results = dict[str, Result]


def save(folder: Path, scenario: str, result: Result) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{scenario}.json").write_bytes(msgspec.json.format(msgspec.json.encode(result)))


def load(folder: Path, scenarios: Iterable[str]) -> Results:
    files = {scenario: folder / f"{scenario}.json" for scenario in scenarios}
    return {
        scenario: msgspec.json.decode(file.read_bytes(), type=Result)
        for scenario, file in files.items()
        if file.exists()
    }

"""What a scenario is."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from bench.servers.contenders import Contender
from bench.servers.rig import Rig

Figures = dict[str, float]
Trial = Callable[[Rig], Awaitable[Figures]]
"""One run of one contender, on a server of its own."""


@dataclass(frozen=True, kw_only=True)
class Scenario:
    name: str
    title: str
    trials: Mapping[str, Trial]
    extras: Mapping[str, Trial] = field(default_factory=dict)
    """Trials that no target needs, and that run only when they are named."""
    columns: Mapping[str, str]
    """The heading of each figure that the report shows."""
    runs: int = 3
    seconds: float = 6
    """Long enough for each of 250 races to play one whole round."""


def for_each(
    trial: Callable[[Contender, Rig], Awaitable[Figures]], *contenders: Contender
) -> dict[str, Trial]:
    return {contender.name: partial(trial, contender) for contender in contenders}

"""Every scenario, in the order of the report."""

from bench.scenarios.arrivals import ARRIVALS
from bench.scenarios.capacity import CAPACITY
from bench.scenarios.cluster import CLUSTER, CLUSTER_TYPING
from bench.scenarios.crowd import CROWD
from bench.scenarios.memory import MEMORY
from bench.scenarios.players import CLASSES, PARTIES
from bench.scenarios.race import RACE
from bench.scenarios.soak import SOAK
from bench.scenarios.spectators import SPECTATORS

SCENARIOS = {
    scenario.name: scenario
    for scenario in (
        *(CLASSES, PARTIES, RACE, CAPACITY, MEMORY),
        *(CROWD, SPECTATORS, ARRIVALS, CLUSTER, CLUSTER_TYPING, SOAK),
    )
}

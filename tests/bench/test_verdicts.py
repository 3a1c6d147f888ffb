"""From the figures of runs to what the report claims."""

from xml.etree import ElementTree

import pytest

from bench.report.chart import chart
from bench.report.results import Result
from bench.report.tables import report
from bench.scenarios.capacity import search


def result(figure, runs, load_percent=50, faults=None):
    figures = {
        contender: [{figure: value, "load_percent": load_percent} for value in values]
        for contender, values in runs.items()
    }
    return Result(conditions="", machine="", runs=figures, faults=faults or {})


def first_target(scenario, result):
    """What it is against, the ratio, the target and the verdict."""
    row = next(line for line in report({scenario: result}).splitlines() if scenario in line)
    return [cell.strip() for cell in row.split("|")[4:-1]]


@pytest.mark.parametrize(
    ("size", "verdict"),
    [(130, "met"), (150, "tie, just met"), (170, "tie, just missed"), (190, "missed")],
)
def test_the_median_is_judged_against_the_cheaper_peer(size, verdict):
    runs = {"playhall": [1, size, 9999], "socket.io": [300], "colyseus": [200]}
    row = first_target("memory", result("each_kib", runs))
    assert row == ["200 (colyseus)", f"{size / 200:.2f}×", "≤ 0.79×", verdict]


def test_players_are_judged_against_the_faster_peer_and_a_busy_generator_is_marked():
    runs = {"playhall": [5000], "socket.io": [5000], "colyseus": [2000]}
    row = first_target("parties", result("players", runs, load_percent=95))
    assert row == ["5,000 (socket.io)", "1.00×", "≥ 1.25×", "missed ⚠"]


@pytest.mark.parametrize(
    ("own", "peer", "verdict"),
    [
        (19_200, 19_200, "unknown: the search ran out"),
        (19_200, 16_000, "unknown: the search ran out"),
        (19_200, 9_000, "met"),
        (16_000, 19_200, "missed"),
    ],
)
def test_a_search_that_ran_out_of_players_has_missed_nothing(own, peer, verdict):
    found = result("players", {"playhall": [own], "socket.io": [2000], "colyseus": [peer]})
    for (run,) in found.runs.values():
        run["at_ceiling"] = int(run["players"] == 19_200)
    assert first_target("parties", found)[-1] == verdict


def test_a_peer_that_failed_is_not_a_peer_that_was_beaten():
    runs = {"playhall": [100], "socket.io": [300]}
    assert (
        first_target("memory", result("each_kib", runs, faults={"colyseus": "?"}))[-1] == "failed"
    )


def test_the_chart_draws_bars_in_proportion():
    svg = ElementTree.fromstring(
        chart({"race": result("cpu_us", {"playhall": [100], "colyseus": [400]})})
    )
    _paper, ours, theirs = (float(rect.get("width")) for rect in svg.iterfind(".//{*}rect"))
    assert theirs == 4 * ours


@pytest.mark.parametrize("limit", [900, 4100, 21_000])
async def test_the_search_ends_just_under_the_most_that_a_server_can_take(limit):
    async def attempt(rate):
        return {"p99_ms": 10 if rate <= limit else 500, "load_percent": 50}

    assert 0.94 * limit <= (await search(attempt, 4000))["rate"] <= limit


async def test_the_search_goes_no_further_than_the_load_can():
    async def attempt(rate):
        return {"p99_ms": 10, "load_percent": 50}

    assert (await search(attempt, 4000, most=7000))["rate"] == 7000

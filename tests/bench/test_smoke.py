"""Playhall's side of each scenario, small and brief. A trial raises if an event goes missing."""

from pathlib import Path

import pytest

from bench.load.pages import Pages
from bench.plan import Plan
from bench.scenarios.arrivals import arrivals
from bench.scenarios.players import cost
from bench.scenarios.race import race
from bench.scenarios.soak import soak
from bench.scenarios.spectators import spectators
from bench.servers.contenders import PLAYHALL
from bench.servers.rig import Rig
from tests.support.waiting import until


@pytest.fixture
async def rig(tmp_path: Path):
    with Rig(Plan(folder=tmp_path, seconds=0.4, warm_up=0.1, scale=0.02)) as rig:
        yield rig


async def test_every_move_of_several_rounds_reaches_every_rival(rig):
    figures = await race(PLAYHALL, rig, rooms=100, rate=25_000)
    assert figures["moves"] == 200
    assert figures["cpu_us"] > 0


async def test_a_class_hears_its_typing_and_its_guesses(rig):
    server = await rig.serve(PLAYHALL)
    pages = Pages(rig.visit(PLAYHALL, server), size=40)
    figures = await cost(pages, 200, 0.5, server)
    assert figures["moves"] == 5
    await until(lambda: pages.typing_heard() > pages.typing_sent / 2 > 0)


async def test_every_turn_reaches_every_spectator(rig):
    figures = await spectators(PLAYHALL, rig, pace_ms=20)
    assert figures["events_a_turn"] >= 2


async def test_a_crowd_returns_to_a_server_that_was_killed(rig):
    figures = await arrivals(rig, crowd=2500)
    assert figures["return_cpu_us"] > 0


async def test_play_goes_on_while_players_reconnect_leave_and_vanish(tmp_path):
    with Rig(Plan(folder=tmp_path, seconds=1, warm_up=0.1, scale=0.02)) as rig:
        figures = await soak(PLAYHALL, rig, churn_rate=400)
    assert (figures["moves"], figures["churns"]) == (40, 8)

"""Format 1's flags become modes, and its replays become records."""

from datetime import date

import pytest

from playhall.store.backend import choose_backend
from tests.store.formats.fixtures import IN_FORMAT_1, read
from tests.store.test_formats import FOR_EVER, in_sqlite, return_to, set_the_clock
from tests.support.nodes import node

RELEASE = next(release for release in IN_FORMAT_1 if release.name == "be216f9")
MODES = {
    "wordle_playing": "plain",
    "wordle_party": "party",
    "dudes_party": "party",
    "quick_alone": "quick",
    "night_playing": "night",
    "lesson_playing": "lesson",
    "lesson_with_a_playlist": "lesson",
    "homework": "club",
    "homework_as_a_lesson": "club",
}


@pytest.fixture
async def host_of(tmp_path, monkeypatch):
    """Gives the host of a stored scene's room, and that host's welcome."""
    rooms = read(RELEASE, "sqlite-rooms.json")
    set_the_clock(RELEASE, "sqlite", rooms, monkeypatch)
    welcomes = {room["name"]: room["welcomes"][0] for room in rooms}
    async with (
        in_sqlite(RELEASE, tmp_path) as (place, _),
        node(choose_backend(place, FOR_EVER), per_address=0) as server,
    ):
        yield lambda scene, form="entries": return_to(server, welcomes[f"{scene} as {form}"])


@pytest.mark.parametrize("form", ["entries", "checkpoint"])
async def test_each_occasion_gets_its_mode(host_of, form):
    assert {scene: (await host_of(scene, form))[1]["state"]["mode"] for scene in MODES} == MODES


async def test_a_clubs_records_are_under_the_days_that_were_played(host_of):
    host, _ = await host_of("club_with_a_history")
    rounds = (await host.send("report"))["rounds"]
    days_ago = [(date(2026, 12, 8) - date.fromisoformat(each["day"])).days for each in rounds]
    # Older replays had expired. Nobody came on two days, and on the twelfth one only looked.
    assert days_ago == [day for day in range(days_ago[0], 0, -1) if day not in (17, 12, 5)]
    assert days_ago[0] >= 29
    only_bo = rounds[days_ago.index(9)]["players"].values()
    assert {row["name"]: row["played"] for row in only_bo} == {
        "Aino": False,
        "Bo": True,
        "Cai": False,
    }


async def test_a_lessons_records_tell_who_was_idle_or_offline(host_of):
    teacher, _ = await host_of("lesson_playing")
    rounds = (await teacher.send("report"))["rounds"]
    idle = [
        [row["name"] for row in each["players"].values() if not row["played"]] for each in rounds
    ]
    assert idle == [["Dee"], ["Cai"], []]
    # A replay does not tell whether the host or the clock stopped a round.
    assert [each["ending"] for each in rounds] == [None, "finished", "finished"]

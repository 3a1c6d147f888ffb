"""The calendar of a time zone. A day is its ordinal number, and a time is always passed in."""

from datetime import date, datetime, time
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

Day = int


def is_zone(name: str) -> bool:
    """The first call reads the disk."""
    return name in _zone_names()


@cache
def _zone_names() -> set[str]:
    return set(files("tzdata").joinpath("zones").read_text("ascii").split())


@cache
def _zone(name: str) -> ZoneInfo:
    """`ZoneInfo(name)` would prefer the system's data, on which two nodes may disagree."""
    with files("tzdata").joinpath(f"zoneinfo/{name}").open("rb") as file:
        return ZoneInfo.from_file(file, name)


def day_at(milliseconds: int, zone: str) -> Day:
    return datetime.fromtimestamp(milliseconds // 1000, _zone(zone)).toordinal()


def end_of(day: Day, zone: str) -> int:
    """Where the clocks skip midnight, this is the moment at which they do."""
    return int(datetime.combine(date.fromordinal(day + 1), time(), _zone(zone)).timestamp()) * 1000


def written(day: Day) -> str:
    return date.fromordinal(day).isoformat()


def monday_of(day: Day) -> Day:
    return day - date.fromordinal(day).weekday()


def first_of_month(day: Day) -> Day:
    return date.fromordinal(day).replace(day=1).toordinal()

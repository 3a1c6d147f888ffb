"""A club's tables: the sums of its days. They stay the same size however many there have been."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, field

from playhall import days
from playhall.days import Day
from playhall.game import Json, PlayerId

TRIES = 6
LOST = 0
"""In place of the number of guesses that solved a day."""
CALENDAR_DAYS = 371
"""53 weeks. Older days live on in the totals alone."""
_MISSED = "-"
_DEVICES_KEPT = 250


def points_for(guesses: int) -> int:
    return 0 if guesses == LOST else TRIES + 1 - guesses


class Member(Struct, gc=False):
    played: int = 0
    guesses: list[int] = field(default_factory=lambda: [0] * TRIES)
    """How many days took one guess, how many two, and so on."""
    last_day: Day = 0
    streak: int = 0
    """As it was on `last_day`."""
    best_streak: int = 0
    calendar: str = ""
    """A character for each day up to `last_day`: its guesses, 0 if lost, or - if missed."""

    def add(self, day: Day, guesses: int) -> None:
        self.streak = 0 if guesses == LOST else self.streak_on(day) + 1
        self.best_streak = max(self.best_streak, self.streak)
        self.played += 1
        if guesses != LOST:
            self.guesses[guesses - 1] += 1
        self.calendar = f"{self.calendar_to(day - 1)}{guesses}"[-CALENDAR_DAYS:].lstrip(_MISSED)
        self.last_day = day

    def streak_on(self, day: Day) -> int:
        """A day that is still to be played has not broken it."""
        return self.streak if day - self.last_day <= 1 else 0

    def calendar_to(self, day: Day) -> str:
        missed = min(day - self.last_day, CALENDAR_DAYS)
        return (self.calendar + _MISSED * missed)[-CALENDAR_DAYS:].lstrip(_MISSED)

    def points(self, first: Day, last: Day) -> int:
        begins = self.last_day - len(self.calendar) + 1
        period = self.calendar[max(0, first - begins) : max(0, last + 1 - begins)]
        return sum(period.count(str(n)) * points_for(n) for n in range(1, TRIES + 1))

    def row(self, day: Day) -> Json:
        """The member's row in the table on that day."""
        return {
            "played": self.played,
            "solved": sum(self.guesses),
            "streak": self.streak_on(day),
            "best_streak": self.best_streak,
            "guesses": list(self.guesses),
            "points": {
                "today": self.points(day, day) if self.last_day == day else None,
                "week": self.points(days.monday_of(day), day),
                "month": self.points(days.first_of_month(day), day),
                "all": sum(count * points_for(n) for n, count in enumerate(self.guesses, 1)),
            },
        }


class Table(Struct):
    day: Day = 0
    ends: int = 0
    members: dict[PlayerId, Member] = {}
    """Those who are seated and have finished a day."""
    champions: list[Json] = []
    """Of last month, as they were when it ended."""
    previous: Json | None = None
    """The last day that has ended, with its answer."""
    links: dict[PlayerId, Json] = {}
    """For each seat that a host has made a token for: who did so last, and on which day."""
    newcomers: list[PlayerId] = []
    """Who has joined today. It may be a member's second seat, so losing tells them nothing."""
    devices: list[str] = []
    """The digests of the browsers that have played today."""

    def member(self, player: PlayerId) -> Member:
        return self.members.get(player) or Member()

    def has_finished(self, player: PlayerId | None) -> bool:
        return player in self.members and self.members[player].last_day == self.day

    def knows_the_answer(self, player: PlayerId | None) -> bool:
        if player is None or not self.has_finished(player):
            return False
        return player not in self.newcomers or self.members[player].streak > 0

    def note_device(self, device: str) -> None:
        if device and device not in self.devices:
            self.devices = [*self.devices, device][-_DEVICES_KEPT:]

    def forget(self, player: PlayerId, *, kicked: bool) -> None:
        self.members.pop(player, None)
        self.links.pop(player, None)
        self.newcomers = [other for other in self.newcomers if other != player]
        if kicked:  # The name may be why.
            self.champions = [each for each in self.champions if each["player"] != player]

    def rename(self, player: PlayerId, name: str) -> None:
        self.champions = [
            c | {"name": name} if c["player"] == player else c for c in self.champions
        ]

    def champions_on(self, day: Day, names: Mapping[PlayerId, str]) -> list[Json]:
        """Who had the most points in the month before that day's."""
        last = days.first_of_month(day) - 1
        if self.day > last:
            return self.champions
        points = {p: m.points(days.first_of_month(last), last) for p, m in self.members.items()}
        best = max(points.values(), default=0)
        winners = [player for player in points if best and points[player] == best]
        return [{"player": player, "name": names[player], "points": best} for player in winners]

    def view(self, seated: Iterable[PlayerId]) -> Json:
        """What everyone may see."""
        return {
            "day": days.written(self.day),
            "ends": self.ends,
            "table": {player: self.member(player).row(self.day) for player in seated},
            "champions": list(self.champions),
            "previous": self.previous,
            "links": dict(self.links),
            "newcomers": list(self.newcomers),
        }

"""A club's command and facts."""

from collections.abc import Mapping

from playhall.game import Command, Event, Fact, Json, PlayerId


class Calendar(Command, frozen=True, tag="calendar"):
    player: PlayerId | None = None


class DayBegan(Event, frozen=True, tag="day_began"):
    """The first one founds the club."""

    day: int
    club: Json

    shown = ("club",)


class Played(Fact, frozen=True, tag="played"):
    """The time from which a club's age counts. It must read the same after a restart."""

    at: int
    player: PlayerId | None = None


class Scored(Event, frozen=True, tag="scored"):
    """A member has finished the day."""

    player: PlayerId
    guesses: int
    row: Json
    told: Json
    """The `solution`, and the texts of the chat's last so many `whispers`, if they may be read."""

    shown = ("player", "row")

    def private(self) -> Mapping[PlayerId, Json]:
        return {self.player: self.told}


class ChangePutOff(Fact, frozen=True, tag="change_put_off"):
    """The host has changed the game after somebody began today's round."""

    shown: Json

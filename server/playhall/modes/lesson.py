"""A teacher's room. It stays hers, and she sits out. Like a night, it may follow a playlist."""

from playhall.game import Json, PlayerId
from playhall.modes.night.mode import Programme
from playhall.room import facts
from playhall.room.room import Room

_RULES: dict[str, Json] = {
    "wordle": {"clues": "start", "dictionary": False},
    "hangman": {"clues": "start", "vote": True, "picture": "balloons", "tries": 8},
}


class Lesson(Programme, tag="lesson"):
    setting = "lesson"

    def defaults(self) -> Json:
        return super().defaults() | {"host_role": "stays", "chat": False}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        night = super().game_defaults(game, has_list=has_list)
        return night | {"countdown": 3} | _RULES.get(game, {})

    def after_arrival(self, room: Room, player: PlayerId) -> None:
        if room.state.arrivals == 1:
            room.emit(facts.SatOut(player, True))

"""A teacher's room. It stays hers, and she sits out. Like a night, it may follow a playlist."""

from collections.abc import Collection
from typing import Self

from msgspec.structs import replace

from playhall.game import Command, Event, Fact, Json, PlayerId, Question, Refusal
from playhall.modes.lesson.privacy import Privacy
from playhall.modes.night.mode import Programme
from playhall.room import facts
from playhall.room.mode import Forms, Mode
from playhall.room.plan import Plan
from playhall.room.room import Room
from playhall.room.state import State

_RULES: dict[str, Json] = {
    "wordle": {"clues": "start", "dictionary": False},
    "hangman": {"clues": "start", "vote": True, "picture": "balloons", "tries": 8},
}


class AliasesDrawn(Fact, frozen=True, tag="aliases_drawn"):
    secret: str


class Lesson(Programme, tag="lesson"):
    secret: str = ""
    """What the pupils' aliases are made from."""

    setting = "lesson"
    facts = (*Programme.facts, AliasesDrawn)
    has_heirs = False
    filters = True

    @classmethod
    def following(cls, before: Mode[State, Room], plan: Plan, asked: Collection[str]) -> Self:
        secret = before.secret if isinstance(before, Lesson) else ""
        return replace(super().following(before, plan, asked), secret=secret)

    def defaults(self) -> Json:
        return super().defaults() | {"host_role": "stays", "chat": False, "names": "clean"}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        night = super().game_defaults(game, has_list=has_list)
        return night | {"countdown": 3} | _RULES.get(game, {})

    def after_arrival(self, room: Room, player: PlayerId) -> None:
        if room.state.arrivals == 1:
            room.emit(facts.SatOut(player, True))

    def before_round(self, room: Room) -> None:
        if not self.secret:
            room.emit(AliasesDrawn(f"{room.dice.getrandbits(128):032x}"))
        super().before_round(room)

    def require_allowed(self, state: State, viewer: PlayerId | None, command: Command) -> None:
        is_about_another = isinstance(command, Question) and command.subject not in (None, viewer)
        if is_about_another and (viewer is None or viewer != state.host):
            raise Refusal(
                "not_allowed", "In a lesson you see only your own words.", reason="hidden"
            )

    def apply(self, state: State, fact: Fact) -> None:
        super().apply(state, fact)
        if isinstance(fact, AliasesDrawn):
            self.secret = fact.secret

    def filter_view(self, state: State, viewer: PlayerId | None, view: Json) -> Json:
        is_teacher = viewer is not None and viewer == state.host
        return view if is_teacher else Privacy(state, self.secret).view(view, viewer)

    def filter_event(self, state: State, event: Event, forms: Forms | None) -> Forms | None:
        return Privacy(state, self.secret).forms(event, forms)

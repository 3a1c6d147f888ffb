"""A teacher's room. It stays hers, and she sits out. Like a night, it may follow a playlist.

It lasts from week to week as her class, with its lists and its pupils' practice.
"""

from collections.abc import Collection, Mapping
from typing import Self

from msgspec import to_builtins
from msgspec.structs import replace

from playhall.game import Command, Event, Fact, Json, PlayerId, Question, Refusal, Work
from playhall.game.words import Library
from playhall.modes.lesson import cards, lists, practice
from playhall.modes.lesson.messages import (
    AliasesDrawn,
    ClassUsed,
    DeleteClass,
    DeleteList,
    DeletePupil,
    Lists,
    ListsChanged,
    PracticeLists,
    Practise,
    Practised,
    SaveList,
)
from playhall.modes.lesson.privacy import Privacy
from playhall.modes.lesson.progress import Progress, Pupil
from playhall.modes.night.mode import Programme
from playhall.room import facts, seating
from playhall.room.documents import Folders
from playhall.room.games import Games
from playhall.room.mode import Fetched, Forms, Mode, Needs, Setup, Table
from playhall.room.plan import Plan
from playhall.room.records import RoundRecord
from playhall.room.room import Room
from playhall.room.state import State

_RULES: dict[str, Json] = {
    "wordle": {"clues": "start", "dictionary": False},
    "hangman": {"clues": "start", "vote": True, "picture": "balloons", "tries": 8},
}
MOST_ROUNDS = 10_000
MOST_PUPILS = 2_000
"""With those who have left, and have not been deleted."""
NEW_LESSON_MS = 6 * 3_600_000
"""After so long without a round, the scores begin afresh."""
_LASTING = ("secret", "used_at", "last_round_at", "list_count", "practice_count", "pupils")


class Lesson(Programme, tag="lesson"):
    secret: str = ""
    """What the pupils' aliases are made from."""
    used_at: int | None = None
    """From its first pupil or list on, for as long as it has a teacher."""
    last_round_at: int | None = None
    list_count: int = 0
    practice_count: int = 0
    pupils: dict[PlayerId, Pupil] = {}  # noqa: RUF012
    """Those who are in a record, or have practised."""

    setting = "lesson"
    commands = (SaveList, DeleteList, Lists, PracticeLists, Practise, DeletePupil, DeleteClass)
    facts = (*Programme.facts, AliasesDrawn, ClassUsed, Practised, ListsChanged)
    has_absentees = True
    has_heirs = False
    filters = True

    @classmethod
    def following(cls, before: Mode[State, Room], plan: Plan, asked: Collection[str]) -> Self:
        kept = {name: getattr(before, name) for name in _LASTING if isinstance(before, Lesson)}
        return replace(super().following(before, plan, asked), **kept)

    def defaults(self) -> Json:
        return super().defaults() | {"host_role": "stays", "chat": False, "names": "clean"}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        night = super().game_defaults(game, has_list=has_list)
        return night | {"countdown": 3} | _RULES.get(game, {})

    def accepting(self, state: State, setup: Setup, games: Games, library: Library) -> Self:
        if self._has_coursework():
            _require_staying(setup.settings.host_role)
        return super().accepting(state, setup, games, library)

    def before_change(self, room: Room, after: Mode[State, Room]) -> None:
        if self._has_coursework() and not isinstance(after, Lesson):
            message = "A class with lists or practice stays a class. Make another room."
            raise Refusal("bad_settings", message, setting="lesson", cause="class")
        super().before_change(room, after)

    def _has_coursework(self) -> bool:
        return self.list_count > 0 or any(pupil.practised for pupil in self.pupils.values())

    def why_no_round(self, room: Room) -> Refusal | None:
        if room.state.round >= MOST_ROUNDS:
            message = f"A class keeps at most {MOST_ROUNDS:,} rounds. Make a new class."
            return Refusal("not_allowed", message, reason="too_many_rounds", most=MOST_ROUNDS)
        return super().why_no_round(room)

    def before_arrival(self, room: Room, device: str) -> None:
        if len(self.pupils) >= MOST_PUPILS:
            message = f"A class keeps at most {MOST_PUPILS:,} pupils, with those who have left."
            raise Refusal("room_full", message, reason="too_many_pupils", most=MOST_PUPILS)

    def after_arrival(self, room: Room, player: PlayerId) -> None:
        if room.state.arrivals == 1:
            room.emit(facts.SatOut(player, True))
        else:
            room.emit(ClassUsed(room.now))

    def before_round(self, room: Room) -> None:
        if not self.secret:
            room.emit(AliasesDrawn(f"{room.dice.getrandbits(128):032x}"))
            if room.state.result:  # Its board is from before the lesson, and gets new aliases.
                room.refresh()
        state, is_new = room.state, room.now - (self.last_round_at or room.now) > NEW_LESSON_MS
        if is_new and state.played and state.settings.rounds is None:
            room.emit(facts.MatchStarted())
        room.stop_expecting_the_unseen()
        super().before_round(room)

    def after_round(self, room: Room, record: RoundRecord) -> None:
        cards.note_round(room, record)
        room.emit(ClassUsed(room.now))

    def require_allowed(self, state: State, viewer: PlayerId | None, command: Command) -> None:
        is_about_another = isinstance(command, Question) and command.subject not in (None, viewer)
        if is_about_another and (viewer is None or viewer != state.host):
            raise Refusal(
                "not_allowed", "In a lesson you see only your own words.", reason="hidden"
            )

    def needs(self, room: Room, player: PlayerId, command: Command) -> Needs:
        state = room.state
        if isinstance(command, Practise | PracticeLists):
            if player == state.host:
                raise Refusal("not_allowed", "Practice is for the pupils.", reason="teacher")
            return Needs((lists.FOLDER, *cards.folders_of(player)))
        if type(command) not in self.commands:
            return Needs()
        room.require_host(player)
        if state.absent_host:
            raise Refusal("not_allowed", "You only stand in for the teacher.", reason="stand_in")
        if isinstance(command, SaveList):
            _require_staying(state.settings.host_role)
            lists.read_name(command.name)
            return Needs((lists.FOLDER,), command.word_settings())
        if isinstance(command, Lists | DeleteList):
            return Needs((lists.FOLDER,))
        if not state.between_rounds:
            raise Refusal("wrong_phase", "End the round first.", reason="in_play")
        if not isinstance(command, DeletePupil):
            return Needs(erasure=True)
        if command.player == player or command.player not in _ever_seated(state):
            raise Refusal("not_allowed", "Choose a pupil of the class.")
        if not state.is_installed:
            raise Refusal("wrong_phase", "Choose another game first.", reason="not_installed")
        return Needs(cards.folders_of(command.player), erasure=True, erased=command.player)

    def obey(
        self, room: Room, player: PlayerId, command: Command, fetched: Fetched
    ) -> Json | Work[Json] | None:
        documents = room.output.documents
        match command:
            case Practise():
                return practice.practise(room, player, command)
            case PracticeLists():
                return practice.overview(room, player)
            case SaveList():
                return lists.save(room, command, fetched.plan)
            case Lists():
                return lists.shown(lists.all_in(documents.folder(lists.FOLDER)))
            case DeleteList():
                lists.delete(room, command)
            case DeletePupil(pupil) if fetched.erasure:
                for folder in cards.folders_of(pupil):
                    documents.delete(folder, documents.folder(folder))
                seating.erase(room, pupil, fetched.erasure)
            case DeleteClass() if fetched.erasure:
                room.emit(ClassUsed(room.now))
                room.output.erase(fetched.erasure)  # Replays belong to no room, so they go first.
                room.output.delete_room()
            case _:
                return super().obey(room, player, command, fetched)
        return None

    def apply(self, state: State, fact: Fact) -> None:
        super().apply(state, fact)
        pupils = self.pupils
        match fact:
            case AliasesDrawn(secret):
                self.secret = secret
            case ClassUsed(at):
                self.used_at = at if state.host else None
            case Practised(player, at):
                pupils[player] = Pupil(state.names[player], at)
                self.used_at = at if state.host else None
            case ListsChanged():
                self.list_count, self.practice_count = fact.list_count, fact.practice_count
            case facts.HostChanged(None):
                self.used_at = None
            case facts.RoundEnded(record):
                self.last_round_at = record.at
                for player, line in record.players.items():
                    who = state.seats.get(player) or state.former.get(player)
                    if player not in pupils and not (who and who.bot):
                        pupils[player] = Pupil(line.name, left=player not in state.seats)
            case facts.Renamed(player, name) if player in pupils:
                pupils[player] = replace(pupils[player], name=name)
            case facts.PlayerLeft(player, kicked) if player in pupils:
                pupils[player] = replace(pupils[player], left=True, removed=kicked)
            case facts.PlayerErased(player):
                pupils.pop(player, None)

    def last_played(self) -> int | None:
        return self.used_at

    def show(self, state: State, viewer: PlayerId | None, view: Json) -> None:
        super().show(state, viewer, view)
        view |= {"list_count": self.list_count, "practice_count": self.practice_count}

    def summary(self, state: State, now: int) -> Json:
        # So that a pupil on a new device can be asked before taking a second seat.
        names = [] if state.is_locked else [state.names[each] for each in state.humans()]
        return {"class": {"title": state.settings.title}, "names": names}

    def progress_notes(self, state: State) -> Json:
        pupils = {player: Pupil(state.names[player]) for player in state.humans()} | self.pupils
        return {player: to_builtins(it) for player, it in pupils.items() if player != state.host}

    @classmethod
    def progress(cls, notes: Json, folders: Folders) -> Json:
        return Progress(notes, folders).reported()

    @classmethod
    def progress_tables(
        cls, notes: Json, folders: Folders, names: Mapping[PlayerId, str], zone: str
    ) -> list[Table]:
        return Progress(notes, folders).tables(names, zone)

    def filter_view(self, state: State, viewer: PlayerId | None, view: Json) -> Json:
        is_teacher = viewer is not None and viewer == state.host
        return view if is_teacher else Privacy(state, self.secret).view(view, viewer)

    def filter_event(self, state: State, event: Event, forms: Forms | None) -> Forms | None:
        return Privacy(state, self.secret).forms(event, forms)


def _ever_seated(state: State) -> Collection[PlayerId]:
    """The room may have records from before it was a lesson."""
    return {f"p{number + 1}" for number in range(state.arrivals)}


def _require_staying(host_role: str) -> None:
    """A teacher is mostly offline, and whoever stood in could read every pupil's results."""
    if host_role != "stays":
        message = "The setting host_role must be stays in a class with lists."
        raise Refusal("bad_settings", message, setting="host_role", cause="class_role")

"""A club's rounds, which follow the calendar: one for each day, with no host and no clock."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import ClassVar, Self

from msgspec.structs import replace

from playhall import days
from playhall.game import (
    Command,
    Daily,
    Fact,
    Game,
    Json,
    Newcomer,
    PlayerId,
    Refusal,
    Settings,
    Work,
    quoted,
    tag_of,
)
from playhall.game.settings import impossible
from playhall.game.words import Library, WordSettings
from playhall.modes.club.messages import Calendar, ChangePutOff, DayBegan, Played, Scored
from playhall.modes.club.table import LOST, TRIES, Table, points_for
from playhall.modes.night.mode import Night
from playhall.room import commands, facts, results, rounds, switching, words
from playhall.room.games import Games
from playhall.room.mode import Fetched, Mode, Setup
from playhall.room.plan import Plan
from playhall.room.records import solution_of
from playhall.room.room import Room
from playhall.room.settings import Choices
from playhall.room.state import State
from playhall.room.words import FIRST, HostList

_NOT_IN_A_CLUB = (
    *(commands.Start, commands.EndRound, commands.EndMatch, commands.Pause),
    *(commands.ShowAnswer, commands.AddBot, commands.ClearOffline),
)


class Club(Mode[State, Room], tag="club"):
    zone: str
    table: Table | None = None
    """From its first day on."""
    played_at: int | None = None
    """When the last move was made, or else when the club was founded."""
    tomorrow: Json | None = None
    """The game's settings as they are shown, while a change to them waits for the next day."""

    setting = "daily"
    blank_settings: ClassVar[Json] = {"daily": None}
    commands = (Calendar,)
    facts = (DayBegan, Played, Scored, ChangePutOff)
    is_lasting = True
    has_clocks = False

    # Settings

    @classmethod
    def read(cls, plan: Plan, games: Games, library: Library) -> None:
        if "daily" not in plan.changes:
            return
        zone = plan.for_modes["daily"] = plan.changes.pop("daily")
        if not isinstance(zone, str | None):
            raise impossible("daily", "must be a time zone, or null")
        if zone is not None and not days.is_zone(zone):
            why = f"must be a time zone such as Europe/Helsinki, and {quoted(zone)} is not one"
            raise impossible("daily", why)
        plan.asks[tag_of(cls)] = zone is not None

    @classmethod
    def following(cls, before: Mode[State, Room], plan: Plan, asked: Collection[str]) -> Self:
        if isinstance(before, cls):
            return replace(before, zone=plan.for_modes.get("daily", before.zone))
        return cls(plan.for_modes["daily"])

    def defaults(self) -> Json:
        return {"host_role": "stays"}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        """A list is homework: its meanings are clues, and no dictionary need have its words."""
        return {"clues": "start", "dictionary": False} if has_list and game == "wordle" else {}

    def game_settings(
        self,
        game: type[Game],
        choices: Choices,
        words: HostList | None,
        library: Library,
        changes: Json,
    ) -> Settings:
        settings = super().game_settings(game, choices, words, library, changes)
        if (
            isinstance(settings, WordSettings)
            and not words
            and library.pack(settings.language).bundled
        ):
            settings = replace(settings, order="shuffled")  # Or anyone could look the word up.
        return game.for_days(settings) if issubclass(game, Daily) else settings

    def accepting(self, state: State, setup: Setup, games: Games, library: Library) -> Self:
        own, game = setup.settings, setup.game
        if self.table and game not in (None, type(state.game)):
            raise Refusal("bad_settings", "A daily club keeps its game.", setting="game")
        clashes = {
            "seats": own.is_crowd,
            "teams": own.teams is not None,
            "playlist": tag_of(Night) in setup.choices.modes,
            "rounds": own.rounds is not None,
            "auto_start": own.auto_start is not None,
            "scoring": own.scoring != "points",
        }
        if name := next((name for name, clash in clashes.items() if clash), None):
            raise impossible(name, "cannot be used together with daily")
        # A host is nearly always offline, and whoever stood in could make a token for any seat.
        if own.host_role != "stays":
            raise impossible("host_role", "must be stays in a daily club")
        if game and not issubclass(game, Daily):
            raise impossible("daily", f"cannot be used with {tag_of(game)}")
        if len(state.humans()) < len(state.seats):
            raise impossible("daily", "needs a room without bots")
        return self

    def take_up(self, room: Room, game: type[Game] | None) -> None:
        """Today's round is dealt again if nobody has begun it. Otherwise the change waits."""
        state, before = room.state, room.state.game_name
        if game is None:
            return switching.announce(room, before)
        settings = switching.chosen_settings(room, game)
        if self.table is None:
            rounds.resume(room)
            switching.change_game(room, game, settings)
            switching.announce(room, before)
            room.emit(facts.MatchStarted())  # Earlier rounds give the club no points.
        elif _tries(state):
            room.emit(ChangePutOff(words.shown(settings, state.words.own, state.choices.words_tag)))
            switching.announce(room, before)
        else:
            switching.change_game(room, game, settings)
            _take_back_the_word(room)
            switching.announce(room, before)
            rounds.deal(room)
            room.emit(*map(Newcomer, self.table.newcomers))
        return None

    # Days

    def keep_time(self, room: Room) -> int | None:
        """A club that nobody is in has no timer, and uses up no words, until someone comes."""
        state = room.state
        has_viewers = room.spectators.size > 0 or len(room.away) < len(state.seats)
        if has_viewers or (state.seats and self.table is None):
            self.catch_up(room)
        return self.table.ends if has_viewers and self.table else None

    def before_arrival(self, room: Room, device: str) -> None:
        state, table = room.state, self.table
        if device and any(seat.device == device for seat in state.seats.values()):
            message = "This browser has a seat in the club already."
            raise Refusal("not_allowed", message, reason="has_seat")
        if table and room.now < table.ends and device in table.devices:
            message = "This browser has played today's word. Join again tomorrow."
            raise Refusal("not_allowed", message, reason="played_today")
        if table and state.is_installed:
            self.catch_up(room)  # Or the newcomer would be in the record of a day that is over.

    def after_arrival(self, room: Room, player: PlayerId) -> None:
        if self.table:
            room.emit(Newcomer(player))

    def catch_up(self, room: Room) -> None:
        """End a day whose time is up, and begin today, however many days lie between."""
        state, table, founding = room.state, self.table or Table(), self.table is None
        if room.now < table.ends:
            return
        previous = table.previous
        if not founding and _tries(state):
            previous = _end_day(room, table)
        elif not founding:  # A day on which nobody played uses no word, and has no record.
            _take_back_the_word(room)
        if self.tomorrow:
            game = type(state.game)
            switching.change_game(room, game, switching.chosen_settings(room, game))
        day = max(days.day_at(room.now, self.zone), table.day + 1)  # Going west repeats no day.
        ends, champions = days.end_of(day, self.zone), table.champions_on(day, state.names)
        today = replace(
            table, day=day, ends=ends, champions=champions, previous=previous, newcomers=[]
        )
        room.emit(DayBegan(day, today.view(state.seats)))
        if founding:
            room.emit(Played(room.now))
        rounds.deal(room)

    def after_move(self, room: Room, player: PlayerId) -> None:
        room.emit(Played(room.now, player))
        table, guesses = self.table, _tries(room.state).get(player)
        if table and guesses is not None and not table.has_finished(player):
            _score(room, table, player, guesses)

    def require_allowed(self, state: State, viewer: PlayerId | None, command: Command) -> None:
        if isinstance(command, _NOT_IN_A_CLUB):
            message = "That cannot be done in a daily club, whose rounds follow the calendar."
            raise Refusal("not_allowed", message, reason="daily")

    def obey(
        self, room: Room, player: PlayerId, command: Command, fetched: Fetched
    ) -> Json | Work[Json] | None:
        if not (isinstance(command, Calendar) and self.table):
            return super().obey(room, player, command, fetched)
        if (member := command.player or player) not in room.state.seats:
            raise Refusal("not_allowed", "Choose a player who is in the room.")
        day = self.table.day
        return {"day": days.written(day), "calendar": self.table.member(member).calendar_to(day)}

    def apply(self, state: State, fact: Fact) -> None:
        table = self.table
        match fact:
            case DayBegan(day, view):
                self.table, self.tomorrow = table or Table(), None
                self.table.day, self.table.ends = day, view["ends"]
                self.table.newcomers, self.table.devices = [], []
                self.table.champions, self.table.previous = view["champions"], view["previous"]
            case Played(at, player):
                self.played_at = at
                if table and player:
                    table.note_device(state.seats[player].device)
            case facts.PlayerJoined(player) if table:
                table.newcomers.append(player)
            case ChangePutOff(shown):
                self.tomorrow = shown
            case Scored(player, guesses) if table:
                table.members.setdefault(player, table.member(player)).add(table.day, guesses)
                if table.knows_the_answer(player):
                    state.chat = [said.heard_also_by(player) for said in state.chat]
            case facts.TokenAdded(player, by) if table and by != player:
                table.links[player] = {"by": by, "day": days.written(table.day)}
            case facts.Renamed(player, name) if table:
                table.rename(player, name)
            case facts.PlayerLeft(player, kicked) if table:
                table.forget(player, kicked=kicked)

    # Showing

    def last_played(self) -> int | None:
        return self.played_at

    def shown_settings(self) -> Json:
        return {"daily": self.zone, **(self.tomorrow or {})}

    def show(self, state: State, viewer: PlayerId | None, view: Json) -> None:
        if self.table:
            view["club"] = self.table.view(state.seats)
            if self.table.knows_the_answer(viewer) and state.is_installed:
                view["club"]["solution"] = _solution(state)

    def summary(self, state: State, now: int) -> Json:
        if (table := self.table) is None:
            return {}
        finished = list(filter(table.has_finished, state.seats)) if now < table.ends else []
        return {
            "club": {"title": state.settings.title, "finished": finished, "ends": table.ends},
            # So that a member on a new device can be asked before taking a second seat.
            "names": [] if state.is_locked else list(state.names.values()),
        }


def _tries(state: State) -> Mapping[PlayerId, int | None]:
    assert isinstance(state.game, Daily)
    return {player: tries and min(tries, TRIES) for player, tries in state.game.tries().items()}


def _end_day(room: Room, table: Table) -> Json:
    """Whoever has begun the day and not finished it has lost it."""
    outcome, tries, day = room.state.game.outcome(), _tries(room.state), days.written(table.day)
    for player in tries:
        if player in room.state.seats and not table.has_finished(player):
            _score(room, table, player, LOST)
    points = {player: points_for(tries.get(player) or LOST) for player in outcome.points}
    best = max(points.values(), default=0)
    winners = [player for player in points if best and points[player] == best]
    outcome = replace(outcome, winners=winners, points=points)
    record = results.end_round(room, outcome, "time", day=day, at=table.ends)
    return {"day": day, "replay": record.replay, **record.solution()}


def _take_back_the_word(room: Room) -> None:
    words, answer = room.state.words, room.state.game.outcome().answer
    for name, deck in words.decks.items():
        if name in (FIRST, words.deck_name(room.state.game_name)) and deck.dealt[-1:] == (answer,):
            room.emit(facts.DeckChanged(name, deck.without(answer)))
            return


def _solution(state: State) -> Json:
    outcome = state.game.outcome()
    return solution_of(outcome.answer, outcome.meaning, outcome.credit)


def _score(room: Room, table: Table, player: PlayerId, guesses: int) -> None:
    member = deepcopy(table.member(player))
    member.add(table.day, guesses)
    whispers = [said.text for said in room.state.chat if said.heard_by is not None]
    told = {"solution": _solution(room.state), "whispers": whispers}
    is_told = guesses != LOST or player not in table.newcomers
    room.emit(Scored(player, guesses, member.row(table.day), told if is_told else {}))

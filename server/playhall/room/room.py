"""A room as its rules see it: the stored state, who is online, and where its results go."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Protocol

from msgspec.structs import replace

from playhall.game import Context, Event, Fact, Json, PlayerId, Refusal
from playhall.game.words import Dealer
from playhall.room import views
from playhall.room.apply import apply
from playhall.room.crowd import Crowd, personal_forms
from playhall.room.documents import Documents
from playhall.room.facts import (
    BoardChanged,
    CountdownCancelled,
    HostChanged,
    MatchStarted,
    PlayerLeft,
    RoundEnded,
)
from playhall.room.mode import Forms, Rulebook
from playhall.room.records import Erasure, RoundRecord
from playhall.room.spectators import Spectators
from playhall.room.state import State
from playhall.room.tick import CrowdTick, Tick
from playhall.token_bucket import TokenBucket

# A burst, and then so many a second, for each seat however many connections it has.
_RATES = {
    "chat": (8, 1),
    "react": (10, 3),
    "typing": (30, 15),
    "choice": (60, 0.5),
    "report": (10, 0.2),
    "question": (20, 0.5),
    "crowd_chat": (10, 2),
    "floor": (60, 1),
}
WHOLE_ROOM = ""
"""In place of a seat, for a rate that all spectators or all of a crowd share."""
_CHANGE_WHAT_IS_HIDDEN = (RoundEnded, MatchStarted, CountdownCancelled, HostChanged)


class Output(Protocol):
    """Takes what a room produces. It copies at once, because the state goes on changing."""

    documents: Documents

    def emit(self, fact: Fact, seq: int, forms: Forms | None = None) -> None:
        """Have the fact stored. An event is also shown with this number, in these forms if any."""

    def tell(self, news: Json, only: Iterable[PlayerId] | None = None) -> None:
        """Have news shown to every viewer, or to these players alone."""

    def tell_each(self, forms: Forms) -> None:
        """Have news shown that differs from viewer to viewer."""

    def keep(self, record: RoundRecord, replay: Json) -> None:
        """Have these stored apart from the room's state."""

    def erase(self, erasure: Erasure) -> None:
        """Have the history changed so, and all earlier states and facts deleted."""

    def delete_room(self) -> None:
        """Have the room deleted for good before the present command is answered."""


class Room:
    def __init__(
        self, state: State, now: int, dice: Random, rulebook: Rulebook, output: Output
    ) -> None:
        self.state = state
        self.now = now
        """Whoever drives the room sets this before each step."""
        self.dice = dice
        self.rulebook = rulebook
        self.output = output

        self.bots = [player for player, seat in state.seats.items() if seat.bot]

        # These are not stored, and start afresh whenever the room wakes.
        self.away = dict.fromkeys(state.humans(), now)
        self._unseen = self.away.copy()
        """Who has not been online since. They may have left weeks ago, or be reconnecting."""
        self.spectators = Spectators()
        self.tick = Tick()
        self.crowd_tick: CrowdTick | None = None
        self.has_changed = False
        self.boards_sent: BoardChanged | None = None
        """These two are for `boards.py`."""
        self._dealer: Dealer | None = None
        self.rate_limits: dict[tuple[PlayerId, str], TokenBucket] = {}

    def emit(self, *facts: Fact) -> None:
        """The only way to change the state."""
        if self.tick.due:  # First, or a row that has been guessed would be typed in again.
            self.tick.flush(self.output.tell)
        state, self.has_changed = self.state, True
        for fact in facts:
            if not isinstance(fact, Event):  # No event changes the words.
                self._dealer = None
            elif state.is_filtered:
                self._emit_filtered(fact)
                continue
            self.output.emit(fact, state.seq + 1)
            apply(state, fact, self.now, self.rulebook.games)

    def _emit_filtered(self, event: Event) -> None:
        state = self.state
        apply(state, event, self.now, self.rulebook.games)
        is_crowd, forms = state.settings.is_crowd, None
        if is_crowd:
            self._crowd_changed()
            forms = personal_forms(state, event) or self._crowd().forms(event, self.online_humans())
        self.output.emit(event, state.seq, state.mode.filter_event(state, event, forms))
        changes_much = isinstance(event, _CHANGE_WHAT_IS_HIDDEN)
        if not is_crowd and (changes_much or self._may_change_the_leaders(event)):
            self.refresh()

    def _may_change_the_leaders(self, event: Event) -> bool:
        """A leaver who has scored may have been one. One who is removed takes their board along."""
        if not isinstance(event, PlayerLeft):
            return False
        return event.kicked or bool(self.state.scores.get(event.player))

    def refresh(self) -> None:
        """Tell each viewer the whole state, where events alone would not bring it up to date."""
        view = self._views()
        forms = {who: {"type": "refresh", "state": view(who)} for who in self.state.humans()}
        self.output.tell_each(({"type": "refresh", "state": view(None)}, forms))

    def _crowd(self) -> Crowd:
        return Crowd(self.state, self.away, self.context(), self._crowd_tick().note_sent)

    def _crowd_tick(self) -> CrowdTick:
        self.crowd_tick = self.crowd_tick or CrowdTick()
        return self.crowd_tick

    def _crowd_changed(self) -> None:
        self._crowd_tick().note_change(self.now, len(self.state.seats) + self.spectators.size)

    def report_crowd(self) -> int | None:
        """Tell a crowd what has changed in its counts, or say when that is due."""
        state, tick = self.state, self._crowd_tick()
        if not state.settings.is_crowd:
            self.crowd_tick = None
        elif tick.due is not None and tick.due <= self.now:
            if changes := tick.take(self._crowd().shared):
                news = {"type": "crowd", "state": state.mode.filter_view(state, None, changes)}
                whole = {"type": "crowd", "state": changes}
                self.output.tell_each((news, {state.host: whole} if state.host else {}))
        else:
            return tick.due
        return None

    def set_online(self, player: PlayerId, online: bool) -> None:
        if player not in self.state.seats or online == (player not in self.away):
            return
        if online:
            del self.away[player]
            self._unseen.pop(player, None)
        else:
            self.away[player] = self.now
        if self.state.settings.is_crowd:
            self._crowd_changed()
        else:
            self.output.tell(self._presence(player))

    def stop_expecting_the_unseen(self) -> None:
        """Count them as long gone, so that no game gives them time to come back."""
        for player in self._unseen.keys() & self.away.keys() - {self.state.host}:
            self.away[player] = 0

    def present_news(self) -> list[Json]:
        """All that a viewer may have missed which no event tells."""
        news = [*self.spectators.news(), self.clock_news()]
        if not self.state.settings.is_crowd:
            return [*map(self._presence, self.state.humans()), *news]
        self.crowd_tick = None  # So that the next tick leaves nothing out.
        self._crowd_changed()
        return news

    def clock_news(self) -> Json:
        return {"type": "clock", **views.clocks(self.state)}

    def _presence(self, player: PlayerId) -> Json:
        return {"type": "presence", "player": player, "online": player not in self.away}

    def online_humans(self) -> list[PlayerId]:
        return [player for player in self.state.humans() if player not in self.away]

    def view(self, viewer: PlayerId | None) -> Json:
        return self._views()(viewer)

    def _views(self) -> Callable[[PlayerId | None], Json]:
        state = self.state
        crowd = self._crowd() if state.settings.is_crowd else None

        def view(viewer: PlayerId | None) -> Json:
            parts = crowd.parts(viewer) if crowd else views.everyone(state, viewer, self.away)
            whole = views.whole(state, self.rulebook.modes, viewer, parts, self.spectators.size)
            return state.mode.filter_view(state, viewer, whole)

        return view

    def context(self) -> Context:
        state = self.state
        started = state.started or self.now
        away = self.away and {player: since - started for player, since in self.away.items()}
        now = (state.paused_at or self.now) - started
        if self._dealer is None:
            self._dealer = state.words.dealer(state.game_name, self.rulebook.library)
        seats = state.names, self.bots, state.scores if state.played else {}
        teams = state.teams.members, state.teams.names, state.teams.ids
        context = Context(now, state.players, away, self.dice, self._dealer, *seats, *teams)
        if away and state.mode.has_absentees:
            return replace(context, absent={who: at for who, at in away.items() if at <= 0})
        return context

    def is_waiting(self) -> bool:
        """Whether a stranger who asks for any room of this game may be seated here."""
        state = self.state
        return (
            state.settings.is_listed
            and not state.settings.locked
            and state.phase == "lobby"
            and state.host is not None
            and state.host not in self.away
            and not state.is_full
        )

    def allows(self, player: PlayerId, kind: str) -> bool:
        """Count one more of this kind against the seat's rate."""
        if (player, kind) not in self.rate_limits:
            self.rate_limits[player, kind] = TokenBucket(*_RATES[kind])
        return self.rate_limits[player, kind].spend(self.now)

    def require_rate(self, player: PlayerId, kind: str) -> None:
        if not self.allows(player, kind):
            raise Refusal("rate_limited", "Too many at once. Wait a moment.")

    def require_floor(self) -> None:
        """A host's command that a whole crowd is told of costs the server far more than a move."""
        if self.state.settings.is_crowd:
            self.require_rate(WHOLE_ROOM, "floor")

    def forget_rates(self, player: PlayerId) -> None:
        for kind in _RATES:
            self.rate_limits.pop((player, kind), None)

    def require_seat(self, player: PlayerId | None) -> PlayerId:
        if player is None:
            message = "Spectators can watch and react. Take a seat to do that."
            raise Refusal("not_allowed", message)
        if player not in self.state.seats:
            raise Refusal("not_in_room", "You are no longer in this room.")
        return player

    def require_host(self, player: PlayerId) -> None:
        if player != self.state.host:
            raise Refusal("not_allowed", "Only the host can do that.")

    def require_other(self, player: PlayerId, other: PlayerId) -> None:
        if other == player or other not in self.state.seats:
            raise Refusal("not_allowed", "Choose another player who is in the room.")

    def require_power_over(self, player: PlayerId, other: PlayerId) -> None:
        """The host has power over every seat, but a stand-in has none over the absent host's."""
        self.require_host(player)
        if other not in self.state.seats:
            raise Refusal("not_allowed", "Choose a player who is in the room.")
        if other == self.state.absent_host:
            raise Refusal("not_allowed", "You only stand in for that player.", reason="stand_in")

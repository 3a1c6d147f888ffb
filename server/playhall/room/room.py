"""A room as its rules see it: the stored state, who is online, and where its results go."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from msgspec.structs import replace

from playhall.game import Context, Event, Fact, Json, PlayerId, Refusal
from playhall.game.words import Dealer
from playhall.room import views
from playhall.room.apply import apply
from playhall.room.documents import Documents
from playhall.room.facts import (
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
from playhall.room.tick import Tick
from playhall.token_bucket import TokenBucket

# A burst, and then so many a second, for each seat however many connections it has.
_RATES = {
    "chat": (8, 1),
    "react": (10, 3),
    "typing": (30, 15),
    "choice": (60, 0.5),
    "report": (10, 0.2),
    "question": (20, 0.5),
}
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
        self.spectators = Spectators()
        self.tick = Tick()
        self._dealer: Dealer | None = None
        self.rate_limits: dict[tuple[PlayerId, str], TokenBucket] = {}

    def emit(self, *facts: Fact) -> None:
        """The only way to change the state."""
        if self.tick.due:  # First, or a row that has been guessed would be typed in again.
            self.tick.flush(self.output.tell)
        state = self.state
        for fact in facts:
            if not isinstance(fact, Event):  # No event changes the words.
                self._dealer = None
            elif state.mode.filters:
                self._emit_filtered(fact)
                continue
            self.output.emit(fact, state.seq + 1)
            apply(state, fact, self.now, self.rulebook.games)

    def _emit_filtered(self, event: Event) -> None:
        state = self.state
        apply(state, event, self.now, self.rulebook.games)
        self.output.emit(event, state.seq, state.mode.filter_event(state, event))
        if isinstance(event, _CHANGE_WHAT_IS_HIDDEN) or self._may_change_the_leaders(event):
            self.refresh()

    def _may_change_the_leaders(self, event: Event) -> bool:
        """A leaver who has scored may have been one. One who is removed takes their board along."""
        if not isinstance(event, PlayerLeft):
            return False
        return event.kicked or bool(self.state.scores.get(event.player))

    def refresh(self) -> None:
        """Tell each viewer the whole state, where events alone would not bring it up to date."""
        forms = {
            player: {"type": "refresh", "state": self.view(player)}
            for player in self.state.humans()
        }
        self.output.tell_each(({"type": "refresh", "state": self.view(None)}, forms))

    def set_online(self, player: PlayerId, online: bool) -> None:
        if player not in self.state.seats or online == (player not in self.away):
            return
        if online:
            del self.away[player]
        else:
            self.away[player] = self.now
        self.output.tell(self._presence(player))

    def present_news(self) -> list[Json]:
        """All that a viewer may have missed which no event tells."""
        return [
            *map(self._presence, self.state.humans()),
            *self.spectators.news(),
            self.clock_news(),
        ]

    def clock_news(self) -> Json:
        return {"type": "clock", **views.clocks(self.state)}

    def _presence(self, player: PlayerId) -> Json:
        return {"type": "presence", "player": player, "online": player not in self.away}

    def online_humans(self) -> list[PlayerId]:
        return [player for player in self.state.humans() if player not in self.away]

    def view(self, viewer: PlayerId | None) -> Json:
        state = self.state
        view = views.whole(state, self.rulebook.modes, viewer, self.away, self.spectators.size)
        return state.mode.filter_view(state, viewer, view)

    def context(self) -> Context:
        state = self.state
        started = state.started or self.now
        away = self.away and {player: since - started for player, since in self.away.items()}
        now = (state.paused_at or self.now) - started
        if self._dealer is None:
            self._dealer = state.words.dealer(state.game_name, self.rulebook.library)
        context = Context(now, state.players, away, self.dice, self._dealer, state.names, self.bots)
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

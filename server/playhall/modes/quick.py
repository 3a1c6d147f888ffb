"""A party of strangers, whose first round starts by itself. The command `quick` asks for it."""

from functools import cached_property
from typing import ClassVar

from msgspec import Struct

from playhall.game import Event, Fact, Json, PlayerId, Preparation
from playhall.modes.party import party_rules
from playhall.modes.plain import Plain
from playhall.room import facts, rounds, seating
from playhall.room.room import Room
from playhall.room.state import State

GATHERING_MS = 3_000
BOT_OFFER_MS = 10_000


class BotOffered(Event, frozen=True, tag="bot_offered"):
    pass


class _Wait(Struct):
    alone_since: int | None = None
    last_arrival: int = 0


class Quick(Plain, tag="quick", dict=True):
    bot_offered: bool = False

    blank_view: ClassVar[Json] = {"quick": False, "bot_offered": False}
    facts = (BotOffered,)

    @cached_property
    def _wait(self) -> _Wait:
        """It is not stored, and starts afresh whenever the room wakes."""
        return _Wait()

    def defaults(self) -> Json:
        return {"public": True}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        return party_rules(game, has_list=has_list)

    def is_gathering(self, state: State) -> bool:
        return state.round == 0

    def after_arrival(self, room: Room, player: PlayerId) -> None:
        self._wait.last_arrival = room.now

    def keep_time(self, room: Room) -> int | None:
        if not self.is_gathering(room.state):
            return super().keep_time(room)
        due = self._gather(room)
        return rounds.keep_time(room) or due

    def _gather(self, room: Room) -> int | None:
        """Start once there is company, offer a bot while there is none, or say when that is due."""
        state, wait = room.state, self._wait
        if not state.between_rounds or state.paused_at is not None:
            return None
        is_watched, fewest = bool(room.online_humans()), state.game.settings.fewest_players
        present = len(state.players.keys() - room.away) if is_watched else 0
        if 0 < present < fewest and room.bots and not state.is_full:
            seating.seat_bot(room, "normal")  # Whoever took the first one is sitting out.
            present += 1
        if present >= max(1 if room.bots else 2, fewest):
            wait.alone_since = None
            return None if state.held else self._start_soon(room)
        if state.starts is not None:
            room.emit(facts.Starting(None))
        if not is_watched or self.bot_offered:
            wait.alone_since = None
            return None
        wait.alone_since = wait.alone_since or room.now
        if room.now < wait.alone_since + BOT_OFFER_MS:
            return wait.alone_since + BOT_OFFER_MS
        room.emit(BotOffered())
        return None

    def _start_soon(self, room: Room) -> int | None:
        game, starts = room.state.game, room.state.starts
        choosing = game.choosing_ms if isinstance(game, Preparation) else 0
        if starts is None or starts < self._wait.last_arrival + choosing:
            soonest = max(room.now + GATHERING_MS, self._wait.last_arrival + choosing)
            room.emit(facts.Starting(soonest))
        elif room.now >= starts:
            rounds.count_down(room)
        return room.state.starts

    def apply(self, state: State, fact: Fact) -> None:
        if isinstance(fact, BotOffered | facts.CountdownStarted | facts.RoundStarted):
            self.bot_offered = isinstance(fact, BotOffered)
        elif isinstance(fact, facts.PlayerJoined) and self.is_gathering(state):
            state.held = False

    def show(self, state: State, viewer: PlayerId | None, view: Json) -> None:
        view |= {"quick": self.is_gathering(state), "bot_offered": self.bot_offered}

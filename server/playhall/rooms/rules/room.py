"""A room as its rules see it: the stored state, who is there, and what is waiting to go out."""

from collections.abc import Iterable
from random import Random

from msgspec import Raw

from playhall.games.game import Table
from playhall.games.messages import Event, Fact, Json, PlayerId, Refusal
from playhall.rooms.allowance import Allowance
from playhall.rooms.codec import encode
from playhall.rooms.letters import Post, Say
from playhall.rooms.rules import views
from playhall.rooms.rules.crowd import Crowd
from playhall.rooms.rules.state import State, apply
from playhall.words.library import Library


class Room:
    def __init__(self, state: State, now: int, dice: Random, library: Library) -> None:
        self.state = state
        self.now = now
        """Whoever drives the room sets this before each step."""
        self.dice = dice
        self.library = library

        self.bots = [player for player, seat in state.seats.items() if seat.bot]

        # Passing knowledge, which starts afresh whenever the room wakes.
        self.away = dict.fromkeys(state.humans(), now)
        self.crowd = Crowd()
        self.alone_since: int | None = None
        self.allowances: dict[tuple[PlayerId, str], Allowance] = {}

        # Whoever drives the room takes these: the first two to store, and then the posts to show.
        self.journal: list[Raw] = []
        self.replays: list[tuple[str, bytes]] = []
        self.posts: list[Post] = []

    def record(self, fact: Fact) -> None:
        self.journal.append(Raw(encode(fact)))
        apply(self.state, fact, self.now)
        if isinstance(fact, Event):
            self.posts.append(Say.of(fact, self.state.seq))

    def record_all(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self.record(fact)

    def tell(self, news: Json, only: Iterable[PlayerId] | None = None) -> None:
        self.posts.append(Say(news) if only is None else Say(None, dict.fromkeys(only, news)))

    def set_online(self, player: PlayerId, online: bool) -> None:
        if player not in self.state.seats or online == (player not in self.away):
            return
        if online:
            del self.away[player]
        else:
            self.away[player] = self.now
        self.tell(self.presence(player))

    def presence(self, player: PlayerId) -> Json:
        return {"type": "presence", "player": player, "online": player not in self.away}

    def online_humans(self) -> list[PlayerId]:
        return [player for player in self.state.humans() if player not in self.away]

    def view(self, viewer: PlayerId | None) -> Json:
        return views.whole(self.state, viewer, self.away, self.crowd.size)

    def table(self) -> Table:
        started = self.state.started or self.now
        away = self.away and {player: since - started for player, since in self.away.items()}
        return Table(self.now - started, self.state.names, away, self.dice, self.library)

    def require_host(self, player: PlayerId) -> None:
        if player != self.state.host:
            raise Refusal("not_allowed", "Only the host can do that.")

    def require_other(self, player: PlayerId, other: PlayerId) -> None:
        if other == player or other not in self.state.seats:
            raise Refusal("not_allowed", "Choose another player who is in the room.")

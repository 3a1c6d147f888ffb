"""Following a playlist from round to round, past the games that do not suit the players."""

from collections.abc import Collection
from typing import ClassVar, Self

from msgspec import UNSET
from msgspec.structs import replace

from playhall.game import Event, Fact, Game, Json, PlayerId, Refusal, Settings, tag_of
from playhall.game.settings import impossible
from playhall.game.words import Library
from playhall.game.words.dealer import DEFAULT_LANGUAGE
from playhall.modes.night import playlist
from playhall.modes.night.playlist import PlannedRound
from playhall.modes.party import Party, party_rules
from playhall.modes.plain import Plain
from playhall.room import facts, switching, views
from playhall.room.games import Games
from playhall.room.mode import Mode, Setup
from playhall.room.plan import Plan
from playhall.room.room import Room
from playhall.room.settings import Choices
from playhall.room.state import State
from playhall.room.words import HostList, dealer_of, deck_skipping

_SHOW: Json = {"auto_start": 15, "scoring": "places"}
_RULES: dict[str, Json] = {"hangman": {"vote": True, "tries": 6}, "sprint": {"seconds": 120}}
_COUNTDOWN, _COUNTDOWN_WITH_RULES = 3, 12
_COUNTDOWN_TO_CHOOSE = {"dudes": 30}


class RoundsSkipped(Event, frozen=True, tag="rounds_skipped"):
    skipped: list[int]

    shown = ("skipped",)


class Programme(Plain):
    """A mode whose rounds follow a playlist, if it has one."""

    playlist: list[PlannedRound] = []  # noqa: RUF012
    skipped: list[int] = []  # noqa: RUF012
    """The places in the playlist, from 0, whose games do not or did not suit the players."""
    skipped_before_start: list[int] = []  # noqa: RUF012
    is_show: bool = False
    """A party with a playlist runs by itself, by the night's rules. Another has only its list."""

    facts: ClassVar[tuple[type[Fact], ...]] = (RoundsSkipped,)

    @classmethod
    def following(cls, before: Mode[State, Room], plan: Plan, asked: Collection[str]) -> Self:
        rounds, skipped = (
            (before.playlist, before.skipped) if isinstance(before, Programme) else ([], [])
        )
        rounds = plan.for_modes.get("playlist", rounds)
        is_show = bool(rounds) and tag_of(Party) in asked
        return cls(rounds, skipped if rounds else [], is_show=is_show)

    def defaults(self) -> Json:
        return _SHOW if self.is_show else {}

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        return party_rules(game, has_list=has_list) | _RULES.get(game, {}) if self.is_show else {}

    def accepting(self, state: State, setup: Setup, games: Games, library: Library) -> Self:
        """Every round is tried again, because any change may make one impossible."""
        if self.playlist and setup.settings.rounds != len(self.playlist):
            raise impossible("rounds", f"must be the length of the playlist, {len(self.playlist)}")
        rounds = []
        for place, planned in enumerate(self.playlist):
            if game := games.get(planned.game):
                with playlist.blaming(place + 1):
                    settings = self._settings_of(place, game, setup.choices, setup.words, library)
                planned = replace(planned, fewest=settings.fewest_players, most=game.seats)
            rounds.append(planned)
        if isinstance(state.mode, Programme) and rounds != state.mode.playlist and not state.podium:
            return replace(self, playlist=rounds, skipped=self._skipped_so_far(state))
        return replace(self, playlist=rounds)

    def _settings_of(
        self, place: int, game: type[Game], choices: Choices, own: HostList | None, library: Library
    ) -> Settings:
        planned = self.playlist[place]
        changes = planned.settings or {}
        if self.is_show:
            is_debut = all(earlier.game != planned.game for earlier in self.playlist[:place])
            usual = _COUNTDOWN_WITH_RULES if is_debut else _COUNTDOWN
            changes = {"countdown": _COUNTDOWN_TO_CHOOSE.get(planned.game, usual)} | changes
        words = own if planned.words is UNSET else planned.words
        settings = self.game_settings(game, choices.of(game, changes), words, library, changes)
        if planned.skip is not None:
            deck_skipping(planned.skip, settings, dealer_of(words, library))
        return settings

    def warm_up(self, library: Library) -> None:
        for planned in self.playlist:
            library.load(language := (planned.settings or {}).get("language", DEFAULT_LANGUAGE))
            if planned.words:
                planned.words.warm_up(language)

    def before_change(self, room: Room, after: Mode[State, Room]) -> None:
        skipped = after.skipped if isinstance(after, Programme) else []
        if skipped != self.skipped:
            room.emit(RoundsSkipped(skipped))

    def why_no_round(self, room: Room) -> Refusal | None:
        if not self.playlist:
            return super().why_no_round(room)
        if self._playable(room):
            return None
        message = "No round that is left of the playlist suits this many players."
        return Refusal("not_enough_players", message, reason="playlist")

    def before_round(self, room: Room) -> None:
        """Take up the game and the settings of the next playable round."""
        if not self.playlist:
            return
        state, places, library = room.state, self._playable(room), room.rulebook.library
        coming = range(self._position(state), len(self.playlist))
        skipped = self._skipped_so_far(state) + [place for place in coming if place not in places]
        if skipped != self.skipped:
            room.emit(RoundsSkipped(skipped))
        planned, before = self.playlist[places[0]], (state.game_name, views.game_settings(state))
        game = room.rulebook.games.named(planned.game)
        settings = self._settings_of(places[0], game, state.choices, state.words.own, library)
        switching.change_game(room, game, settings)
        if planned.words is not UNSET:
            room.emit(facts.ListBorrowed(planned.words))
        if planned.skip is not None:
            deck = deck_skipping(planned.skip, settings, room.context().words)
            room.emit(facts.DeckChanged(state.words.deck_name(planned.game), deck))
        if (state.game_name, views.game_settings(state)) != before:
            switching.announce(room, before[0])

    def _position(self, state: State) -> int:
        """The place after that of the round which was played last."""
        if state.podium or not state.played:
            return 0
        places = range(state.played + len(self.skipped))
        return [place for place in places if place not in self.skipped][state.played - 1] + 1

    def _playable(self, room: Room) -> list[int]:
        """The places still to come whose games suit those who are here."""
        players = len(room.state.players)
        return [
            place
            for place, planned in list(enumerate(self.playlist))[self._position(room.state) :]
            if planned.fewest <= players <= planned.most
            if room.rulebook.games.get(planned.game)
        ]

    def _skipped_so_far(self, state: State) -> list[int]:
        return [place for place in self.skipped if place < self._position(state)]

    def apply(self, state: State, fact: Fact) -> None:
        match fact:
            case RoundsSkipped(skipped):
                self.skipped = skipped
            case facts.MatchStarted():
                self.skipped = []
            case facts.StartPrepared():
                self.skipped_before_start = self.skipped
            case facts.StartUndone():
                self.skipped = self.skipped_before_start

    def coming_games(self) -> Collection[str]:
        return {planned.game for planned in self.playlist}

    def rounds_skipped(self) -> int:
        return len(self.skipped)

    def shown_settings(self) -> Json:
        if not self.playlist:
            return {}
        return {
            "playlist": [planned.shown() for planned in self.playlist],
            "playlist_players": [[planned.fewest, planned.most] for planned in self.playlist],
            "playlist_minutes": [playlist.minutes_of(planned.game) for planned in self.playlist],
        }

    def show(self, state: State, viewer: PlayerId | None, view: Json) -> None:
        if self.skipped:
            view["match"]["skipped"] = self.skipped


class Night(Programme, tag="night"):
    setting = "playlist"
    blank_settings: ClassVar[Json] = {"playlist": None}

    @classmethod
    def read(cls, plan: Plan, games: Games, library: Library) -> None:
        if "minutes" in plan.changes:
            if "playlist" in plan.changes:
                raise impossible("minutes", "cannot be given beside playlist")
            rounds = playlist.filled(plan.changes.pop("minutes"), games)
            plan.game, plan.asks[tag_of(Party)] = games.named(rounds[0].game), True
        elif "playlist" in plan.changes:
            rounds = playlist.read(plan.changes.pop("playlist"), games, library)
        else:
            return
        plan.for_modes["playlist"], plan.asks[tag_of(cls)] = rounds, bool(rounds)
        if rounds:
            plan.room.setdefault("rounds", len(rounds))

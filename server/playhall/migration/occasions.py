"""Format 1's flags and settings, as a mode, the host's choices and the room's words."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from playhall.game import Json
from playhall.migration.games import OldGame
from playhall.modes import MODES
from playhall.modes.club.mode import Club
from playhall.modes.lesson.mode import Lesson
from playhall.modes.night.mode import Programme
from playhall.modes.night.playlist import PlannedRound
from playhall.modes.quick import Quick
from playhall.room import words
from playhall.room.mode import AnyMode
from playhall.room.settings import Choices, RoomSettings, without
from playhall.room.state import State
from playhall.room.words import OWN, HostList, Words


def settle(state: State, old: Json, games: Sequence[OldGame], next_game: OldGame | None) -> None:
    """`games` has the present one first. `next_game` is a club's for tomorrow."""
    own = {"host_role": "passes"} | old["settings"]
    if own.get("lesson") and own["host_role"] == "passes":
        own["host_role"] = "stays"  # The default then, which gave the room to a pupil for good.
    present, games = games[0], [next_game or games[0], *games[1:]]
    latest = next((game for game in games if game.has_words), None)
    own_list, tag = (latest.words, latest.words_tag) if latest else (None, None)
    state.words = Words(
        own_list, decks={g.name: g.deck for g in games if g.has_words and not g.words}
    )
    if latest and own_list:
        state.words.decks[OWN] = latest.deck
    if next_game and present.words != own_list:
        state.words.borrow(present.words)

    asked = _asked(old, own, state, present)
    state.mode = mode = _mode(asked, old, own, state, own_list)
    if isinstance(mode, Club) and next_game:
        mode.tomorrow = words.shown(next_game.game.settings, own_list, tag)
    state.settings = msgspec.convert(own, RoomSettings)
    usual = msgspec.structs.asdict(RoomSettings()) | mode.defaults()
    chosen = {game.name: _chosen(game, mode, has_list=bool(own_list)) for game in games}
    room = _unusual(msgspec.structs.asdict(state.settings), usual)
    state.choices = Choices(asked, room, chosen, _shared(games[0], latest, chosen), tag)


def _asked(old: Json, own: Json, state: State, present: OldGame) -> tuple[str, ...]:
    """The page made its parties and nights by settings alone, which tell them from others."""
    playlist = old.get("playlist")
    if playlist:
        is_party = own["auto_start"] is not None and own["scoring"] == "places"
        is_party = is_party and all("countdown" in (entry["shown"] or ()) for entry in playlist)
    else:
        is_solo = present.game.settings.shown().get("rules") == "classic"
        is_party = own["host_role"] == "returns" and not is_solo
    asked = {
        "club": own.get("daily"),
        "lesson": own.get("lesson"),
        "night": playlist,
        "quick": old.get("quick") and not state.round,
        "party": is_party,
    }
    return tuple(name for name, wanted in asked.items() if wanted)


def _mode(
    asked: Sequence[str], old: Json, own: Json, state: State, room_list: HostList | None
) -> AnyMode:
    kind = MODES.among(asked)
    if kind is Club:
        return replace(state.mode, zone=own["daily"])
    if issubclass(kind, Programme):
        playlist = [_planned(entry, room_list) for entry in old.get("playlist", ())]
        mode = kind(playlist, old.get("skipped", []), is_show=bool(playlist) and "party" in asked)
        return replace(mode, secret=_secret_of(state)) if isinstance(mode, Lesson) else mode
    return Quick(old.get("bot_offered", False)) if kind is Quick else kind()


def _secret_of(state: State) -> str:
    """No one player can work it out."""
    return sha256(" ".join(seat.digest for seat in state.seats.values()).encode()).hexdigest()


def _planned(entry: Json, room_list: HostList | None) -> PlannedRound:
    """An entry's `changes` also set back whatever the other rounds change."""
    changes = entry["changes"]
    own: HostList | UnsetType | None = UNSET
    if "words" in changes:
        own = msgspec.convert(
            changes["words"] and {"language": None} | changes["words"], HostList | None
        )
    settings = without(changes, ("words", "words_tag", "skip"))
    return PlannedRound(
        entry["game"],
        settings if settings or entry["shown"] is not None else None,
        UNSET if own == room_list else own,
        changes.get("skip"),
        entry["fewest"],
        entry["most"],
    )


def _chosen(game: OldGame, mode: AnyMode, *, has_list: bool) -> Json:
    settings = game.game.settings.shown()
    usual = type(game.game)().settings.shown() | mode.game_defaults(game.name, has_list=has_list)
    chosen = without(_unusual(settings, usual), ["length"])
    if game.has_words and game.length_chosen and (settings["length"] or game.name == "wordle"):
        chosen["length"] = settings["length"]
    return chosen


def _shared(present: OldGame, latest: OldGame | None, chosen: dict[str, Json]) -> Json:
    """What a switch of game took along."""
    shared = {name: value for name, value in chosen[present.name].items() if name == "countdown"}
    if latest:
        names = ("language", "order", "clues") if latest.words else ("language",)
        shared |= {name: latest.game.settings.shown()[name] for name in names}
    return shared


def _unusual(settings: Json, usual: Json) -> Json:
    return {name: value for name, value in settings.items() if value != usual[name]}

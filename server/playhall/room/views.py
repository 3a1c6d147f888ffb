"""What a viewer may see of a room. A field that is not named here reaches nobody."""

from collections.abc import Container

import msgspec

from playhall.game import Event, Game, Json, Outcome, PlayerId, tag_of
from playhall.room.club import Club
from playhall.room.facts import RoundEnded, Said
from playhall.room.settings import Playlist, PlaylistEntry, RoomSettings
from playhall.room.state import State


def settings(own: RoomSettings, game: Game, playlist: Playlist) -> Json:
    shown = {**msgspec.structs.asdict(own), "playlist": None, **game.shown_settings()}
    if playlist:
        shown["playlist"] = list(map(_entry, playlist))
        shown["playlist_players"] = [[entry.fewest, entry.most] for entry in playlist]
    return shown


def _entry(entry: PlaylistEntry) -> Json:
    return {"game": entry.game} | ({} if entry.shown is None else {"settings": entry.shown})


def board(state: State, viewer: PlayerId | None) -> Json | None:
    if state.phase == "playing":
        return state.game.board(viewer)
    return state.result.board if state.result else None


def clocks(state: State) -> Json:
    return {
        "ends": state.ends,
        "started": state.started,
        "deadline": state.deadline,
        "starts": state.starts,
        "paused_at": state.paused_at,
    }


def whole(
    state: State, viewer: PlayerId | None, away: Container[PlayerId], spectators: int
) -> Json:
    players = [
        {
            "id": player,
            "name": state.names[player],
            "online": player not in away,
            "score": seat.score,
            "bot": seat.bot,
            "muted": seat.muted,
            "out": player in state.out,
            "ready": seat.ready,
            **state.game.about(player, viewer),
        }
        for player, seat in state.seats.items()
    ]
    return {
        "game": tag_of(state.game),
        "settings": settings(state.settings, state.coming_game, state.playlist),
        "phase": state.phase,
        "round": state.round,
        "host": state.host,
        "absent_host": state.absent_host,
        "paused": state.paused_at is not None,
        "players": players,
        "spectators": spectators,
        **clocks(state),
        "board": board(state, viewer),
        "result": _result(state),
        "match": _match(state),
        "former": {player: msgspec.structs.asdict(who) for player, who in state.former.items()},
        "barred": bool(state.barred_devices),
        "quick": state.quick,
        "bot_offered": state.bot_offered,
        "chat": [_line(said, viewer) for said in state.chat],
        **({"club": _club(state, state.club, viewer)} if state.club else {}),
    }


def _club(state: State, club: Club, viewer: PlayerId | None) -> Json:
    view = club.view(state.seats)
    return (
        view | {"solution": solution(state.game.outcome())} if club.has_finished(viewer) else view
    )


def solution(outcome: Outcome) -> Json:
    known = {"answer": outcome.answer, "meaning": outcome.meaning, "credit": outcome.credit}
    return {name: value for name, value in known.items() if value is not None}


def summary(state: State, now: int) -> Json:
    """What someone who has the room's code learns before entering."""
    full = len(state.seats) >= state.capacity
    found: Json = {"game": tag_of(state.game), "locked": state.is_locked, "full": full}
    if club := state.club:
        finished = list(filter(club.has_finished, state.seats)) if now < club.ends else []
        found["club"] = {"title": state.settings.title, "finished": finished, "ends": club.ends}
        # So that a member on a new device can be asked before taking a second seat.
        found["names"] = [] if state.is_locked else list(state.names.values())
    return found


def for_operator(state: State, away: Container[PlayerId], spectators: int) -> Json:
    return {
        "game": tag_of(state.game),
        "phase": state.phase,
        "public": state.settings.public,
        "players": list(state.names.values()),
        "online": sum(player not in away for player in state.humans()),
        "spectators": spectators,
    }


def ranking(state: State) -> list[Json]:
    """The players' scores, the best first."""
    scores = sorted(state.present_scores().items(), key=lambda scored: -scored[1])
    return [{"player": player, "score": score} for player, score in scores]


def _result(state: State) -> Json | None:
    if state.result is None:
        return None
    result = state.result.result()
    return result if state.scores is None else result | {"scores": state.scores}


def _match(state: State) -> Json:
    match: Json = {"played": state.played, "winners": state.champions}
    if state.champions is not None:  # The first release stored no standings in a checkpoint.
        match["standings"] = ranking(state) if state.standings is None else state.standings
    extras = {"skipped": state.skipped, "awards": state.awards}
    return match | {name: value for name, value in extras.items() if value}


def _line(said: Said, viewer: PlayerId | None) -> Json:
    line = {**said.public(), **said.private().get(viewer or "", {})}
    del line["type"]
    return line


def replay(state: State, ending: RoundEnded, length: int) -> Json:
    """The round that is about to end, with nothing hidden any more."""
    assert state.recording is not None
    without_chat = msgspec.structs.replace(ending, whispers=[])
    timed = [
        *zip(state.recording.times, state.recording.events, strict=True),
        (length, without_chat),
    ]
    return {
        "game": tag_of(state.game),
        "settings": state.game.shown_settings(),
        "players": [
            {"id": p.player, "name": p.name, "bot": p.bot} for p in state.recording.players
        ],
        "events": [_replayed(event, at) for at, event in timed],
    }


def _replayed(event: Event, at: int) -> Json:
    """What an event told only its own player joins its fields. Other secrets stay by player."""
    form, private = event.public(), event.private()
    if private.keys() == {form.get("player")}:
        form |= private[form["player"]]
    elif private:
        form["private"] = dict(private)
    return form | {"at": at}

"""What a viewer may see of a room. A field that is not named here reaches nobody."""

from collections.abc import Container

import msgspec

from playhall.games.game import Game
from playhall.games.messages import Event, Json, PlayerId, tag_of
from playhall.room.facts import RoundEnded, Said
from playhall.room.settings import RoomSettings
from playhall.room.state import State


def settings(own: RoomSettings, game: Game) -> Json:
    return {**msgspec.structs.asdict(own), **game.shown_settings()}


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
            **state.game.about(player, viewer),
        }
        for player, seat in state.seats.items()
    ]
    return {
        "game": tag_of(state.game),
        "settings": settings(state.settings, state.game),
        "phase": state.phase,
        "round": state.round,
        "host": state.host,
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
    }


def summary(state: State) -> Json:
    """What someone who has the room's code learns before entering."""
    full = len(state.seats) >= state.capacity
    return {"game": tag_of(state.game), "locked": state.is_locked, "full": full}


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
    """The seated players' scores, the best first."""
    seats = sorted(state.seats.items(), key=lambda seated: -seated[1].score)
    return [{"player": player, "score": seat.score} for player, seat in seats]


def _result(state: State) -> Json | None:
    if state.result is None:
        return None
    result = state.result.result()
    return result if state.scores is None else result | {"scores": state.scores}


def _match(state: State) -> Json:
    match: Json = {"played": state.played, "winners": state.champions}
    if state.champions is not None:  # The first release stored no standings in a checkpoint.
        match["standings"] = ranking(state) if state.standings is None else state.standings
    return match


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

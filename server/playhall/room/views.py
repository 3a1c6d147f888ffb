"""What a viewer may see of a room. A field that is not named here reaches nobody."""

from collections.abc import Container

import msgspec

from playhall.game import Event, Json, PlayerId, Preparation, tag_of
from playhall.room import words
from playhall.room.facts import RoundEnded, Said
from playhall.room.mode import Modes
from playhall.room.state import State


def settings(state: State, modes: Modes) -> Json:
    return {
        **msgspec.structs.asdict(state.settings),
        **modes.shown_settings(state.choices.modes),
        **(game_settings(state) if state.is_installed else {}),
        **state.mode.shown_settings(),
    }


def game_settings(state: State) -> Json:
    tag = None if state.words.borrowing else state.choices.words_tag
    return words.shown(state.game.settings, state.words.present, tag)


def board(state: State, viewer: PlayerId | None) -> Json | None:
    if not state.is_installed:
        return None
    if state.phase == "playing":
        return state.game.board(viewer)
    return state.result.board if state.result else None


def about(state: State, player: PlayerId, viewer: PlayerId | None) -> Json:
    """What the game adds to a player's entry."""
    return state.game.about(player, viewer) if isinstance(state.game, Preparation) else {}


def clocks(state: State) -> Json:
    return {
        "ends": state.ends,
        "started": state.started,
        "deadline": state.deadline,
        "starts": state.starts,
        "paused_at": state.paused_at,
    }


def whole(
    state: State, modes: Modes, viewer: PlayerId | None, away: Container[PlayerId], spectators: int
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
            **about(state, player, viewer),
        }
        for player, seat in state.seats.items()
    ]
    view = {
        "game": state.game_name,
        "installed": state.is_installed,
        "mode": tag_of(state.mode),
        "settings": settings(state, modes),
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
        "chat": [_line(said, viewer) for said in state.chat],
        **modes.blank_view,
    }
    state.mode.show(state, viewer, view)
    return view


def summary(state: State, now: int) -> Json:
    """What someone who has the room's code learns before entering."""
    full = len(state.seats) >= state.capacity
    found = {"game": state.game_name, "locked": state.is_locked, "full": full}
    return found | state.mode.summary(state, now)


def for_operator(state: State, away: Container[PlayerId], spectators: int) -> Json:
    return {
        "game": state.game_name,
        "phase": state.phase,
        "public": state.settings.public,
        "players": list(state.names.values()),
        "online": sum(player not in away for player in state.humans()),
        "spectators": spectators,
    }


def _result(state: State) -> Json | None:
    if state.result is None or not state.is_installed:
        return None
    return state.result.record.result() | {"scores": state.scores}


def _match(state: State) -> Json:
    podium = state.podium.public() if state.podium else {"winners": None}
    return {"played": state.played, **{name: podium[name] for name in podium if name != "type"}}


def _line(said: Said, viewer: PlayerId | None) -> Json:
    line = {**said.public(), **said.private().get(viewer or "", {})}
    del line["type"]
    return line


def replay(state: State, ending: RoundEnded, length: int) -> Json:
    """The round that is about to end, with nothing hidden any more."""
    assert state.replay is not None
    without_chat = msgspec.structs.replace(ending, whispers=[])
    timed = [
        *zip(state.replay.times, state.replay.events, strict=True),
        (length, without_chat),
    ]
    return {
        "game": state.game_name,
        "settings": game_settings(state),
        "players": [{"id": p.player, "name": p.name, "bot": p.bot} for p in state.replay.players],
        "events": [_replayed(event, at) for at, event in timed],
    }


def _replayed(event: Event, at: int) -> Json:
    """What an event told only its own player joins its fields. Other secrets stay by player."""
    form, private = event.public(), event.private()
    if len(private) == 1 and form.get("player") in private:
        form |= private[form["player"]]
    elif private:
        form["private"] = dict(private)
    form["at"] = at
    return form

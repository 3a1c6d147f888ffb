"""What a viewer may see of a room. A field that is not named here reaches nobody."""

from collections.abc import Container, Iterable

import msgspec

from playhall.game import Event, Json, PlayerId, Preparation, tag_of
from playhall.room import words
from playhall.room.facts import PlayerJoined, RoundEnded, Said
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


def about(state: State, who: PlayerId, viewer: PlayerId | None) -> Json:
    """What the game adds to a player's entry."""
    return state.game.about(who, viewer) if isinstance(state.game, Preparation) else {}


def clocks(state: State) -> Json:
    return {
        "ends": state.ends,
        "started": state.started,
        "deadline": state.deadline,
        "starts": state.starts,
        "paused_at": state.paused_at,
    }


def player(state: State, who: PlayerId, viewer: PlayerId | None, away: Container[PlayerId]) -> Json:
    seat = state.seats[who]
    return {
        "id": who,
        "name": state.names[who],
        "online": who not in away,
        "score": seat.score,
        "bot": seat.bot,
        "muted": seat.muted,
        "out": who in state.out,
        "ready": seat.ready,
        **({"team": state.teams.members[who]} if state.teams.names else {}),
        **about(state, who, viewer),
    }


def former(state: State, players: Iterable[PlayerId]) -> Json:
    gone = state.former
    return {who: {"name": gone[who].name, "bot": gone[who].bot} for who in players if who in gone}


def everyone(state: State, viewer: PlayerId | None, away: Container[PlayerId]) -> Json:
    """The parts of the state that grow with the room. A crowd has smaller ones: see `crowd.py`."""
    return {
        "players": [player(state, who, viewer, away) for who in state.seats],
        "former": former(state, state.former),
        "player_count": len(state.seats) - len(state.out),
        "teams": state.teams.shown(state.out),
        "board": board(state, viewer),
        "result": result(state),
        "match": match(state),
        "crowd": None,
        "standing": None,
    }


def whole(
    state: State, modes: Modes, viewer: PlayerId | None, parts: Json, spectators: int
) -> Json:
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
        "spectators": spectators,
        **clocks(state),
        **parts,
        "barred": bool(state.barred_devices),
        "chat": [_line(said, viewer) for said in state.chat],
        **modes.blank_view,
    }
    state.mode.show(state, viewer, view)
    return view


def summary(state: State, now: int) -> Json:
    """What someone who has the room's code learns before entering."""
    found = {"game": state.game_name, "locked": state.is_locked, "full": state.is_full}
    found |= {"teams": state.teams.names} if state.teams.names else {}
    found |= {"friendly_names": True} if state.settings.names == "friendly" else {}
    return found | state.mode.summary(state, now)


def for_operator(state: State, away: Container[PlayerId], spectators: int) -> Json:
    return {
        "game": state.game_name,
        "phase": state.phase,
        "public": state.settings.public,
        "players": list(state.names.values()),
        "online": sum(who not in away for who in state.humans()),
        "spectators": spectators,
    }


def result(state: State) -> Json | None:
    if state.result is None or not state.is_installed:
        return None
    return state.result.record.result() | {"scores": state.scores}


def match(state: State) -> Json:
    podium = state.podium.public() if state.podium else {"winners": None}
    return {"played": state.played, **{name: podium[name] for name in podium if name != "type"}}


def last_result(state: State, modes: Modes) -> Json:
    """What a start that was cancelled has put back."""
    view = whole(state, modes, None, everyone(state, None, ()), 0)
    names = ["board", "result", "match", *(["teams"] if view["teams"] else [])]
    scores = {who: seat.score for who, seat in state.seats.items()}
    return {name: view[name] for name in names} | {"scores": scores}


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
        "players": [_at_the_start(each) for each in state.replay.players],
        **({"teams": state.teams.names} if state.teams.names else {}),
        "events": [_replayed(event, at) for at, event in timed],
    }


def _at_the_start(joined: PlayerJoined) -> Json:
    team = {} if joined.team is None else {"team": joined.team}
    return {"id": joined.player, "name": joined.name, "bot": joined.bot, **team}


def _replayed(event: Event, at: int) -> Json:
    """What an event told only its own player joins its fields. Other secrets stay by player."""
    form, private = event.public(), event.private()
    if len(private) == 1 and form.get("player") in private:
        form |= private[form["player"]]
    elif private:
        form["private"] = dict(private)
    form["at"] = at
    return form

"""The commands and settings that put players in teams."""

from collections.abc import Sequence

from playhall.game import PlayerId, Refusal
from playhall.room import commands, facts, teams
from playhall.room.room import Room
from playhall.room.state import State


def following_settings(state: State) -> Sequence[facts.TeamsChanged]:
    """What makes the teams those of the setting."""
    names = list(state.settings.teams or ())
    if names == state.teams.names:
        return ()
    is_early = not state.played or state.podium is not None
    return [
        _changed(state, teams.renamed(state.teams, names, state.seats, state.out, even=is_early))
    ]


def shuffle(room: Room, player: PlayerId, command: commands.ShuffleTeams) -> None:
    room.require_host(player)
    state = room.state
    require_team(state, 0)
    _require_no_round(state)
    room.require_rate(player, "choice")
    room.emit(_changed(state, teams.shuffled(state.teams, state.out, room.dice)))


def move(room: Room, player: PlayerId, command: commands.MovePlayer) -> None:
    """A player whose team was chosen by nobody may change it once, as by a table's link."""
    state = room.state
    if player != command.player:
        room.require_power_over(player, command.player)
    elif player in state.teams.placed and player != state.host:
        raise Refusal("not_allowed", "You have a team. The host can move you.", reason="placed")
    require_team(state, command.team)
    _require_no_round(state)
    room.require_rate(player, "choice")
    room.emit(facts.PlayerMoved(command.player, command.team))


def require_team(state: State, team: int) -> None:
    if not 0 <= team < len(state.teams.names):
        message = "There is no such team." if state.teams.names else "This room has no teams."
        raise Refusal("bad_message", message, reason="no_such_team")


def _require_no_round(state: State) -> None:
    if state.phase == "playing":
        raise Refusal("wrong_phase", "Teams change between rounds.", reason="teams")


def _changed(state: State, new: teams.Teams) -> facts.TeamsChanged:
    return facts.TeamsChanged(new.shown(state.out), new.members, new.placed)

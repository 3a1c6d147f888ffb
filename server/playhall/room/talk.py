"""Chat, reactions and typing, none of which may carry the answer to someone who lacks it."""

from playhall.game import Insiders, PlayerId, Refusal
from playhall.game.text import sanitise_within
from playhall.room import facts
from playhall.room.commands import Chat, Mute, React, Typing
from playhall.room.room import WHOLE_ROOM, Room
from playhall.room.tick import SPECTATORS

LONGEST_CHAT = 200
MOST_TYPISTS_ON_A_PHONE = 12


def chat(room: Room, player: PlayerId, command: Chat) -> None:
    if (text := sanitise_within(command.text, LONGEST_CHAT)) is None:
        message = f"A message has 1 to {LONGEST_CHAT} characters."
        raise Refusal("bad_message", message, most=LONGEST_CHAT)
    if not room.state.settings.chat:
        raise Refusal("not_allowed", "The host has turned the chat off.", reason="chat_off")
    _require_voice(room, player, "chat")
    if room.state.settings.is_crowd:
        room.require_rate(WHOLE_ROOM, "crowd_chat")
    room.emit(facts.Said(player, room.state.names[player], text, _hearers(room, player)))


def react(room: Room, player: PlayerId, command: React) -> None:
    _require_voice(room, player, "react")
    if room.state.settings.is_crowd:
        room.spectators.react(command.emoji)
        return
    news = {"type": "reaction", "player": player, "emoji": command.emoji, "count": 1}
    room.tick.gather(news, _hearers(room, player), room.now)


def typing(room: Room, player: PlayerId, command: Typing) -> None:
    state = room.state
    if state.phase != "playing" or state.settings.is_crowd:
        return
    is_large = len(state.seats) - len(state.out) > MOST_TYPISTS_ON_A_PHONE
    screens: list[PlayerId] | None = None
    if state.mode.filters:  # It would tell the others whose guess comes next.
        screens = [state.host] if state.host else []
    elif is_large:
        screens = [*state.out, SPECTATORS] if room.spectators.size else [*state.out]
    if (hearers := _hearers(room, player)) is not None:
        screens = hearers if screens is None else [who for who in screens if who in hearers]
    if screens != [] and room.allows(player, "typing"):
        news = {"type": "typing", "player": player, "length": command.length}
        room.tick.gather(news, screens, room.now, slow=is_large)


def mute(room: Room, player: PlayerId, command: Mute) -> None:
    room.require_power_over(player, command.player)
    if command.muted or command.player != player:  # A muted heir to the room may unmute itself.
        room.require_other(player, command.player)
    room.emit(facts.Muted(command.player, command.muted))


def _hearers(room: Room, player: PlayerId) -> list[PlayerId] | None:
    """The only ones who may hear this player, or `None` if everyone may."""
    game = room.state.game
    if room.state.phase != "playing" or not isinstance(game, Insiders):
        return None
    return None if (hearers := game.hearers(player)) is None else list(hearers)


def _require_voice(room: Room, player: PlayerId, kind: str) -> None:
    if room.state.seats[player].muted:
        raise Refusal("not_allowed", "The host has muted you.", reason="muted")
    room.require_rate(player, kind)

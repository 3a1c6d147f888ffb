"""Chat, reactions and typing, none of which may carry the answer to someone who lacks it."""

from playhall.game import Insiders, PlayerId, Refusal
from playhall.game.text import sanitise_within
from playhall.room import facts
from playhall.room.commands import Chat, Mute, React, Typing
from playhall.room.room import Room

LONGEST_CHAT = 200


def chat(room: Room, player: PlayerId, command: Chat) -> None:
    if (text := sanitise_within(command.text, LONGEST_CHAT)) is None:
        message = f"A message has 1 to {LONGEST_CHAT} characters."
        raise Refusal("bad_message", message, most=LONGEST_CHAT)
    if not room.state.settings.chat:
        raise Refusal("not_allowed", "The host has turned the chat off.", reason="chat_off")
    _require_voice(room, player, "chat")
    room.emit(facts.Said(player, room.state.names[player], text, _hearers(room, player)))


def react(room: Room, player: PlayerId, command: React) -> None:
    _require_voice(room, player, "react")
    news = {"type": "reaction", "player": player, "emoji": command.emoji, "count": 1}
    room.tick.gather(news, _hearers(room, player), room.now)


def typing(room: Room, player: PlayerId, command: Typing) -> None:
    if room.state.phase == "playing" and room.allows(player, "typing"):
        news = {"type": "typing", "player": player, "length": command.length}
        hearers, host = _hearers(room, player), room.state.host
        if room.state.mode.filters:  # It would tell whose guess comes next.
            hearers = [host] if host and (hearers is None or host in hearers) else []
        room.tick.gather(news, hearers, room.now)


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

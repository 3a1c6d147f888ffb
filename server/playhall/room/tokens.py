"""Further tokens for a seat: for a second device, or for a player who has lost the first."""

from playhall.game import PlayerId, Refusal
from playhall.room import facts
from playhall.room.commands import AddToken, KeepOnlyToken
from playhall.room.room import Room

MOST_TOKENS = 8


def add_token(room: Room, player: PlayerId, command: AddToken) -> None:
    owner = command.player or player
    if owner != player:
        room.require_power_over(player, owner)
    seat = room.state.seats[owner]
    if seat.bot:
        raise Refusal("not_allowed", "A bot's seat has no token.")
    is_full = len(seat.digests) >= MOST_TOKENS
    # Over the years a player may lose every token, and so cannot cancel any.
    if is_full and not (room.state.mode.is_lasting and owner != player):
        message = f"A seat has at most {MOST_TOKENS} tokens. Its player can cancel the others."
        raise Refusal("not_allowed", message, reason="too_many_tokens", most=MOST_TOKENS)
    room.require_rate(player, "choice")
    if is_full:
        room.emit(facts.TokensCancelled(owner, seat.digests[-1]))
    room.emit(facts.TokenAdded(owner, player, command.digest))


def keep_only_token(room: Room, player: PlayerId, command: KeepOnlyToken) -> None:
    digests = room.state.seats[player].digests
    if command.digest not in digests:  # Another of the seat's devices has just done the same.
        raise Refusal("bad_token", "That seat is no longer yours. Join again.")
    if len(digests) > 1:
        room.emit(facts.TokensCancelled(player, command.digest))

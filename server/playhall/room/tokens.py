"""Further tokens for a seat: for a second device, or for a player who has lost the first.

The host helps with a lost seat by a link, which the host could open too. So the link opens once,
and only while the seat holds no secret from the host. The token that it gives is a `helped` one,
which is cancelled as soon as a move shows that the seat was not lost.
"""

from playhall.game import Insiders, PlayerId, Refusal
from playhall.room import facts
from playhall.room.commands import AddToken, KeepOnlyToken, ShowAnswer
from playhall.room.room import Room

MOST_TOKENS = 8


def add_token(room: Room, player: PlayerId, command: AddToken) -> None:
    owner = command.player or player
    if owner != player:
        room.require_power_over(player, owner)
    seat = room.state.seats[owner]
    if seat.bot:
        raise Refusal("not_allowed", "A bot's seat has no token.")
    if owner == player and len(seat.digests) >= MOST_TOKENS:
        message = f"A seat has at most {MOST_TOKENS} tokens. Its player can cancel the others."
        raise Refusal("not_allowed", message, reason="too_many_tokens", most=MOST_TOKENS)
    room.require_rate(player, "choice")
    room.emit(facts.TokenAdded(owner, player, command.digest, command.helped))


def keep_only_token(room: Room, player: PlayerId, command: KeepOnlyToken) -> None:
    seat = room.state.seats[player]
    if command.digest not in seat.digests:  # Another of the seat's devices has just done the same.
        raise Refusal("bad_token", "That seat is no longer yours. Join again.")
    if len(seat.digests) > 1 or seat.link:
        room.emit(facts.TokensCancelled(player, (command.digest,)))


def cancel_helped(room: Room, player: PlayerId) -> None:
    if (seat := room.state.seats[player]).helped:
        room.emit(facts.TokensCancelled(player, seat.own_digests))


def open_link(room: Room, player: PlayerId, successor: str) -> None:
    state, link = room.state, room.state.seats[player].link
    assert link is not None
    if state.phase == "playing" and state.is_installed and _has_secret(room, player, link.by):
        if not _may_see_the_answer(room, link.by):
            message = "This link opens when the round is over, because the seat has moves to hide."
            raise Refusal("wrong_phase", message, reason="secret")
        room.emit(facts.AnswerShown(link.by))
    cancel_helped(room, player)
    room.emit(facts.SeatRecovered(player, successor))


def _has_secret(room: Room, player: PlayerId, host: PlayerId) -> bool:
    game = room.state.game
    insiders = game.insiders() if isinstance(game, Insiders) else ()
    if player in insiders and host not in insiders:
        return True
    return not _is_within(game.board(player), game.board(host))


def _is_within(part: object, whole: object) -> bool:
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(_is_within(value, whole.get(name)) for name, value in part.items())
    if isinstance(part, list) and isinstance(whole, list) and len(part) == len(whole):
        return all(map(_is_within, part, whole))
    return part is None or part == whole


def _may_see_the_answer(room: Room, host: PlayerId) -> bool:
    state = room.state
    try:
        state.mode.require_allowed(state, host, ShowAnswer())
    except Refusal:
        return False
    return host == state.host and host in state.out and state.game.outcome().answer is not None

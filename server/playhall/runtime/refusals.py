"""What players are told when their room cannot be stored or found."""

from playhall.game import Refusal


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code.")


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot save moves right now. Try again in a moment.")


def damaged() -> Refusal:
    return Refusal("unavailable", "This room cannot be opened. The server's log says why.")

"""A room of Sprint, whose players are p1 and onwards."""

from tests.room.driver import RoomDriver

ANIMALS = ["cat", "dog", "hen", "owl", "pig", "ram"]


def sprint(words=ANIMALS, players=1, **settings):
    settings = {"words": words, "order": "listed", "countdown": 0} | settings
    room = RoomDriver("sprint", *["Ann", "Bo", "Cai", "Dee", "Eve"][:players], **settings)
    room.do("p1", "start")
    return room


def board(room, viewer="p1"):
    return room.view(viewer)["board"]


def present(room, player="p1"):
    """The word that a player is at, which only the server knows."""
    course = room.state.game.course
    return course.words[course.runs[player].at].word


def solve(room, player="p1", count=1):
    solved = []
    for _ in range(count):
        solved.append(present(room, player))
        room.do(player, "guess", word=solved[-1])
    return solved

from playhall.game import BotView
from playhall.games.sprint.game import Sprint
from playhall.room import views
from tests.games.sprint.running import board, sprint
from tests.room.driver import LIBRARY
from tests.support.work import finish


def move(room, level="normal"):
    view = BotView(
        "p1", level, views.game_settings(room.state), board(room), room.room.dice, LIBRARY
    )
    room.do("p1", "guess", word=finish(Sprint.think(view)).word)


def solved_with(guesses, level="normal", passes=lambda rows: False):
    room = sprint(None, order="shuffled")
    for _ in range(guesses):
        move(room, level)
        if (rows := board(room)["rows"]) and passes(rows):
            room.do("p1", "skip")
    return board(room)["solved"]["p1"]


def test_an_easy_bot_needs_more_guesses():
    assert solved_with(200) > solved_with(200, "easy") > 20


def test_passing_after_a_poor_guess_does_no_better_than_playing_on():
    def is_poor(rows):
        return "green" not in rows[-1]["colours"]

    assert solved_with(200) > solved_with(200, passes=is_poor)


def test_a_bot_spells_out_phrases_that_no_dictionary_has():
    room = sprint(["der Hund", "die Tür", "E-Mail"], language="de")
    while room.state.phase == "playing":
        move(room)
    assert board(room)["solved"]["p1"] >= 2

"""A match whose rounds follow a playlist, by themselves."""

import pytest

from playhall.game import Refusal
from tests.room.driver import RoomDriver

WORDLE = {"game": "wordle", "settings": {"words": ["crane"], "countdown": 0}}
HANGMAN = {"game": "hangman", "settings": {"words": ["noon"]}}
DUDES = {"game": "dudes", "settings": {"pace": 0, "countdown": 20}}


def night(*playlist, players=2, **settings):
    names = [f"Guest {number}" for number in range(players)]
    return RoomDriver("wordle", *names, playlist=list(playlist), **{"countdown": 0, **settings})


def shown(room, *fields):
    view = room.view()
    return tuple(view[field] for field in fields)


def play_through(room):
    """The game and the settings of each round."""
    rounds = []
    while not room.view()["match"].get("standings"):
        room.do("p1", "start")
        rounds.append((room.view()["game"], room.view()["settings"]))
        room.wait(20_000)
        if room.state.phase == "playing":
            room.do("p1", "end_round")
    return rounds


def test_each_round_plays_its_game_and_a_rematch_begins_from_the_top():
    room = night(WORDLE, HANGMAN, DUDES)
    assert [game for game, _ in play_through(room)] == ["wordle", "hangman", "dudes"]
    assert [ended.get("answer") for ended in room.heard(kind="round_ended")] == [
        *("CRANE", "NOON", None)
    ]
    room.do("p1", "start")
    assert shown(room, "game", "match") == ("wordle", {"played": 0, "winners": None})


def test_a_rounds_settings_lie_over_the_rooms_and_do_not_outlast_it():
    odd = {"game": "wordle", "settings": {"rules": "classic", "hard": True, "words": ["ox"]}}
    room = night(odd, {"game": "hangman"}, {"game": "wordle"}, words=["crane", "slate"], seconds=77)
    first, second, third = (settings for _, settings in play_through(room))
    assert (first["hard"], first["seconds"], first["word_count"]) == (True, None, 1)
    assert (third["hard"], third["seconds"], third["rules"]) == (False, 77, "standard")
    assert second["word_count"] == 2
    answers = [ended["answer"] for ended in room.heard(kind="round_ended")]
    assert (answers[0], sorted(answers[1:])) == ("OX", ["CRANE", "SLATE"])


def test_the_playlist_is_shown_without_its_words():
    settings = night(WORDLE, {"game": "dudes"}).view()["settings"]
    assert settings["playlist"] == [
        {"game": "wordle", "settings": {"countdown": 0}},
        {"game": "dudes"},
    ]
    assert (settings["rounds"], settings["playlist_players"]) == (2, [[1, 1000], [2, 1000]])


@pytest.mark.parametrize(
    ("second", "fault"),
    [
        ({"game": "chess"}, "The games are"),
        ({"game": "wordle", "settings": {"length": 24}}, "length leaves no word"),
        ({"game": "wordle", "settings": {"words": ["ice cream"]}}, "words leaves no word"),
        ({"game": "hangman", "settings": {"hard": True}}, "no setting"),
        ({"game": "dudes", "settings": {"rounds": 2}}, "no setting"),
        ({"game": "hangman", "settings": {"words": 7}}, "words must be"),
    ],
)
def test_an_impossible_round_is_refused_by_name(second, fault):
    room = night(WORDLE)
    refusal = room.refusal("p1", "configure", settings={"playlist": [WORDLE, second]})
    assert (refusal.code, refusal.details) == ("bad_settings", {"setting": "playlist", "round": 2})
    assert fault in refusal.message


@pytest.mark.parametrize(
    "playlist",
    [
        *([], "wordle", ["wordle"], [{}], [{"game": "wordle", "hard": True}], [WORDLE] * 101),
        [{"game": "wordle", "settings": {"words": "crane\n" * 20_000}}],
    ],
    ids=lambda playlist: str(playlist)[:20],
)
def test_what_is_no_playlist_is_refused(playlist):
    with pytest.raises(Refusal) as refused:
        RoomDriver("wordle", playlist=playlist)
    assert refused.value.details == {"setting": "playlist"}


def test_a_change_that_would_spoil_a_later_round_is_refused():
    room = RoomDriver("hangman", "Aino", playlist=[{"game": "hangman"}, {"game": "wordle"}])
    refusal = room.refusal("p1", "configure", settings={"words": ["ice cream"]})
    assert refusal.details == {"setting": "playlist", "round": 2}
    assert room.refusal("p1", "configure", settings={"rounds": 5}).details == {"setting": "rounds"}


def test_a_game_that_does_not_suit_the_players_is_skipped():
    room = night(DUDES, WORDLE, DUDES, HANGMAN, DUDES, players=1, scoring="places")
    assert [game for game, _ in play_through(room)] == ["wordle", "hangman"]
    assert room.view()["match"]["skipped"] == [0, 2, 4]


def test_a_game_is_played_after_all_if_someone_comes_in_time():
    room = night(WORDLE, DUDES, HANGMAN, players=1)
    room.do("p1", "start")
    assert room.view()["match"]["skipped"] == [1]
    room.join("Bo")
    room.do("p1", "end_round")
    assert [game for game, _ in play_through(room)] == ["dudes", "hangman"]


def test_with_no_round_that_suits_the_room_waits_for_players():
    room = night(WORDLE, DUDES, auto_start=5)
    room.do("p1", "start")
    room.do("p1", "end_round")
    room.do("p2", "leave")
    assert room.refusal("p1", "start").details == {"reason": "playlist"}
    assert shown(room, "starts", "phase") == (None, "finished")
    room.do("p1", "add_bot")
    room.wait(5_000)
    assert shown(room, "game", "phase") == ("dudes", "countdown")


def test_a_playlist_can_be_edited_in_mid_match_without_losing_scores():
    room = night(WORDLE, HANGMAN, HANGMAN)
    room.do("p1", "start")
    room.do("p1", "guess", word="crane")
    room.do("p1", "end_round")
    room.do("p1", "configure", settings={"playlist": [WORDLE, DUDES]})
    assert [game for game, _ in play_through(room)] == ["dudes"]
    assert room.view()["players"][0]["score"] >= 16


def test_cutting_a_playlist_to_what_has_been_played_ends_the_match():
    room = night(WORDLE, HANGMAN)
    room.do("p1", "start")
    room.do("p1", "end_round")
    room.do("p1", "configure", settings={"playlist": [WORDLE]})
    assert room.view()["match"]["winners"] == []


def test_a_chosen_dude_waits_through_the_other_games():
    room = night(DUDES, WORDLE, DUDES)
    room.do("p1", "start")
    room.do("p2", "dude", class_="wizard")
    room.wait(20_000)
    room.restart()
    play_through(room)
    assert room.view()["board"]["entrants"]["p2"]["class"] == "wizard"


def test_a_dude_chosen_during_an_earlier_game_enters_though_its_owner_is_away():
    room = night(WORDLE, DUDES)
    room.do("p1", "start")
    room.do("p2", "dude", class_="druid", name="Fern")
    room.restart()
    room.do("p1", "end_round")
    room.do("p1", "start")
    room.wait(20_000)
    assert room.view()["board"]["entrants"]["p2"] == {"class": "druid", "name": "Fern"}

from collections import Counter

from playhall.games.hangman.turns import VOTING_TIME
from tests.room.driver import RoomDriver


def voting(players=3, **settings):
    room = RoomDriver("hangman", *["Pupil"] * players, vote=True, **{"words": ["crane"]} | settings)
    room.do("p1", "start")
    return room


def vote(room, *choices):
    for number, choice in enumerate(choices, 1):
        if choice:
            move = {"letter": choice} if len(choice) == 1 else {"word": choice}
            room.do(f"p{number}", "letter" if len(choice) == 1 else "solve", **move)


def played(room):
    return [move.get("letter") or move["word"] for move in room.view()["board"]["moves"]]


def test_the_favourite_is_played_once_all_have_voted():
    room = voting()
    vote(room, "x", "ä", None)
    assert played(room) == []
    assert [sorted(event) for event in room.heard(kind="voted")] == [
        ["player", "seq", "turn", "type"]
    ] * 2
    assert (room.view()["board"]["vote"], room.view("p1")["board"]["vote"]) == (
        None,
        {"letter": "X"},
    )
    room.restart()
    vote(room, None, None, "a")
    (revealed,) = room.heard(kind="revealed")
    assert revealed["votes"] == {"letters": {"A": 2, "X": 1}, "words": 0}
    assert room.view()["board"]["tries"] == 5


def test_a_turn_ends_on_time_and_waits_for_nobody_who_is_away():
    room = voting()
    vote(room, "c")
    room.wait(VOTING_TIME)
    room.online("p3", False)
    vote(room, "r", "r")
    room.wait(5_000)
    assert played(room) == ["C", "R"]


def test_a_turn_without_votes_costs_nothing_and_waits():
    room = voting()
    room.wait(VOTING_TIME)
    assert (played(room), room.due) == ([], None)
    vote(room, "c")
    room.wait(VOTING_TIME - 1)
    assert played(room) == []
    room.wait(1)
    assert played(room) == ["C"]


def test_a_player_has_one_vote_a_turn_and_none_for_what_is_tried():
    room = voting(2)
    vote(room, "x")
    assert room.refusal("p1", "letter", letter="y").details == {"reason": "voted"}
    vote(room, None, "x")
    assert room.refusal("p1", "letter", letter="x").code == "already_tried"
    assert room.refusal("p1", "letter", letter="y", turn=1).code == "stale"


def test_a_tie_is_drawn_by_lot():
    def drawn(seed):
        room = voting(2, seed=seed)
        vote(room, "c", "x")
        return played(room)[0]

    assert min(Counter(map(drawn, range(40))).values()) > 10
    assert set(map(drawn, range(40))) == {"C", "X"}


def test_a_right_word_that_loses_the_vote_is_told_to_nobody_not_even_as_right():
    room = voting(words=["jäätis"])
    vote(room, "jaatis", "x", "x")
    assert "TIS" not in str([room.heard("p2"), room.view("p2"), room.heard()])
    assert "JÄÄTIS" not in str([room.heard("p1"), room.view("p1")])


def test_points_are_for_ones_own_right_votes_and_are_told_at_the_end():
    room = voting(4)
    vote(room, "c", "x", "x", "r")
    vote(room, "c", "y", "y", "n")
    assert [player["score"] for player in room.view()["players"]] == [0] * 4
    vote(room, "crane", "z", "crane", "q")
    assert room.view()["result"]["points"] == {"p1": 4, "p2": 0, "p3": 3, "p4": 2}


def test_fifty_players_lose_one_try_in_a_turn():
    room = voting(50)
    vote(room, *("bdfghijklm" * 5))
    assert room.view()["board"]["tries"] == 4


def test_sitting_out_and_coming_back_earns_no_second_votes_points():
    room = voting(rounds=1)
    answer = room.state.game.gallows.word
    for letter in answer[:3]:
        room.do("p2", "letter", letter=letter)
        room.do("p2", "sit_out")
        room.do("p2", "sit_out", out=False)
        room.restart()
    room.do("p2", "letter", letter=answer[2])
    room.wait(VOTING_TIME)
    assert room.view()["board"]["moves"][0]["letter"] == answer[2]
    room.do("p2", "letter", letter=answer[1])
    room.do("p1", "end_round")
    line = room.report()[0]["players"]["p2"]
    assert (line["points"], line["guesses"], line["right"]) == (2, 2, 2)
    assert [(each["award"], each["value"]) for each in room.view()["match"]["awards"]] == [
        ("right_letters", 2)
    ]


def test_a_vote_leaves_with_its_voter():
    room = voting()
    for player in ("p1", "p2"):
        room.do(player, "letter", letter="c")
    for _ in range(8):
        flit = room.join("Flit")
        room.do(flit, "letter", letter="z")
        room.do(flit, "leave")
    room.wait(VOTING_TIME)
    (move,) = room.view()["board"]["moves"]
    assert (move["letter"], move["hit"]) == ("C", True)

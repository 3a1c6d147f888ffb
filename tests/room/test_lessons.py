"""Words with meanings, and Hangman for a crowd."""

from collections import Counter

import pytest

from playhall.game.words.clues import masked_clue
from playhall.games.hangman.turns import VOTING_TIME
from playhall.words.languages import rules_of
from playhall.words.reader import read_words
from tests.room.driver import RoomDriver

CRANE = [{"word": "crane", "clue": "A tall bird"}]


@pytest.mark.parametrize(
    "source",
    [
        "cat,a pet\ndog,barks",
        "cat\ta pet\t3\ndog\tbarks\t4",
        "cat - a pet\ndog – barks",
        "1. cat - a pet\n2. dog - barks",
        "level;meaning;word\n1;a pet;cat\n2;barks;dog",
        '[{"word": "cat", "clue": "a pet"}, {"word": "dog", "definition": "barks"}]',
        '[["cat", "a pet"], ["dog", "barks"]]',
        ["cat - a pet", {"word": "dog", "clue": "barks"}],
    ],
)
def test_a_meaning_is_read_beside_its_word(source):
    reading = read_words(source)
    assert (reading.words, reading.clues) == (("CAT", "DOG"), {"CAT": "a pet", "DOG": "barks"})


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        (
            "cat - a pet: it purrs (loudly)\ndog - barks, bites",
            {"CAT": "a pet: it purrs (loudly)", "DOG": "barks, bites"},
        ),
        (
            "cat - a pet, often furry\ndog - barks, bites",
            {"CAT": "a pet, often furry", "DOG": "barks, bites"},
        ),
        ("cat - a pet", {"CAT": "a pet"}),
        ("ant\ncat - a pet\ndog\neel", {"CAT": "a pet"}),
        ("cat,120\ndog,80", {}),
        ("cat, dog, eel", {}),
    ],
)
def test_a_meaning_is_whole_and_a_count_is_none(text, clues):
    assert read_words(text).clues == clues


@pytest.mark.parametrize(
    ("meaning", "answer", "shown"),
    [
        ("A Cat; cats purr.", "CAT", "A ___; ___ purr."),
        ("education", "CAT", "___"),
        ("Jaatis on külm", "JÄÄTIS", "___ on külm"),
        ("Ice-cream, or icecream", "ICE CREAM", "___, or ___"),
        ("<b>A pet</b>", "CAT", "<b>A pet</b>"),
        ("le cœur pompe le sang", "COEUR", "le ___ pompe le sang"),
        ("Le Cœur, les coeurs", "CŒUR", "Le ___, les ___"),
        ("die Straße, die STRASSE", "STRASSE", "die ___, die ___"),
    ],
)
def test_a_clue_does_not_hold_its_answer(meaning, answer, shown):
    assert masked_clue(meaning, answer, rules_of("fr")) == shown


def playing(game, *names, **settings):
    room = RoomDriver(game, *names, **{"words": CRANE, "countdown": 0} | settings)
    room.do("p1", "start")
    return room


def knows(room, viewer):
    return "tall bird" in str([room.heard(viewer), room.view(viewer)])


@pytest.mark.parametrize("game", ["wordle", "hangman"])
@pytest.mark.parametrize("clues", ["off", "start", "late"])
def test_a_clue_is_a_secret_until_its_time_and_the_meaning_comes_at_the_end(game, clues):
    room = playing(game, "Aino", clues=clues)
    assert knows(room, "p1") == knows(room, None) == (clues == "start")
    room.do("p1", "end_round")
    assert room.heard(kind="round_ended")[0]["meaning"] == "A tall bird"


def test_a_late_clue_is_for_whoever_has_guessed_three_times():
    room = playing("wordle", "Aino", "Bo", clues="late", dictionary=False)
    for word in ("aaaaa", "bbbbb", "ccccc"):
        assert not knows(room, "p1")
        room.do("p1", "guess", word=word)
    room.restart()
    assert room.view("p1")["board"]["clue"] == "A tall bird"
    assert not knows(room, "p2")
    assert not knows(room, None)


def test_a_late_clue_comes_to_all_after_two_misses():
    room = playing("hangman", "Aino", clues="late")
    for letter in "xcy":
        assert not knows(room, None)
        room.do("p1", "letter", letter=letter)
    assert room.heard(kind="missed")[-1]["clue"] == room.view()["board"]["clue"] == "A tall bird"


def test_meanings_come_along_in_a_switch_and_a_setters_word_has_none():
    room = playing("wordle", "Aino", "Bo", clues="start")
    room.do("p1", "end_round")
    room.do("p1", "configure", game="hangman")
    room.restart()
    room.do("p1", "start")
    assert room.view()["board"]["clue"] == "A tall bird"
    room.do("p1", "end_round")
    room.do("p1", "configure", settings={"setter": True})
    room.do("p1", "start")
    room.do("p1", "set_word", word="sauna")
    assert "clue" not in room.view()["board"]


@pytest.mark.parametrize("tries", [1, 12])
def test_the_tries_can_be_set(tries):
    room = playing("hangman", "Aino", tries=tries)
    for letter in "bdfghijklmop"[:tries]:
        assert room.state.phase == "playing"
        room.do("p1", "letter", letter=letter)
    assert room.state.phase == "finished"


def voting(players=3, **settings):
    return playing("hangman", *["Pupil"] * players, vote=True, **settings)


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


def test_a_vote_leaves_with_its_voter():
    room = playing("hangman", "Aino", "Bo", "Cai", vote=True)
    for player in ("p1", "p2"):
        room.do(player, "letter", letter="c")
    for _ in range(8):
        flit = room.join("Flit")
        room.do(flit, "letter", letter="z")
        room.do(flit, "leave")
    room.wait(VOTING_TIME)
    (move,) = room.view()["board"]["moves"]
    assert (move["letter"], move["hit"]) == ("C", True)


@pytest.mark.parametrize("game", ["wordle", "hangman"])
@pytest.mark.parametrize("word", ["cœur", "coeur"])
def test_a_clue_is_masked_by_the_rules_that_deal_the_word(game, word):
    words = [{"word": word, "clue": "le cœur pompe le sang"}]
    room = playing(game, "Aino", words=words, language="fr", clues="start")
    assert room.view()["board"]["clue"] == "le ___ pompe le sang"

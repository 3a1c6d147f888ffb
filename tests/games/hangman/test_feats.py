import pytest

from playhall.games.hangman.game import Hangman
from tests.room.driver import RoomDriver


def feats(word, moves, **settings):
    room = RoomDriver("hangman", "Ann", "Bob", words=[word], **settings)
    room.do("p1", "start")
    for player, kind, text in moves:
        room.do(player, kind, **{"word" if kind == "solve" else "letter": text})
    (replay,) = room.replays.values()
    return sorted((feat.player, feat.award) for feat in Hangman.feats(replay["events"]))


def test_each_move_counts_for_its_player_whatever_its_accents():
    moves = [("p1", "letter", "a"), ("p1", "letter", "x"), ("p2", "solve", "jaatis")]
    assert feats("jäätis", moves) == [
        ("p1", "right_letters"),
        ("p1", "wild_guesses"),
        ("p2", "whole_words"),
    ]


@pytest.mark.parametrize(("vote", "more"), [(False, []), (True, [("p2", "solve", "पान")])])
def test_a_word_that_was_a_miss_is_no_whole_word(vote, more):
    """It lacks only a vowel sign, which a letter may lack but a word may not."""
    moves = [("p1", "solve", "पान"), *more]
    assert {award for _, award in feats("पानी", moves, vote=vote, tries=1)} == {"wild_guesses"}

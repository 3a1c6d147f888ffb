from bench.overtaking import play
from playhall.room.results import PLACE_POINTS
from tests.room.driver import LIBRARY


def test_bots_play_a_seeded_evening_of_all_three_games_to_its_end():
    finish = play(12, 1, LIBRARY)
    assert finish == play(12, 1, LIBRARY)
    assert 0 <= finish.lead <= 3 * PLACE_POINTS[0]

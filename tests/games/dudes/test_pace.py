import pytest

from playhall.games.messages import Refusal
from tests.games.dudes.evening import Evening


def test_the_settings_are_a_pace_and_a_countdown():
    assert Evening().game.shown_settings() == {"countdown": 0, "pace": 1200}
    assert Evening(countdown=3).game.countdown == 3


@pytest.mark.parametrize("pace", [-1, 10_001, "fast", None])
def test_an_impossible_pace_is_refused(pace):
    with pytest.raises(Refusal, match="pace must be 0 to 10,000"):
        Evening(pace=pace)


def test_turns_come_one_at_a_time_after_a_short_beat():
    evening = Evening(pace=1000)
    assert evening.deal() == []
    for turn, now in enumerate([1500, 2500, 3500], 1):
        evening.step()
        assert (evening.board["turn"], evening.now) == (turn, now)


def test_nothing_happens_before_it_is_due():
    evening = Evening(pace=1000)
    evening.deal()
    evening.now = 1499
    assert not evening.game.advance(evening.table)


def test_a_late_turn_does_not_hurry_the_next():
    evening = Evening(pace=1000)
    evening.deal()
    evening.now = 60_000
    evening.step()
    assert evening.game.due(evening.table) == 61_000


def test_a_longer_pause_follows_a_tournaments_duel():
    evening = Evening(3, pace=1000)
    evening.deal()
    evening.finish_duel()
    ended = evening.now
    assert [event["type"] for event in evening.step()] == ["duel_started"]
    assert evening.now == ended + 3000


def test_at_pace_zero_a_tournament_takes_no_time():
    evening = Evening(4, pace=0)
    evening.play_round()
    assert (evening.now, evening.game.due(evening.table)) == (0, None)

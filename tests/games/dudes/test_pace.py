import pytest

from playhall.game import Refusal
from tests.games.dudes.driver import DudesDriver


def test_the_settings_are_a_pace_a_refit_and_a_countdown():
    assert DudesDriver().game.settings.shown() == {"countdown": 0, "pace": 2000, "refit": 0}
    assert DudesDriver(countdown=3).game.settings.countdown == 3


@pytest.mark.parametrize("pace", [-1, 10_001, "fast", None])
def test_an_impossible_pace_is_refused(pace):
    with pytest.raises(Refusal, match="pace must be 0 to 10,000"):
        DudesDriver(pace=pace)


def test_turns_come_one_at_a_time_after_a_short_beat():
    driver = DudesDriver(pace=1000)
    assert driver.deal() == []
    for turn, now in enumerate([1500, 2500, 3500], 1):
        driver.step()
        assert (driver.board["turn"], driver.now) == (turn, now)


def test_nothing_happens_before_it_is_due():
    driver = DudesDriver(pace=1000)
    driver.deal()
    driver.now = 1499
    assert not driver.game.advance(driver.context)


def test_a_late_turn_does_not_hurry_the_next():
    driver = DudesDriver(pace=1000)
    driver.deal()
    driver.now = 60_000
    driver.step()
    assert driver.game.due(driver.context) == 61_000


def test_a_longer_pause_follows_a_tournaments_duel():
    driver = DudesDriver(3, pace=1000)
    driver.deal()
    driver.finish_duel()
    ended = driver.now
    assert [event["type"] for event in driver.step()] == ["duel_started"]
    assert driver.now == ended + 3000


def test_at_pace_zero_a_tournament_takes_no_time():
    driver = DudesDriver(4, pace=0)
    driver.play_round()
    assert (driver.now, driver.game.due(driver.context)) == (0, None)

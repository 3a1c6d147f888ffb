import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from playhall.games.sprint.game import Sprint
from playhall.games.sprint.messages import MovedOn
from playhall.games.wordle.messages import Guessed
from playhall.modes.club.messages import Scored
from playhall.modes.lesson import progress
from playhall.room.facts import PlayerJoined
from tests.room.class_evening import play_class
from tests.room.club_evening import play_club
from tests.room.evening import HAPPENINGS, SETTINGS, Evening, play


@pytest.mark.parametrize("game", SETTINGS)
def test_a_short_random_evening_leaks_nothing_and_its_events_add_up_to_the_state(game):
    for seed in range(12, 15):  # The longer test has the seeds before these.
        play(game, seed, 90)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("wordle", {"guessed", "player_finished", "match_ended"}),
        ("hangman", {"revealed", "missed", "word_set", "turn_changed"}),
        ("dudes", {"dude_chosen", "attack", "duel_started", "duel_ended", "predicted", "poll"}),
        ("sprint", {"guessed", "moved_on", "match_ended"}),
    ],
)
def test_random_games_leak_nothing_and_their_events_add_up_to_the_state(game, expected):
    seen = set().union(*(play(game, seed, 90).inspector.seen for seed in range(12)))
    assert expected | {"round_ended", "host_changed", "chat"} <= seen


def test_boards_that_are_sent_whole_leak_nothing_and_are_the_servers(monkeypatch):
    monkeypatch.setattr(Sprint, "has_reducer", False)
    assert "board_changed" in set().union(
        *(play("sprint", seed, 90).inspector.seen for seed in range(3))
    )


def test_random_days_in_a_club_leak_nothing_and_their_events_add_up_to_the_state():
    seen = set().union(*(play_club(seed, 100).inspector.seen for seed in range(5)))
    assert {"day_began", "scored", "round_ended", "configured", "token_added", "chat"} <= seen


@pytest.mark.parametrize("game", ["wordle", "hangman", "sprint"])
def test_random_weeks_in_a_class_leak_nothing_and_their_progress_adds_up(game):
    met = set().union(*(play_class(game, seed, 60).met for seed in range(5)))
    assert {"right", "wrong", "nothing due", "missed first", "deleted", "lesson"} <= met


def test_a_wrong_sum_in_a_class_would_be_noticed(monkeypatch):
    monkeypatch.setattr(progress, "_wrong", lambda card: card.wrong)
    with pytest.raises(AssertionError, match="wrong progress"):
        [play_class("wordle", seed, 60) for seed in range(4)]


def test_a_leak_in_a_club_would_be_noticed(monkeypatch):
    monkeypatch.setattr(Scored, "shown", (*Scored.shown, "told"))
    with pytest.raises(AssertionError, match="got"):
        [play_club(seed, 100) for seed in range(5)]


@pytest.mark.parametrize(("event", "field"), [(Guessed, "word"), (PlayerJoined, "digest")])
def test_a_leak_would_be_noticed(monkeypatch, event, field):
    monkeypatch.setattr(event, "shown", (*event.shown, field))
    with pytest.raises(AssertionError, match="got"):
        [play("wordle", seed, 90) for seed in range(12)]


@pytest.mark.parametrize("field", ["answer", "prompt"])
def test_a_leak_in_sprint_would_be_noticed(monkeypatch, field):
    monkeypatch.setattr(MovedOn, "shown", (*MovedOn.shown, field))
    with pytest.raises(AssertionError, match="got"):
        [play("sprint", seed, 90) for seed in range(12)]


class AnyEvening(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(list(SETTINGS)), seed=st.integers(0, 999))
    def begin(self, game, seed):
        self.evening = Evening(game, seed)

    @rule(happen=st.sampled_from(list(HAPPENINGS)))
    def go_on(self, happen):
        happen(self.evening)
        self.evening.check()


TestAnyEvening = pytest.mark.slow(AnyEvening.TestCase)
# Shrinking an evening takes minutes, so a failure is shown as it was found.
TestAnyEvening.settings = settings(
    max_examples=40,
    stateful_step_count=50,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
)

"""Evenings in each mode, full of what makes results awkward, and judged by the referee."""

import pytest
from msgspec.structs import replace

from playhall.game import Effort
from playhall.games.dudes import game as dudes
from playhall.games.hangman import turns
from playhall.games.wordle import race
from playhall.games.wordle.game import Wordle
from playhall.modes.club import mode as club
from playhall.room import apply, results
from playhall.room.state import State
from playhall.runtime import tables
from tests.room.club_evening import ClubEvening
from tests.room.evening import SETTINGS, WITH_CLUES, Evening
from tests.room.inspector import NoInspector
from tests.room.referee import RefereedRoom

AWKWARD = {"absence", "removal", "sitting out", "early end", "cancelled start", "podium"}
IN_A_CLUB = {"absence", "removal", "sitting out", "idle day"}
"""A club has no start to cancel and no podium, and nobody can end its day."""
MODES = {
    "plain": {},
    "party": {"party": True},
    "quick": {"quick": True},
    "night": {"minutes": 9, "words": WITH_CLUES, "dictionary": False},
    "lesson": {"lesson": True},
    "club": {},
}


class InOneMode(Evening):
    """It looks for no secrets and follows no page, which leaves time for many more rounds."""

    inspector_class = NoInspector

    def __init__(self, mode, game, seed):
        self._mode = mode
        super().__init__(game, seed)
        for _ in range(3):
            self.join()

    def _room(self, game, seed):
        if self._mode == "night":
            return RefereedRoom("wordle", seed=seed, **MODES["night"])
        settings = self._settings(game) | {"countdown": 2} | MODES[self._mode]
        return RefereedRoom(game, seed=seed, **settings)

    def remove_a_cheat(self):
        """Someone gives the answer and is removed, and another gives it too."""
        state = self.driver.state
        if answer := state.phase == "playing" and state.game.outcome().answer:
            kind, cheat = "guess" if state.game_name == "wordle" else "solve", self.anyone()
            self.attempt(cheat, kind, word=answer)
            self.by_host("kick", player=cheat or "p0")
            self.attempt(self.anyone(), kind, word=answer)

    def think_better_of_it(self):
        self.start()
        self.end_early()

    def end_early(self):
        self.by_host(self.dice.choice(["end_round"] * 3 + ["end_match"]))


class InAClub(InOneMode, ClubEvening):
    pass


HAPPENINGS = {
    Evening.move: 50,
    Evening.start: 6,
    Evening.wait: 10,
    Evening.join: 5,
    Evening.sit_out: 4,
    Evening.kick: 1,
    InOneMode.remove_a_cheat: 2,
    Evening.leave: 1,
    Evening.readmit: 2,
    Evening.drop_or_return: 2,
    Evening.take_charge: 1,
    Evening.switch: 1,
    Evening.change_match: 1,
    Evening.restart: 1,
    Evening.add_bot: 1,
    Evening.bot_moves: 2,
    InOneMode.think_better_of_it: 1,
    InOneMode.end_early: 1,
}


def play(mode, game, seed, steps=200):
    evening, happenings = (InOneMode, HAPPENINGS)
    if mode == "club":
        evening, happenings, game = InAClub, HAPPENINGS | {ClubEvening.sleep: 10}, "wordle"
    return evening(mode, game, seed).go_on(happenings, steps).driver.referee.met


def evenings(mode, games=SETTINGS):
    return set().union(*(play(mode, game, seed) for seed, game in enumerate([*games] * 3)))


@pytest.mark.parametrize("mode", MODES)
def test_every_result_is_what_the_commands_come_to(mode):
    assert {(mode, what) for what in (IN_A_CLUB if mode == "club" else AWKWARD)} <= evenings(mode)


def forget_the_scores(state):
    state.before_start = replace(state.before_start, scores={})
    UNDO_START(state)


def scores_of_all(state):
    return {player: seat.score for player, seat in state.seats.items()}


UNDO_START = apply._undo_start
PLANTED = {
    "the idle have played": ("lesson", "wordle", race, "Effort", lambda _, *a: Effort(True, *a)),
    "the removed keep their place": ("plain", "wordle", race.Race, "erase", race.Race.withdraw),
    "the removed are recorded": ("party", "hangman", results, "_without", lambda _, same: same),
    "a vote is worth more": ("lesson", "hangman", turns, "RIGHT_LETTER_POINTS", 2),
    "a duel is worth more": ("party", "dudes", dudes, "DUEL_POINTS_WITH_REFIT", 3),
    "a place is worth less": ("night", "wordle", results, "PLACE_POINTS", (10, 6, 5, 4, 3, 2, 1)),
    "a day is worth more": ("club", "wordle", club, "points_for", lambda guesses: guesses),
    "the clock is short": ("plain", "wordle", Wordle, "seconds_left", lambda _: 7),
    "a cancelled start loses scores": ("quick", "wordle", apply, "_undo_start", forget_the_scores),
    "all are on the podium": ("lesson", "wordle", State, "present_scores", scores_of_all),
    "the report has no failures": ("plain", "wordle", tables, "csv_cell", lambda v: v or ""),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_wrong_result_would_be_noticed(monkeypatch, fault):
    mode, game, *planted = PLANTED[fault]
    monkeypatch.setattr(*planted)
    with pytest.raises(AssertionError, match="wrong result"):
        evenings(mode, [game] * 3)

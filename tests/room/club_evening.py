"""A random evening in a daily club, in which days go by."""

from tests.room.evening import BASE, HAPPENINGS, SETTINGS, Evening
from tests.room.inspector import MEANINGS, Inspector

HOUR_MS = 3_600_000
ZONES = ["Europe/Helsinki", "America/Havana", "Pacific/Kiritimati", "Pacific/Pago_Pago"]


class ClubInspector(Inspector):
    def check(self):
        # Midnight scores those who were still guessing just before it tells everyone the answer.
        for say in self.driver.said[self._shown :]:
            if (say.message or {}).get("type") == "round_ended":
                self._note_what_is_due(say.message)
        super().check()
        for player, row in self.driver.view()["club"]["table"].items():
            today = row["points"]["today"] or 0
            assert row["points"]["all"] == self.driver.state.seats[player].score + today

    def _note_who_may_peek(self, say):
        """Whoever has finished, won or lost, learns the answer and all guesses."""
        event = say.message or {}
        if event.get("type") == "player_finished":
            answer = self.driver.state.game.race.answer
            self.known[event["player"]] |= {answer, MEANINGS[answer], answer.lower()}
            self._solvers.add(event["player"])
        super()._note_who_may_peek(say)


class ClubEvening(Evening):
    inspector_class = ClubInspector

    def _settings(self, game):
        club = {"daily": self.dice.choice(ZONES), "title": self.dice.choice([None, "Kin"])}
        return BASE[game] | self.dice.choice(SETTINGS[game]) | club

    def sleep(self):
        self.driver.wait(self.dice.choice([3, 20, 30]) * HOUR_MS)

    def stay_down(self):
        self.driver.restart(down=self.dice.choice([1, 9, 32]) * 24 * HOUR_MS)
        self.inspector.followers.clear()

    def look_at_a_calendar(self):
        self.attempt(self.anyone(), "calendar", player=self.anyone())

    def lose_a_seat(self):
        self.by_host("seat_token", player=self.anyone())


IN_A_CLUB = HAPPENINGS | {
    Evening.move: 40,
    Evening.chat: 10,
    ClubEvening.sleep: 6,
    ClubEvening.stay_down: 1,
    ClubEvening.look_at_a_calendar: 1,
    ClubEvening.lose_a_seat: 1,
}


def play_club(seed, steps, kind=ClubEvening):
    return kind("wordle", seed).go_on(IN_A_CLUB, steps)

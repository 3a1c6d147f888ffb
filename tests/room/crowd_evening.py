"""A random evening in teams, in a crowd, or both."""

from contextlib import suppress

from playhall.game import Refusal
from tests.room.evening import HAPPENINGS, Evening
from tests.room.inspector import Inspector

TEAMS = [None, ["A", "B"], ["B", "C", "A"], ["D", "B"], list("ABCDEFG")]
LONGEST_TICK_MS = 300


class CrowdInspector(Inspector):
    _heard = 0

    def forget_the_offline(self):
        away = self.driver.room.away
        self.followers = {v: f for v, f in self.followers.items() if v not in away}

    def _note_due_clues(self):
        super()._note_due_clues()
        for event in self.driver.events[self._heard :]:
            self._note_what_is_due(event)
        self._heard = len(self.driver.events)


class CrowdEvening(Evening):
    inspector_class = CrowdInspector

    def __init__(self, game, seed):
        self._seats = [60, None, 60][seed % 3]
        super().__init__(game, seed)
        for _ in range([0, 20, 3, 6][seed % 4]):
            self.join()
        self.check()

    def _room(self, game, seed):
        return super()._room(game, seed // 4 * 4 + seed % 3)  # No quick play.

    def _settings(self, game):
        teams = self.dice.choice(TEAMS if self._seats else TEAMS[1:])
        return super()._settings(game) | {"seats": self._seats, "teams": teams}

    def join(self):
        with suppress(Refusal):
            name = self.dice.choice(["Aino", "Bo", "Cai", "Merde"])
            self.driver.join(name, team=self.dice.choice([None, None, 0, 1, 5]))

    def change_size(self):
        self._seats = self.dice.choice([None, 40, 60, 60])
        self.by_host("configure", settings={"seats": self._seats})

    def change_teams(self):
        self.by_host("configure", settings={"teams": self.dice.choice(TEAMS)})

    def change_names(self):
        self.by_host(
            "configure", settings={"names": self.dice.choice(["any", "clean", "friendly"])}
        )

    def move_player(self):
        player, team = self.anyone() or "p0", self.dice.choice([-1, 0, 0, 1, 1, 3])
        mover = self.dice.choice([player, self.driver.state.host])
        self.attempt(mover, "move_player", player=player, team=team)

    def shuffle(self):
        self.by_host("shuffle_teams")

    def search(self):
        host = self.driver.state.host
        with suppress(Refusal):
            self.inspector.check_secrets(host, self.driver.do(host, "search", text="o"))

    def many_moves(self):
        for _ in range(12):
            self.move()
            self.check(at_once=True)

    def check(self, at_once=False):
        """A page is up to date once the tick has come. One that is offline gets a welcome."""
        room = self.driver.room
        if room.state.settings.is_crowd or room.crowd_tick:
            self.inspector.forget_the_offline()
        if at_once:
            return
        while room.crowd_tick and room.crowd_tick.due:
            assert room.crowd_tick.due <= room.now + LONGEST_TICK_MS
            self.driver.wait(max(1, room.crowd_tick.due - room.now))
        super().check()
        if room.state.settings.is_crowd:
            self.inspector.forget_the_offline()


_IN_A_CROWD = {
    CrowdEvening.join: 4,
    CrowdEvening.many_moves: 6,
    CrowdEvening.change_size: 1,
    CrowdEvening.change_teams: 2,
    CrowdEvening.change_names: 1,
    CrowdEvening.move_player: 5,
    CrowdEvening.shuffle: 1,
    CrowdEvening.search: 1,
}


def play_crowd(game, seed, steps, kind=CrowdEvening):
    return kind(game, seed).go_on(HAPPENINGS | _IN_A_CROWD, steps)

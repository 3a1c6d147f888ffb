"""One round of Wordle: everyone's rows, who is still guessing, and what each has earned."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from playhall.game import Effort, Feat, Json, Outcome, PlayerId
from playhall.game.words import Keys, Meaning, is_solved, letters_field, tiles
from playhall.games.wordle.messages import Guessed, PlayerFinished
from playhall.games.wordle.settings import WordleSettings

GUESSES = 6
PLACE_POINTS = (10, 4, 2)
PATIENCE = 60_000
"""How many milliseconds a race without a clock waits for a player who is offline."""


class Race(Struct, gc=False):
    answer: str = ""
    keys: Keys = ()
    language: str | None = None
    """Whose letter rules hold."""
    meaning: Meaning = Meaning()
    settings: WordleSettings = WordleSettings()
    """Those that it was run by, which the coach needs even after the host has changed them."""
    rows: dict[PlayerId, list[Guessed]] = {}
    racing: list[PlayerId] = []
    """Those who are seated and have not finished."""
    solved: list[PlayerId] = []
    gave_up: list[PlayerId] = []
    anyone_finished: bool = False
    newcomers: list[PlayerId] = []

    def enter(self, player: PlayerId) -> None:
        """Someone who comes back goes on from the same row."""
        rows = self.rows.setdefault(player, [])
        if len(rows) < GUESSES and player not in self.solved and player not in self.gave_up:
            self.racing.append(player)

    def withdraw(self, player: PlayerId) -> None:
        if player in self.racing:
            self.racing.remove(player)

    def erase(self, player: PlayerId) -> None:
        self.rows.pop(player, None)
        for players in (self.racing, self.solved, self.gave_up, self.newcomers):
            if player in players:
                players.remove(player)

    def finish(self, finished: PlayerFinished) -> None:
        self.withdraw(finished.player)
        self.anyone_finished = True
        if finished.solved:
            self.solved.append(finished.player)
        elif len(self.rows[finished.player]) < GUESSES:
            self.gave_up.append(finished.player)

    def finished(self) -> list[PlayerId]:
        """Won or lost."""
        lost = (p for p, rows in self.rows.items() if len(rows) == GUESSES and p not in self.solved)
        return [*self.solved, *self.gave_up, *lost]

    def patience_ends(self, away: Mapping[PlayerId, int]) -> int | None:
        """When those who have finished stop waiting, if all the others are offline."""
        if self.anyone_finished and self.racing and all(player in away for player in self.racing):
            return max(away[player] for player in self.racing) + PATIENCE
        return None

    def outcome(self) -> Outcome:
        points = dict.fromkeys(self.rows, 0)
        for player in self.solved:
            points[player] += GUESSES + 1 - len(self.rows[player])
        for player, bonus in zip(self.solved, PLACE_POINTS, strict=False):
            points[player] += bonus
        efforts = {
            player: Effort(bool(rows) or player in self.gave_up, player in self.solved, len(rows))
            for player, rows in self.rows.items()
        }
        solution = self.answer, self.meaning.text, self.meaning.credit
        return Outcome(self.solved[:1], points, *solution, [[p] for p in self.solved], efforts)

    def words_of_rivals(self, player: PlayerId) -> dict[PlayerId, list[str]]:
        rivals = (rival for rival, rows in self.rows.items() if rows and rival != player)
        return {rival: [guess.word for guess in self.rows[rival]] for rival in rivals}

    def board(self, viewer: PlayerId | None, *, revealed: bool = False) -> Json:
        return self.blank_board() | {
            "rows": {
                player: [_row(guess, with_word=revealed or player == viewer) for guess in rows]
                for player, rows in self.rows.items()
            },
            "solved": list(self.solved),
            "gave_up": list(self.gave_up),
        }

    def blank_board(self) -> Json:
        return {
            "length": len(tiles(self.answer)),
            "guesses": GUESSES,
            "keys": [list(row) for row in self.keys],
            **letters_field(self.language, self.keys, self.answer),
        }

    def parts_of(self, players: Iterable[PlayerId]) -> Json:
        """The board of these players alone, with their words."""
        rows = {
            player: [_row(guess, with_word=True) for guess in self.rows[player]]
            for player in players
            if player in self.rows
        }
        solved = [player for player, own in rows.items() if own and is_solved(own[-1]["colours"])]
        return {"rows": rows, "solved": solved, "gave_up": [p for p in rows if p in self.gave_up]}

    def counts(self) -> Json:
        """How many have solved it in each number of guesses, and how many are at each row."""
        solved, racing = [0] * GUESSES, [0] * GUESSES
        for player in self.solved:
            solved[len(self.rows[player]) - 1] += 1
        for player in self.racing:
            racing[len(self.rows[player])] += 1
        out_of_rows = sum(len(rows) == GUESSES for rows in self.rows.values()) - solved[-1]
        failed = out_of_rows + len(self.gave_up)
        return {"solved": solved, "racing": racing, "failed": failed, "first": self.first()}

    def first(self) -> list[PlayerId]:
        return self.solved[: len(PLACE_POINTS)]


def _row(guess: Guessed, *, with_word: bool) -> Json:
    row: Json = {"colours": list(guess.colours)}
    if with_word:
        row["word"] = guess.word
    return row


def feats_in(events: Sequence[Json]) -> Iterator[Feat]:
    for guess in (event for event in events if event["type"] == "guessed"):
        player, number = guess["player"], guess["row"] + 1
        found = sum(colour != "grey" for colour in guess["colours"])
        if is_solved(guess["colours"]):
            yield Feat("fastest_solve", player, guess["at"], "least")
            yield Feat("fewest_guesses", player, number, "least")
            yield Feat("words_solved", player, 1, "total")
            if number == GUESSES:
                yield Feat("last_gasp", player, 1, "total")
        if number == 1 and found:
            yield Feat("best_opener", player, found)

"""One round of Sprint: its words, everyone's run through them, and what each has earned."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from playhall.game import Effort, Feat, Json, Outcome, PlayerId, Solution
from playhall.game.words import WordDealt
from playhall.games.sprint.challenge import code_of
from playhall.games.sprint.messages import MovedOn
from playhall.games.sprint.run import GUESSES, Attempt, Run

CLEARING_POINTS = (3, 2, 1)
"""For the first to solve every word. Without them, a short list would end in a tie."""
PATIENCE = 60_000
"""How many milliseconds a round without a clock waits for a player who is offline."""


class Course(Struct, gc=False):
    total: int = 0
    own_list: bool = False
    planned: tuple[str, ...] = ()
    words: list[WordDealt] = []
    """Those that anybody has come to."""
    runs: dict[PlayerId, Run] = {}
    running: dict[PlayerId, None] = {}
    """Those who are seated and have words left."""
    finished: list[PlayerId] = []

    def enter(self, player: PlayerId) -> None:
        """Someone who comes back goes on from the same word."""
        if self.runs.setdefault(player, Run([Attempt()])).at is not None:
            self.running[player] = None

    def withdraw(self, player: PlayerId, *, erased: bool) -> None:
        self.running.pop(player, None)
        if erased:
            self.runs.pop(player, None)
            self.finished = [other for other in self.finished if other != player]

    def move_on(self, moved: MovedOn) -> None:
        self.runs[moved.player].move_on(moved.to, solved=moved.solved)
        if moved.finished:
            del self.running[moved.player]
            self.finished.append(moved.player)

    def patience_ends(self, away: Mapping[PlayerId, int]) -> int | None:
        """When those who have finished stop waiting, if all the others are offline."""
        if self.finished and self.running and all(player in away for player in self.running):
            return max(away[player] for player in self.running) + PATIENCE
        return None

    def lanes(self) -> Json:
        """What everyone sees of everyone."""
        runs = self.runs.items()
        return {
            "total": self.total,
            "guesses": GUESSES,
            "challenged": bool(self.planned),
            "solved": {player: run.solved for player, run in runs},
            "latest": {
                player: list(run.rows[-1].colours) if run.rows else []
                for player, run in runs
                if run.step
            },
            "finished": list(self.finished),
        }

    def revealed(self) -> Json:
        """The words, and for each player a mark for each that they came to."""
        words = [_without_none(_solution(dealt)) for dealt in self.words]
        marks = {p: list(map(_mark, run.attempts)) for p, run in self.runs.items() if run.step}
        code = {} if self.own_list else {"challenge": code_of(each.word for each in self.words)}
        return {"words": words, "marks": marks, **code}

    def outcome(self) -> Outcome:
        runs = self.runs
        points = {player: run.solved for player, run in runs.items()}
        cleared = (player for player in self.finished if runs[player].solved == self.total)
        for player, bonus in zip(cleared, CLEARING_POINTS, strict=False):
            points[player] += bonus

        def merit(player: PlayerId) -> tuple[int, int]:
            return points[player], -runs[player].misses

        scorers = sorted(filter(points.__getitem__, points), key=merit, reverse=True)
        ranks = [list(equals) for _, equals in groupby(scorers, merit)]
        efforts = {player: self._effort(run) for player, run in runs.items()}
        tried = {word for effort in efforts.values() for word in effort.words or ()}
        words = [_solution(dealt) for dealt in self.words if dealt.word in tried]
        return Outcome(ranks[0] if ranks else [], points, ranks=ranks, efforts=efforts, words=words)

    def _effort(self, run: Run) -> Effort:
        """A word that the clock cut short was neither solved nor missed."""
        pairs = zip(self.words, run.attempts, strict=False)
        words = {dealt.word: it.effort() for dealt, it in pairs if it.solved or it.misses}
        return Effort(run.step > 0, guesses=sum(it.guesses for it in run.attempts), words=words)


def _solution(dealt: WordDealt) -> Solution:
    return Solution(dealt.word, dealt.meaning.text, dealt.meaning.credit)


def _without_none(word: Solution) -> Json:
    return {name: it for name in word.__struct_fields__ if (it := getattr(word, name))}


def _mark(attempt: Attempt) -> str:
    if attempt.solved:
        return "recovered" if attempt.misses else "solved"
    return "missed" if attempt.misses else "open"


def feats_in(events: Sequence[Json]) -> Iterator[Feat]:
    began: dict[PlayerId, int] = {}
    guesses: dict[PlayerId, int] = {}
    streaks: dict[PlayerId, int] = {}
    for event in events:
        player, kind = event.get("player", ""), event["type"]
        if kind == "guessed":
            guesses[player] = guesses.get(player, 0) + 1
        elif kind == "moved_on":
            streaks[player] = streaks.get(player, 0) + 1 if event["solved"] else 0
            if event["solved"]:
                yield Feat("sprint_words", player, 1, "total")
                yield Feat("sprint_quickest", player, event["at"] - began.get(player, 0), "least")
                if guesses[player] == 1:
                    yield Feat("sprint_at_once", player, 1, "total")
                if streaks[player] > 1:
                    yield Feat("sprint_streak", player, streaks[player])
            began[player], guesses[player] = event["at"], 0

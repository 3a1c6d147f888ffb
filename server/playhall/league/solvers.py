"""A league of Wordle solvers. The answers stay in this process: a worker is sent colours."""

import random
from collections.abc import Callable, Sequence
from hashlib import sha256
from inspect import signature
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from playhall.game.words import Colours, colours
from playhall.games.wordle.race import GUESSES
from playhall.games.wordle.settings import STANDARD_LENGTH
from playhall.league.guard import Guard
from playhall.league.mistakes import Mistake, Objection, tidy
from playhall.league.table import Z_95, League, LeftOut, Row, file_name, ranked
from playhall.league.workers import Workers
from playhall.words.languages import rules_of
from playhall.words.letters import tiles
from playhall.words.library import Pack

PENALTY = 10
"""The guesses that a failed word counts as."""


def possible_answers(pack: Pack) -> list[str]:
    return sorted(set(pack.folded.select(plain=True, length=STANDARD_LENGTH)))


def shuffled(words: Sequence[str], seed: str) -> list[str]:
    """In the same order with any Python, which `random.shuffle` does not promise."""
    return sorted(words, key=lambda word: sha256(f"{seed}/{word}".encode()).digest())


class _Marker:
    """One solver's way through the words."""

    def __init__(
        self, pack: Pack, answers: Sequence[str], progress: Callable[[int], object]
    ) -> None:
        self.scores: list[int] = []
        self._pack, self._answers, self._progress = pack, answers, progress
        self._guesses = 0

    def mark(self, guess: str) -> tuple[str, Colours, bool] | None:
        """The word as it is written, its colours, and whether the game is over. Or a refusal."""
        rules = rules_of(self._pack.language)
        word = rules.fold(rules.normalise(guess))
        if len(tiles(word)) != STANDARD_LENGTH or not self._pack.accepts(word):
            return None
        answer = self._answers[len(self.scores)]
        self._guesses += 1
        if is_over := word == answer or self._guesses == GUESSES:
            self.scores.append(self._guesses if word == answer else PENALTY)
            self._guesses = 0
            self._progress(1)
        return word, colours(tiles(answer), tiles(word), "counted"), is_over


def play(
    files: Sequence[Path],
    workers: Workers,
    pack: Pack,
    seed: str,
    runs: int,
    progress: Callable[[int], object],
) -> League:
    words = possible_answers(pack)
    answers = shuffled(words, seed)[:runs]

    def solve(file: Path) -> list[int] | Mistake:
        marker = _Marker(pack, answers, progress)
        try:
            workers.run([file], _solve, words, len(answers), answer=marker.mark)
        except Mistake as mistake:
            progress(len(answers) - len(marker.scores))
            return mistake
        return marker.scores

    results = dict(zip(files, workers.map(solve, files), strict=True))
    scores = {file: each for file, each in results.items() if not isinstance(each, Mistake)}
    rows = [_row(file, scores) for file in scores]
    return League(
        game="wordle",
        seed=seed,
        runs=len(answers),
        penalty=PENALTY,
        table=ranked(rows, lowest_first=True),
        left_out=[
            LeftOut(file_name(file), each.reason)
            for file, each in results.items()
            if isinstance(each, Mistake)
        ],
    )


def _row(file: Path, scores: dict[Path, list[int]]) -> Row:
    own = scores[file]
    failed = own.count(PENALTY)
    return Row(
        file=file_name(file),
        name=tidy(Path(file_name(file)).stem),
        score=round(fmean(own), 6),
        margin=round(Z_95 * stdev(own) / sqrt(len(own)), 6) if len(own) > 1 else None,
        counts={"solved": len(own) - failed, "failed": failed},
        against={
            file_name(rival): round(fmean(a < b for a, b in zip(own, theirs, strict=True)), 6)
            for rival, theirs in scores.items()
            if rival != file
        },
    )


def _solve(guard: Guard, words: list[str], count: int) -> None:
    """In a worker. It is not given the seed, from which the answers follow."""
    random.seed("solver")
    module = guard.load(0)
    if not callable(solver := getattr(module, "guess", None)):
        raise Objection("It defines no function guess(rows, words).")
    try:
        signature(solver).bind([], words)
    except TypeError:
        raise Objection("guess must take two arguments: rows and words.", solver) from None
    for _ in range(count):
        guard.step()
        rows: list[tuple[str, Colours]] = []
        is_over = False
        while not is_over:
            # Copies, so that a solver may change what it is given.
            guess = solver([(word, list(row)) for word, row in rows], words.copy())
            if not isinstance(guess, str):
                raise Objection(f"guess must return a word, and returned {guess!r}.", solver)
            if (marked := guard.ask(f"{guess[:100]}")) is None:
                why = f"{guess[:100]!r} is not a word of five letters in the dictionary"
                raise Objection(f"Its guess {why}.", solver)
            word, row, is_over = marked
            rows.append((word, row))

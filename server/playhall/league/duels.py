"""A league of Dudes: a trial for each entry, and then duels between every pair."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import combinations
from math import sqrt
from pathlib import Path

from playhall.game import PlayerId
from playhall.games.dudes.engine.simulation import Side
from playhall.league.budget import Budget
from playhall.league.dude_files import Ring, load_dude, try_out
from playhall.league.guard import Guard
from playhall.league.mistakes import Mistake, tidy
from playhall.league.table import Z_95, League, LeftOut, Row, file_name, ranked
from playhall.league.workers import Workers

Pair = tuple[Path, Path]

_FIRST_REFEREED = 50
_THEN_ONE_IN = 11  # Odd, so that each Dude starts in some.


def work_in(entries: int, runs: int) -> int:
    """What `progress` adds up to. A trial counts as much as a pair's duels."""
    return runs * (entries + entries * (entries - 1) // 2)


def play(
    files: Sequence[Path],
    workers: Workers,
    budget: Budget,
    seed: str,
    runs: int,
    progress: Callable[[int], object],
) -> League:
    """Results are taken in a fixed order, so the workers' speed changes nothing."""
    names: dict[Path, str] = {}
    reasons: dict[Path, str] = {}
    wins: dict[Pair, int] = {}

    def trial(file: Path) -> str | Mistake:
        try:
            # With half the memory each, two that pass cannot run out of it together.
            return workers.run([file], try_out, budget, runs, share_of_memory=0.5)
        except Mistake as mistake:
            return mistake

    def meeting(pair: Pair) -> tuple[int, int] | Mistake | None:
        if any(file in reasons for file in pair):
            return None
        given = budget, "/".join([seed, *map(file_name, pair)]), runs
        if runs > _FIRST_REFEREED:
            with suppress(Mistake):
                return workers.run(pair, _meet, *given, _THEN_ONE_IN)
        try:  # Only a referee who has seen every duel knows whose the mistake is.
            return workers.run(pair, _meet, *given, 1)
        except Mistake as mistake:
            return mistake

    for file, title in zip(files, workers.map(trial, files), strict=True):
        if isinstance(title, Mistake):
            reasons[file] = title.reason
        else:
            names[file] = tidy(title[:60]) or file_name(file)
        progress(runs)

    pairs = list(combinations(files, 2))
    for (one, other), result in zip(pairs, workers.map(meeting, pairs), strict=True):
        progress(runs)
        if result is None or one in reasons or other in reasons:
            continue
        if isinstance(result, Mistake):
            culprit, rival = (other, one) if result.entry else (one, other)
            reasons[culprit] = f"{result.reason} That was against {file_name(rival)}."
        else:
            wins[one, other], wins[other, one] = result

    entries = [file for file in files if file not in reasons]
    rows = [_row(file, names[file], entries, wins, runs) for file in entries]
    left_out = [LeftOut(file_name(file), reasons[file]) for file in files if file in reasons]
    table = ranked(rows, lowest_first=False)
    return League(game="dudes", seed=seed, runs=runs, table=table, left_out=left_out)


def _row(file: Path, name: str, entries: Sequence[Path], wins: dict[Pair, int], runs: int) -> Row:
    rivals = [other for other in entries if other != file]
    duels = runs * len(rivals)
    won = sum(wins[file, rival] for rival in rivals)
    lost = sum(wins[rival, file] for rival in rivals)
    return Row(
        file=file_name(file),
        name=name,
        score=round(won / duels, 6) if duels else None,
        margin=round(_margin(won, duels), 6) if duels else None,
        counts={"won": won, "drawn": duels - won - lost, "lost": lost},
        against={file_name(rival): round(wins[file, rival] / runs, 6) for rival in rivals},
    )


def _margin(won: int, duels: int) -> float:
    """Agresti and Coull's, which does not call ten wins in ten a certainty."""
    trials = duels + Z_95**2
    share = (won + Z_95**2 / 2) / trials
    return Z_95 * sqrt(share * (1 - share) / trials)


def enter_ring(
    guard: Guard, budget: Budget, players: Sequence[PlayerId], seed: str
) -> tuple[Ring, list[Side]]:
    """In a worker: its two files' Dudes, for these players."""
    random.seed(seed)
    sides = [Side(player, load_dude(guard, entry)) for entry, player in enumerate(players)]
    return Ring(guard, budget, sides, {player: at for at, player in enumerate(players)}), sides


def _meet(guard: Guard, budget: Budget, seed: str, runs: int, one_in: int) -> tuple[int, int]:
    ring, (one, other) = enter_ring(guard, budget, ("one", "other"), seed)
    winners: Counter[PlayerId | None] = Counter()
    for number in range(runs):
        order = (other, one) if number % 2 else (one, other)
        if number < _FIRST_REFEREED or not number % one_in or number == runs - 1:
            script, _ = ring.fight(*order, f"{seed}/{number}")
        else:
            script = ring.fight_unwatched(*order, f"{seed}/{number}")
        winners[script.winner] += 1
    return winners[one.player], winners[other.player]

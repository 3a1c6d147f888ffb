"""What `playhall duel` and `playhall league` share: flags for Python files, and a progress bar."""

import argparse
import math
from pathlib import Path
from random import SystemRandom
from typing import NoReturn

from tqdm import tqdm

from playhall.cli.flags import UsageError
from playhall.games.dudes.engine import dice
from playhall.league.budget import Budget, read_budget
from playhall.league.guard import Limits

QUIET_SECONDS = 1  # A shorter run needs no progress bar.
_STEPS = {"dudes": ("duel", 2, 100), "wordle": ("word", 10, 10)}
"""A game's step, the usual seconds for one, and how many must fit in that on average."""
_MEGABYTES, _FEWEST_MEGABYTES = 1024, 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", help="the same seed gives the same result")
    parser.add_argument("--budget", type=Path, metavar="FILE", help="a league's budget, as TOML")
    parser.add_argument(
        "--seconds", type=float, metavar="N", help="for a duel (default: 2) or a word (default: 10)"
    )
    parser.add_argument(
        "--memory",
        type=int,
        default=_MEGABYTES,
        metavar="MB",
        help=f"for a worker process (default: {_MEGABYTES})",
    )


def seed_in(arguments: argparse.Namespace) -> str:
    seed: str = dice.new_seed(SystemRandom()) if arguments.seed is None else arguments.seed
    if not seed.isprintable():
        raise UsageError("--seed must be a number, or other printable text.")
    return seed


def budget_in(arguments: argparse.Namespace) -> Budget:
    try:
        return read_budget(arguments.budget) if arguments.budget else Budget()
    except ValueError as why:
        raise UsageError(str(why)) from None


def limits_in(arguments: argparse.Namespace, game: str) -> Limits:
    step, usual, on_average = _STEPS[game]
    seconds = usual if arguments.seconds is None else arguments.seconds
    if not 0 < seconds < math.inf:
        raise UsageError("--seconds must be a number above 0.")
    if not _FEWEST_MEGABYTES <= arguments.memory <= 1_000_000:
        raise UsageError(f"--memory must be from {_FEWEST_MEGABYTES} to 1000000 megabytes.")
    return Limits(step, seconds, seconds / on_average, arguments.memory)


def progress_bar(total: int, unit: str = "duels") -> "tqdm[NoReturn]":
    return tqdm(total=total, unit=f" {unit}", delay=QUIET_SECONDS, leave=False)

"""How long the Wordle coach takes, and for how long it holds the event loop.

Bots of every level play rounds by the real rules, and each is analysed: `python -m bench.coach`.
"""

import argparse
import gc
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import get_args

from tqdm import tqdm

from bench.wordle_bot import BOT, Timing, play_round, set_up
from playhall.game import Context, Json, Level
from playhall.games.wordle.bot import search
from playhall.games.wordle.coach.analysis import Analyse
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library

_COLUMNS = ("language", "word", "first", "median", "worst", "slice")


def measure(settings: Json, rounds: int, seed: int, *, unusual: bool) -> list[Timing]:
    """One timing for each analysis. With `unusual`, a host deals words that are not answers."""
    library, dice = Library(), Random(seed)
    pack = library.load(settings["language"])
    if unusual:
        words = dice.sample(pack.guesses(settings["length"]), 2 * rounds)
        settings = settings | {"words": [word for word in words if word not in pack.folded]}
    game, dealer = set_up(settings, library)
    context = Context(0, {BOT: BOT}, {}, dice, dealer)
    gc.freeze()  # Or the collector's walks over every imported module would count as work.
    played = []
    levels = list(islice(cycle(get_args(Level)), rounds))
    for level in tqdm(levels, pack.language, leave=False, disable=None):
        context = play_round(game, level, context, Timing())
        played.append(game.answer(BOT, Analyse(), context, playing=False))
    search._search.cache_clear()  # Or the hard bot would have done the coach's work for it.
    timings = [Timing() for _ in played]
    for timing, work in zip(timings, played, strict=True):
        timing.follow(work)
    return timings


def _line(*cells: str) -> str:
    return "".join(f"{cell:>10}" for cell in cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, help="only this language")
    parser.add_argument("--length", type=int, default=5)
    parser.add_argument("--colouring", choices=("counted", "anywhere"), default="counted")
    parser.add_argument("--hard-mode", dest="hard", action="store_true")
    parser.add_argument("--rounds", type=int, default=300, help="for each line")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    settings = {name: getattr(flags, name) for name in ("length", "colouring", "hard")}
    print(_line(*_COLUMNS))
    for language in [flags.language] if flags.language else LANGUAGES:
        for unusual in (False, True):
            chosen = settings | {"language": language}
            timings = measure(chosen, flags.rounds, flags.seed, unusual=unusual)
            times = [timing.seconds for timing in timings]
            longest = max(timing.longest_stretch for timing in timings)
            figures = (
                f"{each * 1000:.1f}" for each in (times[0], median(times), max(times), longest)
            )
            print(_line(language, "a host's" if unusual else "an answer", *figures), flush=True)
    print("Times are CPU milliseconds. The first analysis also works out the bot's opening.")


if __name__ == "__main__":
    main()

"""How well the Wordle bots play, and for how long they hold the event loop.

Each level plays every answer of the list, by the real rules: `python -m bench.wordle_bot`.
"""

import argparse
import gc
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import thread_time
from typing import get_args

from msgspec.structs import replace
from tqdm import tqdm

from playhall.game import BotView, Context, Json, Level
from playhall.game.messages import T, Work
from playhall.game.words import Dealer, WordDealt, colours
from playhall.games.wordle.bot.position import Position
from playhall.games.wordle.bot.search import best_guesses
from playhall.games.wordle.game import Wordle
from playhall.games.wordle.race import GUESSES
from playhall.room import configuring
from playhall.server import rulebook_with
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library

BOT = "bot"


@dataclass
class Timing:
    solved_in: Counter[int] = field(default_factory=Counter)
    failures: int = 0
    thoughts: int = 0
    seconds: float = 0
    longest_stretch: float = 0

    def follow(self, thought: Work[T]) -> T:
        """Think to the end, with the CPU's clock on each stretch between two yields."""
        self.thoughts += 1
        while True:
            began = thread_time()
            try:
                next(thought)
            except StopIteration as end:
                result: T = end.value
                return result
            finally:
                stretch = thread_time() - began
                self.seconds += stretch
                self.longest_stretch = max(self.longest_stretch, stretch)

    def line(self, level: Level) -> str:
        """A failure counts as one guess more than the grid has rows."""
        guesses = sum(self.solved_in.elements()) + self.failures * (GUESSES + 1)
        return _columns(
            level,
            f"{guesses / (self.solved_in.total() + self.failures):.3f}",
            *(self.solved_in[count] for count in range(1, GUESSES + 1)),
            self.failures,
            f"{self.seconds / self.thoughts * 1000:.2f}",
            f"{self.longest_stretch * 1000:.2f}",
        )


def set_up(settings: Json, library: Library) -> tuple[Wordle, Dealer]:
    rulebook = rulebook_with(library)
    state = configuring.new_room(configuring.plan(Wordle, settings, rulebook), rulebook)
    assert isinstance(state.game, Wordle)
    return state.game, state.words.dealer(state.game_name, library)


def play_round(game: Wordle, level: Level, context: Context, timing: Timing) -> Context:
    """Gives the context for the next round, whose deck is without this round's word."""
    for fact in game.deal(context):
        game.apply(fact)
        if isinstance(fact, WordDealt):
            deck = context.words.deck.after(fact.word, afresh=fact.afresh)
            context = replace(context, words=replace(context.words, deck=deck))
    while not game.is_over(context):
        settings, board = game.settings.shown(), game.board(BOT)
        view = BotView(BOT, level, settings, board, context.dice, context.words.library)
        move = timing.follow(Wordle.think(view))
        assert move is not None
        for fact in game.play(BOT, move, context):
            game.apply(fact)
    return context


def play_every_answer(level: Level, settings: Json, passes: int, seed: int) -> Timing:
    (game, words), timing = set_up(settings, Library()), Timing()
    context = Context(0, {BOT: BOT}, {}, Random(seed), words)
    gc.freeze()  # Or the collector's walks over every imported module would count as thinking.
    rounds = passes * len(game.settings.dealable(words))
    for _ in tqdm(range(rounds), level, leave=False, disable=None):
        context = play_round(game, level, context, timing)
        if game.outcome().winners:
            timing.solved_in[len(game.race.rows[BOT])] += 1
        else:
            timing.failures += 1
    return timing


def worst_case(settings: Json) -> int:
    """The most guesses that the hard bot can need: for any answer, however its dice fall."""
    pack = Library().load(settings["language"])
    start = Position(pack, settings["length"], settings["colouring"], settings["hard"], ())
    return _deepest(start, pack.folded.select(plain=True, length=start.length))


def _deepest(position: Position, answers: Sequence[str]) -> int:
    deepest = len(position.rows) + 1
    if deepest > GUESSES:
        return deepest
    for guess in Timing().follow(best_guesses(position)):
        groups = defaultdict(list)
        for answer in answers:
            if answer != guess:
                groups[colours(answer, guess, position.colouring)].append(answer)
        for row, group in groups.items():
            deepest = max(deepest, _deepest(position.after(guess, row), group))
    return deepest


def _columns(*cells: object) -> str:
    return "".join(f"{cell:>9}" for cell in cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=get_args(Level), help="only this level")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--length", type=int, default=5)
    parser.add_argument("--colouring", choices=("counted", "anywhere"), default="counted")
    parser.add_argument("--hard-mode", dest="hard", action="store_true")
    parser.add_argument("--passes", type=int, default=1, help="times through the list")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--worst", action="store_true", help="also walk all of the hard bot's games"
    )
    flags = parser.parse_args()
    settings = {name: getattr(flags, name) for name in ("language", "length", "colouring", "hard")}
    print(_columns("level", "average", *range(1, GUESSES + 1), "failed", "ms/guess", "longest"))
    for level in [flags.level] if flags.level else get_args(Level):
        timing = play_every_answer(level, settings | {"order": "listed"}, flags.passes, flags.seed)
        print(timing.line(level), flush=True)
    print("Times are CPU milliseconds; longest is the longest stretch between two yields.")
    if flags.worst:
        print(f"The hard bot's worst game takes {worst_case(settings)} guesses; 7 is a failure.")


if __name__ == "__main__":
    main()

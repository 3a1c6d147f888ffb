"""A bot's next guess, at each level."""

from collections.abc import Sequence

from playhall.game import BotView, Level, Thought, Work
from playhall.game.words import likely_words, tiles
from playhall.games.wordle.bot.position import Position
from playhall.games.wordle.bot.search import best_guesses
from playhall.games.wordle.messages import GiveUp, Guess
from playhall.games.wordle.race import GUESSES

PAUSES: dict[Level, int] = {"easy": 9_000, "normal": 6_500, "hard": 4_500}

_EASY_MEMORY = 2


def choose_guess(view: BotView) -> Thought:
    board = view.board
    if board is None or view.me in board["solved"] or len(board["rows"][view.me]) == GUESSES:
        return None
    position = Position.on(board, view.me, view.settings, view.library)
    keys = [key for row in board["keys"] for key in row]
    words = yield from _good_words(position, view.level)
    if not view.settings["dictionary"] and not (words and set(words[0]) <= set(keys)):
        words = [_invented(position, keys, view)]
    elif not words:
        # The host's word is in none of the bot's lists, so all it can do is to use up its rows.
        words = yield from likely_words(position.pack, position.length, position.playable())
    return Guess(word=view.dice.choice(words), row=len(position.rows)) if words else GiveUp()


def _good_words(position: Position, level: Level) -> Work[Sequence[str]]:
    if level == "hard":
        return (yield from best_guesses(position))
    recalled = position.remembering(_EASY_MEMORY) if level == "easy" else position
    possible, playable = recalled.possible(), position.playable()
    return (
        yield from likely_words(
            position.pack, position.length, lambda word: possible(word) and playable(word)
        )
    )


def _invented(position: Position, keys: list[str], view: BotView) -> str:
    """No word, but it keeps the greens, moves the oranges and fills up with untried letters."""
    word, row = position.rows[-1] if position.rows else ("", ())
    last = list(zip(tiles(word), row, strict=True))
    oranges = [tile for tile, hue in last if hue == "orange"]
    if position.colouring == "anywhere":
        # Such an orange may only repeat a green, and would then hold on to a place for ever.
        oranges = [tile for tile in dict.fromkeys(oranges) if (tile, "green") not in last]
    greens = {place: tile for place, (tile, hue) in enumerate(last) if hue == "green"}
    tried = {tile for word, _ in position.rows for tile in tiles(word)}
    fresh = [key for key in keys if key not in tried] or sorted(set(keys) - position.absent())
    loose = oranges + view.dice.sample(fresh * position.length, position.length)
    del loose[position.length - len(greens) :]
    view.dice.shuffle(loose)
    return "".join(greens.get(place) or loose.pop() for place in range(position.length))

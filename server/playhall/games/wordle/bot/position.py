"""What a bot knows of the word."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Json, PlayerId
from playhall.game.words import Colouring, Colours, Library, Pack, Test, colours, rules_on, tiles
from playhall.games.wordle.hard_mode import Hints


class Position(Struct, frozen=True, gc=False):
    pack: Pack
    length: int
    colouring: Colouring
    hard: bool
    rows: tuple[tuple[str, Colours], ...]

    @classmethod
    def on(cls, board: Json, player: PlayerId, settings: Json, library: Library) -> Self:
        fold = rules_on(board).fold
        rows = tuple((fold(row["word"]), tuple(row["colours"])) for row in board["rows"][player])
        pack = library.pack(settings["language"])
        return cls(pack, board["length"], settings["colouring"], settings["hard"], rows)

    def after(self, word: str, row: Colours) -> Self:
        return replace(self, rows=(*self.rows, (word, row)))

    def remembering(self, count: int) -> Self:
        """The position of one who keeps only the last rows in mind."""
        return replace(self, rows=self.rows[-count:])

    def absent(self) -> set[str]:
        """The letters that the word does not hold."""
        shown = [pair for word, row in self.rows for pair in zip(tiles(word), row, strict=True)]
        return {tile for tile, _ in shown} - {tile for tile, hue in shown if hue != "grey"}

    def possible(self) -> Test:
        """A test of whether a word would have given every row its colours."""
        absent = self.absent()
        rows = [(tiles(word), row) for word, row in reversed(self.rows)]
        # Most words hold an absent letter, which is far quicker to see than their colours.
        return lambda word: (
            absent.isdisjoint(word)
            and word.isalpha()
            and all(colours(word, guess, self.colouring) == row for guess, row in rows)
        )

    def playable(self) -> Test:
        """A test of whether a word of the dictionary would be taken as the next guess."""
        tried = {word for word, _ in self.rows}
        if not (self.hard and self.rows):
            return lambda word: word not in tried and word.isalpha()
        word, row = self.rows[-1]
        hints = Hints(tiles(word), row, self.colouring)
        return lambda word: word not in tried and word.isalpha() and not hints.objection(word)

"""Which letters count as one, by a list's language and by its script."""

from collections.abc import Set
from functools import cached_property

from msgspec import Struct

from playhall.words.letters import compose, is_right_to_left, normalise, unmarked


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


# These hold in every room. A mark that is listed under "" counts for nothing.
_SAME_IN_ITS_SCRIPT = {
    "Α": "Ά",
    "Ε": "Έ",
    "Η": "Ή",
    "Ι": "ΊΪ",
    "Ο": "Ό",
    "Υ": "ΎΫ",
    "Ω": "Ώ",
    "כ": "ך",
    "מ": "ם",
    "נ": "ן",
    "פ": "ף",
    "צ": "ץ",
    # Hebrew's points and Arabic's short vowels, which everyday writing leaves out.
    "": _span("\u05b0", "\u05bd") + "\u05bf\u05c1\u05c2\u05c7" + _span("\u064b", "\u0652"),
}


class LetterRules(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """The `[letters]` of a `language.toml`. With none, a marked letter is its own in Wordle."""

    written: dict[str, str] = {}
    """What is written for a character in place of its usual capital: İ for i, OE for œ."""
    same: dict[str, str] = {}
    """For a letter, the others that count as it in every game."""
    own: str = ""
    """Marked letters that even Hangman tells from the plain ones."""

    def write(self, text: str) -> str:
        """The text with this language's capitals where they are unusual, ready to normalise."""
        if not self.written:
            return text
        # Most programs make İ small as an i with a second dot.
        return compose(text.replace("i\u0307", "İ")).translate(self._written)

    def normalise(self, text: str) -> str:
        return normalise(self.write(text))

    def fold(self, word: str) -> str:
        """A normalised word as Wordle compares it, tile for tile."""
        if word.isascii():
            return word
        # Twice, for a letter with two marks and no composed form, as the capital of ΐ is.
        return compose(word.translate(self._folded)).translate(self._folded)

    def key(self, tile: str) -> str:
        """The letter that opens this tile in Hangman, where most marks do not count."""
        letter = self.fold(tile)
        return letter if letter in self.own else unmarked(letter)

    def on_keyboard(self, keys: Set[str]) -> "LetterRules":
        """These rules, with those of the keys' scripts spelt out."""
        pointed = any(map(is_right_to_left, keys))
        same = {
            letter: others
            for letter, others in (_SAME_IN_ITS_SCRIPT | self.same).items()
            if (letter in keys if letter else pointed)
        }
        return LetterRules(self.written, same, self.own)

    @cached_property
    def _written(self) -> dict[int, str]:
        return str.maketrans(self.written)

    @cached_property
    def _folded(self) -> dict[int, str]:
        pairs = (*_SAME_IN_ITS_SCRIPT.items(), *self.same.items())
        return {ord(other): letter for letter, others in pairs for other in others}


USUAL = LetterRules()

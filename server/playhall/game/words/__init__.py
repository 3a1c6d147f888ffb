"""What a word game imports besides: the room's words, letters, and help for its bots."""

from playhall.game.messages import GameCode
from playhall.game.words.colouring import Colour, Colouring, Colours, colours, is_solved
from playhall.game.words.dealer import (
    Clues,
    Dealer,
    Length,
    Meaning,
    Seconds,
    WordDealt,
    WordSettings,
)
from playhall.game.words.lettering import letters_field, rules_on
from playhall.game.words.sifting import Test, likely_words, sift, sift_answers, spread
from playhall.words.cells import fault, tidy
from playhall.words.keyboards import Keys, keyboard
from playhall.words.languages import rules_of
from playhall.words.letter_rules import LetterRules
from playhall.words.letters import is_letter, is_plain, script_of, tiles
from playhall.words.library import Library, Pack
from playhall.words.lists import WordList
from playhall.words.reading import LONGEST, REASONS, SHORTEST

__all__ = [
    "ALREADY_TRIED", "INCOMPLETE_WORD", "LONGEST", "NOT_A_LETTER", "NOT_A_WORD", "REASONS",
    "SHORTEST", "Clues", "Colour", "Colouring", "Colours", "Dealer", "Keys", "Length",
    "LetterRules", "Library", "Meaning", "Pack", "Seconds", "Test", "WordDealt", "WordList",
    "WordSettings", "colours", "fault", "is_letter", "is_plain", "is_solved", "keyboard",
    "letters_field", "likely_words", "rules_of", "rules_on", "script_of", "sift", "sift_answers",
    "spread", "tidy", "tiles",
]  # fmt: skip

INCOMPLETE_WORD = GameCode("incomplete_word")
NOT_A_LETTER = GameCode("not_a_letter")
NOT_A_WORD = GameCode("not_a_word")
ALREADY_TRIED = GameCode("already_tried")

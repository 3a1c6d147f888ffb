"""The error codes of the word games."""

from playhall.game import GameCode

INCOMPLETE_WORD = GameCode("incomplete_word")
NOT_A_LETTER = GameCode("not_a_letter")
NOT_A_WORD = GameCode("not_a_word")
ALREADY_TRIED = GameCode("already_tried")

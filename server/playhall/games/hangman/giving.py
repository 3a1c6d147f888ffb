"""Giving the word in a round with a setter."""

from msgspec.structs import replace

from playhall.games.hangman.gallows import Gallows
from playhall.games.hangman.messages import WordSet
from playhall.games.hangman.spelling import bare, masked, read_word
from playhall.games.messages import PlayerId, Refusal
from playhall.words.keyboards import Keys, keyboard
from playhall.words.library import Pack
from playhall.words.lists import WordList


def given_word(gallows: Gallows, player: PlayerId, text: str, pack: Pack) -> WordSet:
    """The setter's word, or a refusal."""
    if player != gallows.setter:
        raise Refusal("not_allowed", "Only the setter gives the word.", reason="not_setter")
    if gallows.word is not None:
        raise Refusal("wrong_phase", "The word has already been given.")
    word, keys = read_word(text), gallows.keys
    # New keys are a hint, so they come only if the old ones could not open the word.
    if not set(bare(word)) <= {bare(key) for row in keys for key in row}:
        keys = keyboard(pack.language, WordList([bare(word)]))
    return replace(word_set(player, word, keys), definition=pack.define(word, WordList([word])))


def word_set(setter: PlayerId | None, word: str, keys: Keys) -> WordSet:
    pattern = masked(word)
    return WordSet(setter, pattern, pattern.count(None), keys, word)

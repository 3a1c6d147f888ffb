"""Giving the word in a round with a setter."""

from msgspec.structs import replace

from playhall.game import PlayerId, Refusal
from playhall.game.words import Dealer, Keys, WordList, WordSettings, keyboard
from playhall.games.hangman.gallows import Gallows
from playhall.games.hangman.messages import WordSet
from playhall.games.hangman.spelling import bare, masked, read_word


def given_word(
    gallows: Gallows, player: PlayerId, text: str, words: Dealer, settings: WordSettings
) -> WordSet:
    """The setter's word, or a refusal."""
    if player != gallows.setter:
        raise Refusal("not_allowed", "Only the setter gives the word.", reason="not_setter")
    if gallows.word is not None:
        raise Refusal("wrong_phase", "The word has already been given.")
    rules, keys = gallows.rules, gallows.keys
    word = read_word(text, rules)
    letters = bare(word, rules)
    # New keys are a hint, so they come only if the old ones could not open the word.
    if not set(letters) <= {bare(key, rules) for row in keys for key in row}:
        keys = keyboard(gallows.language or settings.language, WordList([letters]))
    given = word_set(player, word, keys, gallows.language)
    return replace(given, meaning=words.meaning_of(word, WordList([word]), settings))


def word_set(setter: PlayerId | None, word: str, keys: Keys, language: str | None) -> WordSet:
    pattern = masked(word)
    return WordSet(setter, pattern, pattern.count(None), keys, word, language=language)

"""Languages that need no code of their own: wordfreq for familiarity, simplemma for base forms
and inflections, and Hunspell for spelling."""

from dataclasses import dataclass
from pathlib import Path

from scripts.build_words.sources import (
    frequencies,
    hunspell,
    labelled,
    lemmas,
    lookalikes,
    naughty_words,
    spelt_with,
)

_LONGEST_IN_EVERY_FORM = 9
# By rank. These are the words that were read through for the labels, so more need another reading.
_FIVE_LETTER_ANSWERS = slice(950)
_OTHER_ANSWERS = slice(100, 2_000)  # The very commonest are small words of grammar.


@dataclass(frozen=True)
class Recipe:
    code: str
    alphabet: str
    dictionary: str
    """Hunspell's name for it."""
    capital_nouns: bool = False
    short_compounds: bool = False
    """Whether Hunspell joins any two short words, so that trying strings on it finds nonsense."""
    word_list: Path | None = None
    """More guesses, one to a line."""

    def guesses(self) -> set[str]:
        """Every form of a short word, and the long words that are base forms or are in use."""
        bases = {form.lower(): base.lower() for form, base in self._lemmas().items()}
        listed = spelt_with(self.alphabet, bases, 2, 24)
        per_million = frequencies(self.code)
        words = {
            word
            for word in listed
            if len(word) <= _LONGEST_IN_EVERY_FORM
            or word.casefold() in per_million
            or (bases[word] == word and len(word) <= 12)
        }
        words |= self._correct(spelt_with(self.alphabet, per_million, 2, 12) - words)
        if self.word_list:
            words |= spelt_with(self.alphabet, self.word_list.read_text("utf-8").split(), 2, 12)
        if not self.short_compounds:
            words |= self._correct(set(lookalikes(words, longest=5)) - words)
        return words

    def answers(self, node_modules: Path) -> set[str]:
        """The commonest base forms."""
        per_million = frequencies(self.code)
        bases = {form.lower() for form, base in self._lemmas().items() if form == base}
        # wordfreq folds case, so it has ß as ss.
        known = {w for w in spelt_with(self.alphabet, bases, 3, 12) if w.casefold() in per_million}
        ranked = sorted(self._correct(known), key=lambda w: (-per_million[w.casefold()], w))
        five = [word for word in ranked if len(word) == 5][_FIVE_LETTER_ANSWERS]
        others = [word for word in ranked if len(word) != 5][_OTHER_ANSWERS]
        blocked = naughty_words(node_modules, self.code) | labelled(f"{self.code}-excluded")
        return {*five, *others} - blocked

    def _lemmas(self) -> dict[str, str]:
        """Without names, where a capital shows them."""
        return {
            form: base
            for form, base in lemmas(self.code).items()
            if self.capital_nouns or form.islower()
        }

    def _correct(self, words: set[str]) -> set[str]:
        given = map(str.capitalize, words) if self.capital_nouns else words
        return {word.lower() for word in hunspell(self.dictionary, given)} & words


RECIPES = (
    Recipe("de", "a-zäöüß", "de_DE", capital_nouns=True, short_compounds=True),
    Recipe("es", "a-záéíóúüñ", "es_ES", word_list=Path("/usr/share/dict/spanish")),
    Recipe("fr", "a-zàâäçéèêëîïôöùûüÿœæ", "fr"),
    Recipe("sv", "a-zåäöé", "sv_SE"),
)

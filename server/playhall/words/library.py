"""The language packs, each loaded when it is first wanted."""

import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from playhall.words.definitions import read_definitions
from playhall.words.languages import FOLDER, LANGUAGES, answers_file, rules_of
from playhall.words.letters import tiles
from playhall.words.lists import WordList
from playhall.words.packed import PackedWords, pack_words, read_packed
from playhall.words.reader import Reading, read_word_file

_LANGUAGE_SAMPLE = 20
_ENOUGH_ANSWERS = 20


class Pack:
    """One language's answers and accepted guesses."""

    def __init__(
        self,
        language: str,
        answers: WordList,
        dictionary: Mapping[int, PackedWords],
        definitions: Mapping[str, str],
        *,
        bundled: bool,
    ) -> None:
        self.language = language
        self.answers = answers
        """As they are dealt and shown, with their accents."""
        self.folded = answers.folded(language)
        """The same as Wordle compares them."""
        self.bundled = bundled
        """False when the operator's own list replaced the answers."""
        self._dictionary = dictionary
        self._definitions = definitions
        self._guesses: dict[int, Sequence[str]] = {}

    def accepts(self, word: str) -> bool:
        """Whether a folded word is in the dictionary. Every answer is."""
        return word in self.folded or word in self._dictionary.get(len(word), ())

    def define(self, word: str, among: WordList) -> str | None:
        """Nothing for a word of a list in another language, where GIFT may well be poison."""
        if word not in self._definitions:
            return None
        sample = among.words[:: len(among) // _LANGUAGE_SAMPLE + 1]
        known = sum(map(self._is_native, sample))
        return self._definitions[word] if 4 * known >= 3 * len(sample) else None

    def _is_native(self, word: str) -> bool:
        """An operator's answers prove nothing, because they may be in any language."""
        folded = rules_of(self.language).fold(word)
        is_answer = self.bundled and folded in self.folded
        return is_answer or folded in self._dictionary.get(len(folded), ())

    def guesses(self, length: int) -> Sequence[str]:
        """Every accepted word of that many letters."""
        if length not in self._guesses:
            packed = self._dictionary.get(length, ())
            answers = self.folded.select(plain=True, length=length)
            others = [word for word in answers if word not in packed]
            self._guesses[length] = (*packed, *others) if others else packed
        return self._guesses[length]


class Library:
    """The packs of one server. `english`, if given, replaces the bundled English answers."""

    def __init__(self, english: WordList | None = None) -> None:
        self._english = english
        self._packs: dict[str, Pack] = {}
        self._loading = {language: threading.Lock() for language in LANGUAGES}

    def load(self, language: str) -> Pack:
        """Read a pack, once. This blocks, so a server calls it in a worker thread."""
        with self._loading[language]:
            if language not in self._packs:
                self._packs[language] = self._read(language)
        return self._packs[language]

    def pack(self, language: str) -> Pack:
        """The pack: a plain look-up once it is loaded, and `load` until then."""
        return self._packs.get(language) or self.load(language)

    def lengths(self, language: str) -> list[int]:
        """Those that have enough answers to be worth offering. This loads no pack."""
        if language == "en" and self._english:
            return sorted({len(tiles(word)) for word in self._english} - {1})
        return list(_bundled_lengths(language))

    def _read(self, language: str) -> Pack:
        own = self._english if language == "en" else None
        answers = _bundled_answers(language) if own is None else own
        # Worked out here, so that the first round does not pay for it on the event loop.
        answers.select(plain=True)
        _ = answers.alphabet
        dictionary = _bundled_guesses(language)
        definitions = read_definitions(FOLDER / language / "definitions.txt", rules_of(language))
        return Pack(language, answers, dictionary, definitions, bundled=own is None)


def open_library(path: Path | None) -> tuple[Library, Reading | None]:
    """Take the English answers from `path`, else `./words.txt`, else the bundled copy.

    The reading is None when the answers are the bundled ones. Raises `WordFileError`.
    """
    if path is None:
        path = Path("words.txt")
        if not path.exists():
            return Library(), None
        if path.samefile(answers_file("en")):  # In a checkout.
            _bundled_answers("en")  # A broken file is still an error at the start.
            return Library(), None
    reading = read_word_file(path)
    if reading.words == _bundled_answers("en").words:
        return Library(), None
    return Library(WordList(reading.words, language=reading.language)), reading


@cache
def _bundled_lengths(language: str) -> tuple[int, ...]:
    counts = Counter(map(len, answers_file(language).read_text(encoding="utf-8").split()))
    return tuple(sorted(length for length, count in counts.items() if count >= _ENOUGH_ANSWERS))


@cache
def _bundled_answers(language: str) -> WordList:
    return WordList(read_word_file(answers_file(language), language).words)


def _bundled_guesses(language: str) -> dict[int, PackedWords]:
    plain = FOLDER / language / "guesses.txt"
    if (packed := plain.with_suffix(".txt.gz")).exists():
        return read_packed(packed)
    words = read_word_file(plain, language).words if plain.exists() else ()
    return pack_words(map(rules_of(language).fold, words))

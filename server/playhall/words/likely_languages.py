"""Which language a host's list seems to be in. The host has the last word."""

from functools import cache

from playhall.words.cells import SAMPLE
from playhall.words.languages import KNOWN, LANGUAGES, answers_file
from playhall.words.letters import normalise, unmarked
from playhall.words.reader import Reading

# A letter that a language lacks tells more than a word that it happens to share.
_FOREIGN_LETTER = 3


def likely_languages(reading: Reading) -> list[str]:
    """Those that suit the words best, and first the one whose spelling they most resemble.

    There are none if the list's own letters settle how it is played.
    """
    parts = {part for word in reading.words[:SAMPLE] for part in word.replace("'", "' ").split()}
    if reading.language or not any(unmarked(part[0]).isascii() for part in parts):
        return []
    answers = {code: _answers(code) for code in LANGUAGES}
    fits = {code: _fit(parts, code, answers[code]) for code in LANGUAGES}
    best = [code for code in LANGUAGES if fits[code] == max(fits.values())]
    trigrams = {part[at : at + 3] for part in parts for at in range(len(part) - 2)}
    return sorted(best, key=lambda code: sum(it not in answers[code] for it in trigrams))


@cache
def _answers(code: str) -> str:
    return normalise(answers_file(code).read_text(encoding="utf-8", errors="replace"))


def _fit(parts: set[str], code: str, answers: str) -> int:
    language = KNOWN[code]
    rules = language.letters
    letters = {*language.keyboard, *"".join(rules.same.values()), *rules.written}
    familiar = parts.intersection(answers.split() + language.articles.split())
    accented = (part for part in parts if not part.isascii())
    foreign = [part for part in accented if not all(c.isascii() or c in letters for c in part)]
    return len(familiar) - _FOREIGN_LETTER * len(foreign)

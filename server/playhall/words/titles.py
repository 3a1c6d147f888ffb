"""Telling a title or a header from the list below it."""

import re
from collections.abc import Sequence

from playhall.words.cells import Line, is_word, tidy
from playhall.words.reading import Notes, excerpt

# Hardly anything but a heading, when they come first.
_HEADINGS = frozenset(
    "WORD WORDS WORDLIST HEADWORD LEMMA SANA SANAT SANALISTA HAKUSANA "  # noqa: SIM905
    "SÕNA SÕNAD SÕNALOEND MÄRKSÕNA".split()
)
# Headings above a column, but fair words in a list.
_LABELS = frozenset(
    "ANSWER ANSWERS SOLUTION SOLUTIONS TERM TERMS PHRASE PHRASES ENTRY LIST VOCABULARY "  # noqa: SIM905
    "VASTAUS SANASTO VASTUS SÕNAVARA WORT WÖRTER".split()
)
_CLUE_LABELS = frozenset(
    "CLUE CLUES HINT HINTS MEANING MEANINGS DEFINITION DEFINITIONS TRANSLATION "  # noqa: SIM905
    "VIHJE MERKITYS SELITYS KÄÄNNÖS TÄHENDUS SELETUS TÕLGE".split()
)
_LANGUAGES = frozenset(
    "ENGLISH FINNISH ESTONIAN GERMAN SPANISH FRENCH SWEDISH ITALIAN RUSSIAN PORTUGUESE DUTCH "  # noqa: SIM905
    "POLISH TURKISH GREEK LATIN HEBREW ARABIC HINDI CHINESE JAPANESE KOREAN "
    "SUOMI ENGLANTI RUOTSI SAKSA RANSKA ESPANJA VIRO VENÄJÄ EESTI INGLISE SOOME VENE "
    "DEUTSCH ENGLISCH FRANZÖSISCH SPANISCH ESPAÑOL INGLÉS FRANÇAIS ANGLAIS ALLEMAND "
    "SVENSKA ENGELSKA TYSKA FRANSKA SPANSKA FINSKA ITALIANO EN FI ET DE ES FR SV RU".split()
)
_TOTALS = frozenset({"TOTAL", "TOTALS", "GRAND TOTAL", "SUM", "YHTEENSÄ", "KOKKU"})
_RULE = re.compile(r"[-=_*~+|: ]{3,}")
_LONGEST_NOTE = 400
MOST_TITLE_LINES = 8


def is_heading(text: str) -> bool:
    """Whether this names the words themselves, as `Word`, `word_text` and `My word list` do."""
    return not _HEADINGS.isdisjoint(re.split(r"[\W_]+", tidy(text)))


def is_label(text: str) -> bool:
    return tidy(text) in _HEADINGS or tidy(text) in _LABELS


def is_clue_label(text: str) -> bool:
    return tidy(text) in _CLUE_LABELS


def is_language(text: str) -> bool:
    return tidy(text) in _LANGUAGES


def is_total(text: str) -> bool:
    return tidy(text).rstrip(":") in _TOTALS


def is_rule(text: str) -> bool:
    """Whether this is a line drawn under a title, or across a table."""
    return _RULE.fullmatch(text) is not None


def note_title(text: str, notes: Notes) -> None:
    earlier, shown = notes.get("header"), f"“{excerpt(text)}”"
    if earlier is None:
        notes["header"] = shown
    elif not earlier.endswith("…"):
        notes["header"] = f"{earlier}, {shown if len(earlier) < _LONGEST_NOTE else '…'}"


def title_lines(head: Sequence[Line]) -> int:
    """How many lines stand above a plain list."""
    # Looking from the last candidate up takes a title of several lines whole.
    ends = reversed(range(1, min(MOST_TITLE_LINES + 1, len(head))))
    return next((end for end in ends if _ends_title(head[:end], head[end:])), 0)


def may_be_title(text: str, rest: Sequence[str]) -> bool:
    is_unlike = stands_out(text, rest) or _is_lone_phrase(text, rest)
    return len(rest) > 1 and is_word(text) and is_unlike


def _ends_title(above: Sequence[Line], below: Sequence[Line]) -> bool:
    line, text = above[-1]
    rest = [text for _, text in below]
    # A word above this line means that the list has begun, unless it is an underlined title.
    if is_rule(text):
        return len(above) <= 2 or not any(_is_one_word(text) for _, text in above)
    if any(_is_one_word(text) and not is_label(text) for _, text in above[1:-1]):
        return False
    if len(above) > 1 and _is_one_word(above[0][1]) and above[1][0] == above[0][0] + 1:
        return False
    if len(above) > 1 and _is_one_word(above[0][1]) and not stands_out(above[0][1], rest):
        return False
    if text.endswith(":"):
        return True
    if tidy(text) in _HEADINGS:
        # WORDS may well be the first of a list of five-letter answers.
        alike = len(rest) > 1 and all(len(other) == len(text) for other in rest)
        return not alike or stands_out(text, rest)
    gaps = below[-1][0] - below[0][0] + 1 - len(below)
    set_apart = below[0][0] > line + 1 and gaps <= 0 and len(rest) > 1
    if " " not in text:
        return stands_out(text, rest) and is_word(text) and (set_apart or is_label(text))
    if not _is_lone_phrase(text, rest):
        return is_heading(text) and (set_apart or stands_out(text, rest))
    return set_apart or is_heading(text) or stands_out(text, rest) or not is_word(text)


def _is_one_word(text: str) -> bool:
    return " " not in text and is_word(text)


def _is_lone_phrase(text: str, rest: Sequence[str]) -> bool:
    return " " in text and sum(" " in other for other in rest) <= len(rest) / 10


def stands_out(text: str, rest: Sequence[str]) -> bool:
    """Whether the list keeps to one case and this line does not."""
    return any(
        not in_case(text) and sum(map(in_case, rest)) >= 0.9 * len(rest)
        for in_case in (str.islower, str.isupper)
    )

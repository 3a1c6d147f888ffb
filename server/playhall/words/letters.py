"""What a letter is, in every game: one tile, compared without case."""

import re
import unicodedata

# What word processors and phones type in place of the plain character.
_PLAIN_FORMS = {
    **dict.fromkeys("‘’‛′´ʻʼ＇", "'"),
    **dict.fromkeys("‐‑‒–—−－", "-"),
    **dict.fromkeys("\u00a0\u1680\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    # Soft hyphens, joiners, direction marks and the like, which no tile could show.
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", ""),
    **dict.fromkeys(map(chr, range(0x202A, 0x202F)), ""),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    "ẞ": "ß",
}
_ALPHABETS = ("LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC")
_TYPOGRAPHY = re.compile(f"[{''.join(_PLAIN_FORMS)}]")


def normalise(text: str) -> str:
    """The form in which words are compared, shown and sent: NFC, upper case, plain typography."""
    if text.isascii():
        return text.upper()
    text = compose(plain_typography(text))
    upper = text.upper()
    if len(upper) != len(text):
        upper = "".join(map(_upper, text))
    return compose(upper)


def plain_typography(text: str) -> str:
    """Straighten apostrophes, hyphens and spaces, and drop what is invisible."""
    return _TYPOGRAPHY.sub(lambda found: _PLAIN_FORMS[found[0]], text)


def tiles(word: str) -> list[str]:
    """Split a normalised word. Marks that have no composed form share their letter's tile."""
    if word.isascii() or word.isalpha():
        return list(word)
    row: list[str] = []
    for char in word:
        if row and _is_mark(char) and row[-1][0].isalpha():
            row[-1] += char
        else:
            row.append(char)
    return row


def is_letter(tile: str) -> bool:
    """Whether this is exactly one letter, of any alphabet, with or without marks."""
    return tile[:1].isalpha() and all(map(_is_mark, tile[1:]))


def is_plain(word: str) -> bool:
    """Whether the word is letters alone, with no hyphen, space or apostrophe."""
    return word.isalpha() or (word != "" and all(map(is_letter, tiles(word))))


def unmarked(tile: str) -> str:
    """The letter without its marks: Ä is A. Ø and Ł do not decompose, so they stay."""
    if tile.isascii():
        return tile
    parts = unicodedata.normalize("NFD", tile)
    # Composing again puts a Korean syllable, whose parts are not marks, back together.
    return compose("".join(part for part in parts if not _is_mark(part))) or tile


def is_right_to_left(text: str) -> bool:
    """Whether it begins with a letter of Hebrew, Arabic or another such script."""
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in text.lstrip("'")[:1])


def is_syllable(tile: str) -> bool:
    """Whether the tile is a whole syllable or character, as in Korean and Chinese."""
    name = unicodedata.name(tile[0], "")
    return "SYLLAB" in name or "IDEOGRAPH" in name


def is_word_alone(tile: str) -> bool:
    """Whether one tile can be a word, as 물, 水, め and माँ are."""
    script = script_of(tile)
    return is_syllable(tile) or script == "CJK" or (len(tile) > 1 and script not in _ALPHABETS)


def script_of(text: str) -> str:
    """A name for the script of the first letter. Kana share theirs with Chinese characters."""
    if (letter := next(filter(str.isalpha, text), "")).isascii():
        return letter and "LATIN"
    name = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if name != "HANGUL" and unicodedata.east_asian_width(letter) in "WH" else name


def compose(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _upper(char: str) -> str:
    upper = char.upper()
    return upper if len(tiles(upper)) == 1 else char.lower()


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")

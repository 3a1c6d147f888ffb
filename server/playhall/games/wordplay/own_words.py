"""Reading the list that a host gives in the settings, and telling the host what was read."""

import base64
from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from playhall.game import Json, Refusal, impossible
from playhall.words.articles import without_article
from playhall.words.letters import is_plain, tiles
from playhall.words.likely_languages import likely_languages
from playhall.words.reader import Reading, Source, WordFileError, read_words
from playhall.words.reading import Choices, NoWordsError, excerpt

MOST_WORDS = 20_000
# A reply must stay within what the server holds for one connection.
MOST_ACCEPTED_SHOWN = MOST_SKIPPED_SHOWN = 1_000
LONGEST_TAG = 40

_Number = Annotated[int, Meta(ge=0, le=1_000)] | None


class _Layout(Struct, forbid_unknown_fields=True):
    column: _Number = None
    clues: _Number = None
    header: bool | None = None
    sheet: _Number = None
    articles: bool = True


def read_own_words(changes: Json) -> Reading | None:
    """The list in `words` or `words_file`, if the changes have one, or a refusal."""
    words, file = changes.get("words"), changes.get("words_file")
    if words is not None and file is not None:
        raise impossible("words_file", "cannot be given beside words")
    if file is not None:
        return _read("words_file", _decoded(file), changes)
    if words is None:
        return None
    if isinstance(words, str) or _is_list_of_entries(words):
        return _read("words", words, changes)
    raise impossible(
        "words", "must be a list of words or of {word, clue}, the text of a word file, or null"
    )


def report(reading: Reading, changes: Json) -> Json:
    """In full for a host who gave `words_layout`, and so means to look at the reading."""
    if changes.get("words_layout") is None:
        return {**reading.report()}
    kinds = [(len(tiles(word)), is_plain(word)) for word in reading.words]
    shown = zip(reading.words[:MOST_ACCEPTED_SHOWN], kinds, strict=False)
    return {
        **reading.report(MOST_SKIPPED_SHOWN),
        "table": reading.preview,
        "accepted": [
            {"word": word, "clue": excerpt(reading.clues.get(word, "")), **_kind(*kind)}
            for word, kind in shown
        ],
        "kinds": [{**_kind(*kind), "count": count} for kind, count in Counter(kinds).items()],
        "languages": likely_languages(reading),
        "articles": _articles(reading, _choices(changes["words_layout"])),
    }


def _articles(reading: Reading, choices: Choices) -> str:
    if not choices.articles:
        return "left_out"
    return "kept" if any(without_article(word) != word for word in reading.words) else "none"


def _kind(length: int, plain: bool) -> Json:
    return {"length": length, "plain": plain}


def refusal_details(told: Json) -> Json:
    """A list may be refused just because the wrong column was read, so a full report goes too."""
    return {"words": told} if "table" in told else {}


def read_tag(tag: object) -> str | None:
    if tag is None or (isinstance(tag, str) and len(tag) <= LONGEST_TAG and _is_label(tag)):
        return tag
    raise impossible("words_tag", f"must be up to {LONGEST_TAG} ASCII letters and digits, or null")


def _is_label(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _is_list_of_entries(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(it, str) or _is_record(it) for it in value)


def _is_record(item: object) -> bool:
    return (
        isinstance(item, dict)
        and isinstance(item.get("word"), str)
        and isinstance(item.get("clue"), str | None)
    )


def _decoded(file: object) -> bytes:
    try:
        if isinstance(file, str):
            return base64.b64decode("".join(file.split()), validate=True)
    except ValueError:
        pass
    raise impossible("words_file", "must be a file's bytes in base64")


def _choices(layout: object) -> Choices:
    try:
        return Choices(**asdict(msgspec.convert(layout, _Layout | None) or _Layout()))
    except msgspec.ValidationError:
        shape = "{column?, clues?, header?, sheet?, articles?}"
        raise impossible("words_layout", f"must be {shape}") from None


def _read(setting: str, source: Source, changes: Json) -> Reading:
    try:
        reading = read_words(source, choices=_choices(changes.get("words_layout")))
    except WordFileError as error:
        details: Json = {"setting": setting, "cause": error.cause}
        if isinstance(error, NoWordsError):
            details |= refusal_details(report(error.reading, changes))
        raise Refusal("bad_settings", str(error), **details) from None
    if (count := len(reading.words)) > MOST_WORDS:
        message = f"A list holds at most {MOST_WORDS:,} words, and this one has {count:,}."
        raise Refusal("bad_settings", message, setting=setting, cause="too_many", most=MOST_WORDS)
    return reading

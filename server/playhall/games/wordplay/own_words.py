"""Reading the list that a host gives in the settings."""

import base64

from playhall.games.messages import Json, Refusal
from playhall.games.settings import impossible
from playhall.words.reader import Reading, WordFileError, read_words

MOST_WORDS = 20_000


def read_own_words(changes: Json) -> Reading | None:
    """The list in `words` or `words_file`, if the changes have one, or a refusal."""
    words, file = changes.get("words"), changes.get("words_file")
    if words is not None and file is not None:
        raise impossible("words_file", "cannot be given beside words")
    if file is not None:
        return _read("words_file", _decoded(file))
    if words is None:
        return None
    if isinstance(words, str) or _is_list_of_entries(words):
        return _read("words", words)
    raise impossible(
        "words", "must be a list of words or of {word, clue}, the text of a word file, or null"
    )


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


def _read(setting: str, source: bytes | str | list[str | dict[str, str]]) -> Reading:
    try:
        reading = read_words(source)
    except WordFileError as error:
        raise Refusal("bad_settings", str(error), setting=setting, cause=error.cause) from None
    if len(reading.words) > MOST_WORDS:
        message = f"A list holds at most {MOST_WORDS:,} words."
        raise Refusal("bad_settings", message, setting=setting, cause="too_many", most=MOST_WORDS)
    return reading

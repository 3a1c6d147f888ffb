"""The one reader of word lists: files, pasted text and the protocol's `words` setting."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

from playhall.words.decoding import decode
from playhall.words.entries import SAMPLE, Clues, Entry, fault, tidy
from playhall.words.formats import find_entries, json_entries
from playhall.words.languages import rules_of, telltale_language
from playhall.words.reading import Notes, Reading, Skipped, WordFileError, excerpt

__all__ = ["MOST_BYTES", "MOST_ENTRIES", "Reading", "WordFileError", "read_word_file", "read_words"]

MOST_BYTES = 32 * 1024 * 1024
MOST_ENTRIES = 1_000_000
_MOST_EXAMPLES = 5


def read_words(
    source: bytes | str | Sequence[str | dict[str, str]], language: str | None = None
) -> Reading:
    """Read a file's bytes, pasted text, or a list that holds one entry or record in each item.

    Raises `WordFileError` unless there is at least one word.
    """
    notes: Notes = {}
    clues: Clues = {}
    if not isinstance(source, bytes | str):
        _check_count(len(source))
        entries = json_entries(source, clues)
        return _collect((entry for entry in entries if entry[1].strip()), notes, clues, language)
    _check_size(len(source))
    text = decode(source, notes) if isinstance(source, bytes) else source
    _check_count(max(map(text.count, "\n\r")))
    return _collect(find_entries(text, notes, clues), notes, clues, language)


def read_word_file(path: Path, language: str | None = None) -> Reading:
    """Read a file. Every failure is a `WordFileError` whose sentence begins with the path."""
    try:
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe has no size to check beforehand.
            return read_words(file.read(MOST_BYTES + 1), language)
    except FileNotFoundError:
        raise WordFileError("not_found", f"{path}: There is no such file.") from None
    except OSError as error:
        why = "it is a folder" if path.is_dir() else str(error.strerror).lower()
        raise WordFileError("unreadable", f"{path}: The file cannot be read: {why}.") from None
    except WordFileError as error:
        raise WordFileError(error.cause, f"{path}: {error}") from None


def _collect(entries: Iterable[Entry], notes: Notes, clues: Clues, language: str | None) -> Reading:
    entries = iter(entries)
    sample = list(islice(entries, SAMPLE))
    told = telltale_language([text.partition(" - ")[0] for _, text in sample])
    rules = rules_of(told or language)
    words: dict[str, str] = {}
    examples: list[Skipped] = []
    count = skipped = 0
    for count, (line, text) in enumerate(chain(sample, entries), 1):
        _check_count(count)
        before, _, meaning = text.partition(" - ")
        word = tidy(before, rules)
        if reason := fault(word):
            skipped += 1
            if len(examples) < _MOST_EXAMPLES:
                examples.append(Skipped(line, excerpt(text), reason))
        else:
            words[word] = words.get(word) or (clues.get(line) or meaning).strip()
    if not count:
        raise WordFileError("empty", "The list is empty: it holds no words.")
    if not words:
        first = examples[0]
        why = first.message[0].lower() + first.message[1:]
        raise WordFileError(
            "no_words", f"No word could be read; on line {first.line} (“{first.text}”), {why}"
        )
    if repeats := count - skipped - len(words):
        notes["duplicates"] = str(repeats)
    return Reading(
        tuple(words),
        skipped,
        tuple(examples),
        notes,
        {word: clue for word, clue in words.items() if clue},
        told,
    )


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise WordFileError(
            "too_large", f"The file is larger than the limit of {MOST_BYTES >> 20} MiB."
        )


def _check_count(count: int) -> None:
    if count > MOST_ENTRIES:
        raise WordFileError(
            "too_many", f"The list is longer than the limit of {MOST_ENTRIES:,} lines or words."
        )

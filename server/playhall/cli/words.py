"""`playhall words FILE`: show what the server would read from a word file."""

import argparse
import sys
from pathlib import Path

from playhall.room.list_reader import MOST_WORDS
from playhall.words.languages import KNOWN
from playhall.words.letters import is_plain, tiles
from playhall.words.reader import Reading, read_word_file
from playhall.words.reading import MOST_EXAMPLES, NOTES, Choices, excerpt

_ADVICE = {
    "maybe_header": "Or use --header or --no-header.",
    "maybe_column": "Choose with --column and --clues.",
    "maybe_encoding": "Choose with --encoding.",
    "sheet": "Choose with --sheet.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    for flag, purpose in [
        ("--column", "the column of the words, from 1, or 0 if every cell is a word"),
        ("--clues", "the column of the clues, or 0 for none"),
        ("--sheet", "the sheet of a workbook, from 1"),
    ]:
        parser.add_argument(flag, type=int, metavar="N", help=purpose)
    parser.add_argument(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether the first row is a header, to be left out",
    )
    parser.add_argument(
        "--no-articles",
        dest="articles",
        action="store_false",
        help="leave out the article before a word, as in der Hund",
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="that of a file which is not Unicode, as Windows-1254"
    )
    parser.add_argument("--language", choices=KNOWN, help="whose letter rules to read it by")


def run(arguments: argparse.Namespace) -> int:
    choices = Choices(*(getattr(arguments, name) for name in Choices._fields))
    reading = read_word_file(arguments.file, arguments.language, choices)
    # Bytes, so that the words are UTF-8 whatever the locale is.
    sys.stdout.buffer.write("".join(f"{word}\n" for word in reading.words).encode())
    sys.stdout.buffer.flush()
    for remark in _remarks_with_advice(reading):
        print(remark, file=sys.stderr)
    return 0


def remarks(reading: Reading, most_examples: int = MOST_EXAMPLES) -> list[str]:
    """What was assumed and what was skipped, as lines for a terminal. A clean file has none."""
    lines = [NOTES[code].format(detail) for code, detail in reading.notes.items()]
    if reading.skipped:
        entries = "entry" if reading.skipped == 1 else "entries"
        lines.append(f"Skipped {reading.skipped:,} {entries} and kept {len(reading.words):,}:")
        shown = reading.rejects[:most_examples]
        lines += [f"  line {it.line}, “{it.text}”: {it.message}" for it in shown]
        if more := reading.skipped - len(shown):
            lines.append(f"  and {more:,} more")
    return lines


def _remarks_with_advice(reading: Reading) -> list[str]:
    lines = remarks(reading, reading.skipped)
    for at, code in enumerate(reading.notes):
        if code in _ADVICE:
            lines[at] += f" {_ADVICE[code]}"
    if column := reading.layout.clues:
        example = next((f", as in {w}: “{excerpt(c)}”" for w, c in reading.clues.items()), "")
        lines.append(f"The clues were taken from column {column}{example}.")
    count = len(reading.words)
    if (plain := sum(is_plain(word) and len(tiles(word)) > 1 for word in reading.words)) < count:
        why = "it takes only letters, and at least two"
        lines.append(f"Wordle can deal {plain:,} of the {count:,}: {why}.")
    if count > MOST_WORDS:
        lines.append(f"A room takes at most {MOST_WORDS:,} words, but serve --words takes these.")
    return lines

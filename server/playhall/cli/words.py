"""`playhall words FILE`: show what the server would read from a word file."""

import sys
from pathlib import Path

from playhall.words.reader import Reading, read_word_file


def run(path: Path, language: str | None = None) -> int:
    reading = read_word_file(path, language)
    # Bytes, so that the words are UTF-8 whatever the locale is.
    sys.stdout.buffer.write("".join(f"{word}\n" for word in reading.words).encode())
    sys.stdout.buffer.flush()
    for remark in remarks(reading):
        print(remark, file=sys.stderr)
    return 0


def remarks(reading: Reading) -> list[str]:
    """What was assumed and what was skipped, as lines for a terminal. A clean file has none."""
    lines = [note["message"] for note in reading.report()["notes"]]
    if reading.skipped:
        entries = "entry" if reading.skipped == 1 else "entries"
        lines.append(f"Skipped {reading.skipped:,} {entries} and kept {len(reading.words):,}:")
        lines += [f"  line {it.line}, “{it.text}”: {it.message}" for it in reading.examples]
        if more := reading.skipped - len(reading.examples):
            lines.append(f"  and {more:,} more")
    return lines

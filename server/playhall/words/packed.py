"""Accepted guesses, kept so that a million of them are a few thousand objects."""

import gzip
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import overload

_BLOCK = 64


class PackedWords(Sequence[str]):
    """Sorted words of one length, in blocks of text.

    A look-up is one bisection and one short search, both in C. A set would be a little faster,
    for seven times the memory and a pause whenever the garbage collector walks it.
    """

    def __init__(self, length: int, blocks: Iterable[str]) -> None:
        """Each block is `_BLOCK` words (the last may be fewer), every one ending in a newline."""
        self._length = length
        self._blocks = tuple(blocks)
        self._firsts = tuple([block[:length] for block in self._blocks])
        self._count = sum(map(len, self._blocks)) // (length + 1)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or len(word) != self._length or "\n" in word:
            return False
        # Words are as long as the lines, so a match cannot begin in the middle of one.
        after = bisect_right(self._firsts, word)
        return after > 0 and word in self._blocks[after - 1]

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        for block in self._blocks:
            yield from block.split()

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._count)[index]]
        block, line = divmod(range(self._count)[index], _BLOCK)
        start = line * (self._length + 1)
        return self._blocks[block][start : start + self._length]


def pack_words(words: Iterable[str]) -> dict[int, PackedWords]:
    """Normalised words, by their length."""
    by_length = {}
    for length, same in _by_length(words).items():
        blocks = (same[at : at + _BLOCK] for at in range(0, len(same), _BLOCK))
        by_length[length] = PackedWords(length, ("\n".join([*block, ""]) for block in blocks))
    return by_length


def write_packed(path: Path, words: Iterable[str]) -> None:
    """Save normalised words: for each length a line `LENGTH COUNT`, then its words, sorted."""
    lines = []
    for length, same in sorted(_by_length(words).items()):
        lines += [f"{length} {len(same)}", *same]
    # With no time stamp, the same words always make the same file.
    path.write_bytes(gzip.compress("\n".join([*lines, ""]).encode(), mtime=0))


def read_packed(path: Path) -> dict[int, PackedWords]:
    """Load what `write_packed` saved, a block at a time, so that other threads keep running."""
    by_length = {}
    with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
        while heading := file.readline():
            length, count = map(int, heading.split())
            sizes = (min(_BLOCK, left) for left in range(count, 0, -_BLOCK))
            by_length[length] = PackedWords(
                length, (file.read(size * (length + 1)) for size in sizes)
            )
    return by_length


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    by_length: dict[int, list[str]] = {}
    for word in sorted(set(words)):
        by_length.setdefault(len(word), []).append(word)
    return by_length

"""What the server and the commands call before they use a hall that may be old."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playhall.migration import sqlite
from playhall.migration.copies import upgrade_copy
from playhall.store.backend import require_redis
from playhall.store.contents import Copy, Source
from playhall.store.sqlite.reader import Reader
from playhall.store.store import FORMAT


def upgrade(place: str) -> None:
    """Upgrade the hall at `--store` if it is old. This blocks, and may be killed at any point."""
    if "://" in place:
        require_redis()
        from playhall.migration import redis

        redis.upgrade(place)
    elif place != "memory":
        sqlite.upgrade(Path(place).expanduser())


def readable(source: Source) -> Source:
    """A hall in the format that it has, for a backup that its own release can restore."""
    if isinstance(source, Reader) and source.format < FORMAT:
        sqlite.add_tables(source.database, "temp")
    return source


def upgraded(file: Reader) -> Source:
    """A file's hall in the present format. The file stays as it is."""
    return file if file.format == FORMAT else _Upgraded(file)


class _Upgraded:
    format = FORMAT

    def __init__(self, file: Reader) -> None:
        self._source = readable(file)
        self._replay = partial(sqlite.replay_in, file.database)

    def count(self) -> int:
        return self._source.count()

    def copies(self) -> Iterator[Copy]:
        return (upgrade_copy(copy, self._replay) for copy in self._source.copies())

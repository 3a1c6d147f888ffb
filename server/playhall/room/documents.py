"""What a room keeps beside its state, because it grows: it is read only when a command needs it."""

from collections.abc import Iterable, Mapping

Folders = Mapping[str, Mapping[str, bytes]]


class Documents:
    """Each has a name in a folder. Any can be written, and a folder is read whole.

    Only the room's owner writes them, so a folder that it has read stays true while it is awake.
    """

    __slots__ = ("_folders", "_loaded", "_unstored")

    def __init__(self) -> None:
        self._folders: dict[str, dict[str, bytes]] = {}
        """Of one that is not loaded, only what was written since the room woke."""
        self._loaded: set[str] = set()
        self._unstored: dict[str, bytes | None] = {}

    def has(self, folder: str) -> bool:
        return folder in self._loaded

    def load(self, folder: str, stored: Iterable[tuple[str, bytes]]) -> None:
        """Take in what the store has, by key. That may lack the latest writes."""
        if folder not in self._loaded:
            found = {key.removeprefix(prefix_of(folder)): body for key, body in stored}
            self._folders[folder] = found | self._folders.get(folder, {})
            self._loaded.add(folder)

    def folder(self, folder: str) -> Mapping[str, bytes]:
        assert folder in self._loaded
        return self._folders[folder]

    def put(self, folder: str, name: str, body: bytes) -> None:
        self._folders.setdefault(folder, {})[name] = self._unstored[prefix_of(folder) + name] = body

    def delete(self, folder: str, names: Iterable[str]) -> None:
        assert folder in self._loaded
        for name in list(names):
            if self._folders[folder].pop(name, None) is not None:
                self._unstored[prefix_of(folder) + name] = None

    def take_unstored(self) -> list[tuple[str, bytes | None]]:
        """The changes since the last call. They are stored with a fact, so one must be emitted."""
        changes, self._unstored = self._unstored, {}
        return list(changes.items())


def prefix_of(folder: str) -> str:
    return f"{folder}/"


def by_folder(stored: Iterable[tuple[str, bytes]]) -> Folders:
    folders: dict[str, dict[str, bytes]] = {}
    for key, body in stored:
        folder, _, name = key.partition("/")
        folders.setdefault(folder, {})[name] = body
    return folders

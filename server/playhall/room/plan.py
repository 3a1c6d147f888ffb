"""A host's wishes, sorted by whose settings they are, with the slow work on them done."""

from msgspec import UNSET, Struct, UnsetType

from playhall.game import Game, Json
from playhall.game.settings import impossible
from playhall.game.text import sanitise_within
from playhall.game.words.dealer import DEFAULT_LANGUAGE
from playhall.room import list_reader, teams
from playhall.room.settings import RoomSettings
from playhall.room.words import HostList
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library

LONGEST_TITLE = LONGEST_TAG = 40


class Plan(Struct):
    game: type[Game] | None
    """`None` keeps the present one."""
    changes: Json
    """To the game's settings, once the others have been taken out."""
    room: Json = {}
    asks: dict[str, bool] = {}
    """The modes that are asked for, or no longer."""
    for_modes: Json = {}
    words: HostList | UnsetType | None = UNSET
    words_tag: str | UnsetType | None = UNSET
    first_words: HostList | None = None
    skip: int | None = None
    report: Json = {}
    """On how the list was read. The host gets it with the `ok`, or with a refusal."""

    def read_room_settings(self) -> None:
        names = [name for name in RoomSettings.__struct_fields__ if name in self.changes]
        self.room |= {name: self.changes.pop(name) for name in names}
        if isinstance(title := self.room.get("title"), str):
            self.room["title"] = sanitise_within(title, LONGEST_TITLE)
            if self.room["title"] is None:
                raise impossible("title", f"must have 1 to {LONGEST_TITLE} characters, or be null")
        if "teams" in self.room:
            self.room["teams"] = teams.read_names(self.room["teams"])

    def read_words(self, library: Library) -> None:
        """This blocks."""
        changes = self.changes
        language = changes.get("language")
        if not (isinstance(language, str) and language in LANGUAGES):
            language = DEFAULT_LANGUAGE
        library.load(language)
        if "words" in changes or "words_file" in changes:
            given = {name: changes.pop(name) for name in list_reader.SETTINGS if name in changes}
            self.words, self.report = list_reader.read_list(given)
            self.words_tag = None
            if self.words:
                self.words.warm_up(language)
        if "first_words" in changes:
            self.first_words = list_reader.read_first_words(changes.pop("first_words"))
        self.words_tag = changes.pop("words_tag", self.words_tag)
        if self.words_tag not in (None, UNSET) and not _is_tag(self.words_tag):
            why = f"must be up to {LONGEST_TAG} ASCII letters and digits, or null"
            raise impossible("words_tag", why)
        self.skip = changes.pop("skip", None)
        if self.skip is not None and not (type(self.skip) is int and self.skip >= 0):
            raise impossible("skip", "must be a number of words, from 0")

    @property
    def changes_words(self) -> bool:
        given = self.first_words is not None or self.skip is not None
        return given or self.words is not UNSET or self.words_tag is not UNSET


def _is_tag(tag: object) -> bool:
    return isinstance(tag, str) and len(tag) <= LONGEST_TAG and tag.isascii() and tag.isalnum()

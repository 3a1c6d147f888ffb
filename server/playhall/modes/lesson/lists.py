"""A class's word lists. Each is one of the room's documents."""

from collections import defaultdict
from collections.abc import Mapping

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from playhall.game import Json, Refusal, Work, quoted
from playhall.game.settings import impossible
from playhall.game.text import sanitise, sanitise_within
from playhall.modes.lesson.messages import ClassUsed, DeleteList, ListsChanged, SaveList
from playhall.room.plan import Plan
from playhall.room.room import Room
from playhall.words.languages import LANGUAGES, rules_of
from playhall.words.trimming import without_article

FOLDER = "lists"
LONGEST_NAME = 60
MOST_LISTS = 200
MOST_WORDS_A_LIST = 2_000
MOST_WORDS = 20_000

_read_meanings = msgspec.json.Decoder(dict[str, str]).decode


class ClassList(Struct, frozen=True, gc=False, omit_defaults=True):
    place: int
    """Lists are shown in the order in which they were made."""
    size: int
    entries: Raw
    """Unread until they are needed, so that going through all lists is quick."""
    practice: bool = False
    language: str | None = None

    def meanings(self) -> dict[str, str]:
        """Of every word, in order. A word may have an empty one."""
        return _read_meanings(self.entries)


_read_list = msgspec.json.Decoder(ClassList).decode


def all_in(folder: Mapping[str, bytes]) -> dict[str, ClassList]:
    found = ((name, _read_list(body)) for name, body in folder.items())
    return dict(sorted(found, key=lambda named: named[1].place))


def played_forms(folder: Mapping[str, bytes]) -> dict[str, str]:
    """The lists' words by the forms in which games deal them, such as `HUND` for `DER HUND`.

    A form that two words share is left out.
    """
    forms: dict[str, set[str]] = defaultdict(set)
    for each in all_in(folder).values():
        written = rules_of(each.language).normalise
        for word in each.meanings():
            for form in (word, bare := without_article(word), written(word), written(bare)):
                forms[form].add(word)
    return {form: min(words) for form, words in forms.items() if len(words) == 1}


def open_to_practice(room: Room, name: str) -> ClassList:
    """A pupil cannot tell a closed list from one that does not exist."""
    body = room.output.documents.folder(FOLDER).get(name)
    if body is None or not (found := _read_list(body)).practice:
        message = f"No list named {quoted(name)} is open for practice."
        raise Refusal("not_allowed", message, reason="no_such_list")
    return found


def read_name(text: str) -> str:
    if (name := sanitise_within(text, LONGEST_NAME)) is None:
        message = f"A list's name has 1 to {LONGEST_NAME} characters."
        raise Refusal("bad_name", message, reason="list", most=LONGEST_NAME)
    return name


def save(room: Room, command: SaveList, plan: Plan | None) -> Json:
    lists, name = all_in(room.output.documents.folder(FOLDER)), read_name(command.name)
    was = name if command.was is None else sanitise(command.was)
    if was != name and name in lists:
        message = f"The class has another list named {quoted(name)}."
        raise Refusal("bad_name", message, reason="list_taken")
    if command.language not in (None, *LANGUAGES):
        raise impossible("language", f"must be one of {', '.join(LANGUAGES)}")
    saved, words = lists.pop(was, None), plan.words if plan else None
    if words:
        entries = {word: words.clues.get(word, "") for word in words.words}
        _require_place(lists, len(entries))
        last = max((each.place for each in lists.values()), default=0)
        saved = saved or ClassList(last + 1, 0, Raw())
        saved = replace(saved, size=len(entries), entries=Raw(msgspec.json.encode(entries)))
        saved = replace(saved, language=words.language or saved.language)
    elif saved is None:
        raise impossible("words", "must be given for a new list")
    practice = saved.practice if command.practice is None else command.practice
    saved = replace(saved, practice=practice, language=command.language or saved.language)
    if not command.preview:
        room.output.documents.delete(FOLDER, [was])
        room.output.documents.put(FOLDER, name, msgspec.json.encode(saved))
        _announce(room, lists | {name: saved})
    return plan.report if plan else {}


def _require_place(others: Mapping[str, ClassList], size: int) -> None:
    def refusal(cause: str, message: str, most: int) -> Refusal:
        return Refusal("bad_settings", message, setting="words", cause=cause, most=most)

    if size > MOST_WORDS_A_LIST:
        message = f"A class's list holds at most {MOST_WORDS_A_LIST:,} words. This has {size:,}."
        raise refusal("long_list", message, MOST_WORDS_A_LIST)
    if len(others) >= MOST_LISTS:
        message = f"A class keeps at most {MOST_LISTS} lists. Delete one first."
        raise refusal("too_many_lists", message, MOST_LISTS)
    if size + sum(each.size for each in others.values()) > MOST_WORDS:
        message = f"A class's lists hold at most {MOST_WORDS:,} words in all. Delete one first."
        raise refusal("class_full", message, MOST_WORDS)


def delete(room: Room, command: DeleteList) -> None:
    lists, name = all_in(room.output.documents.folder(FOLDER)), sanitise(command.name)
    if lists.pop(name, None) is None:
        message = f"The class has no list named {quoted(name)}."
        raise Refusal("not_allowed", message, reason="no_such_list")
    room.output.documents.delete(FOLDER, [name])
    _announce(room, lists)


def _announce(room: Room, lists: Mapping[str, ClassList]) -> None:
    open_ones = sum(each.practice for each in lists.values())
    room.emit(ClassUsed(room.now), ListsChanged(len(lists), open_ones))


def shown(lists: Mapping[str, ClassList]) -> Work[Json]:
    """For the teacher."""
    found = []
    for name, each in lists.items():
        words = [{"word": word, "clue": clue or None} for word, clue in each.meanings().items()]
        found.append({"name": name, "words": words, "practice": each.practice})
        yield
    languages = {name: each.language for name, each in lists.items() if each.language}
    return {"lists": found, "list_languages": languages}

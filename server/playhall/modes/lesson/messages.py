"""A class's commands and facts."""

from typing import Annotated, Any

from msgspec import Meta

from playhall.game import Command, Event, Fact, Json, PlayerId

_Text = Annotated[str, Meta(max_length=400)]


class SaveList(Command, frozen=True, tag="save_list"):
    name: str
    words: Any = None
    words_file: Any = None
    words_layout: Any = None
    language: Annotated[str, Meta(max_length=16)] | None = None
    practice: bool | None = None
    was: _Text | None = None
    """Its present name, if it is to be renamed."""
    preview: bool = False
    """Only tell how the words would be read."""

    def word_settings(self) -> Json | None:
        """`None` keeps the words that the list has."""
        if self.words is None and self.words_file is None:
            return None
        given = {name: getattr(self, name) for name in ("words", "words_file", "words_layout")}
        return {name: value for name, value in given.items() if value is not None}


class DeleteList(Command, frozen=True, tag="delete_list"):
    name: _Text


class Lists(Command, frozen=True, tag="lists"):
    pass


class PracticeLists(Command, frozen=True, tag="practice_lists"):
    pass


class Practise(Command, frozen=True, tag="practise"):
    list: _Text
    answer: _Text | None = None
    clue: Annotated[str, Meta(max_length=1_000)] | None = None
    """The one that is being answered, in case another device has gone on since."""


class DeletePupil(Command, frozen=True, tag="delete_pupil"):
    player: PlayerId


class DeleteClass(Command, frozen=True, tag="delete_class"):
    pass


class AliasesDrawn(Fact, frozen=True, tag="aliases_drawn"):
    secret: str


class ClassUsed(Fact, frozen=True, tag="class_used"):
    """The time from which a class's age counts."""

    at: int


class Practised(Fact, frozen=True, tag="practised"):
    """What was answered is in the pupil's documents alone."""

    player: PlayerId
    at: int


class ListsChanged(Event, frozen=True, tag="lists_changed"):
    list_count: int
    practice_count: int

    shown = ("list_count", "practice_count")

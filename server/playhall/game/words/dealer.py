"""The room's words as a game gets them, and the settings that say which it deals."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from playhall.game.messages import Fact
from playhall.game.settings import Settings
from playhall.game.words.clues import masked_clue
from playhall.game.words.deck import Deck
from playhall.words.keyboards import Keys, keyboard
from playhall.words.languages import LANGUAGES, credit_of, rules_of
from playhall.words.library import Library, Pack
from playhall.words.lists import WordList
from playhall.words.reading import LONGEST, SHORTEST

DEFAULT_LANGUAGE = "en"

Language = Annotated[
    str, Meta(pattern=rf"^({'|'.join(LANGUAGES)})\Z", description=f"one of {', '.join(LANGUAGES)}")
]
Order = Annotated[Literal["listed", "shuffled"], Meta(description="listed or shuffled")]
Length = Annotated[
    Annotated[int, Meta(ge=SHORTEST, le=LONGEST)] | None,
    Meta(description=f"{SHORTEST} to {LONGEST} letters, or null for any"),
]
Seconds = Annotated[
    Annotated[int, Meta(ge=1, le=3600)] | None,
    Meta(description="1 to 3600, or null for no clock"),
]


Clues = Annotated[Literal["off", "start", "late"], Meta(description="off, start or late")]


class WordSettings(Settings, frozen=True, kw_only=True):
    """A game whose settings are of this kind plays with the room's words."""

    language: Language = DEFAULT_LANGUAGE
    order: Order = "shuffled"
    length: Length = None
    seconds: Seconds = None
    clues: Clues = "off"

    def dealable(self, words: "Dealer") -> Sequence[str]:
        """Those of the room's words that suit the game."""
        return words.listed(self).select(plain=False, length=self.length, shortest=1)

    def usual_length(self, words: "Dealer") -> int | None:
        """The `length`, unless the host has chosen one that the list has."""
        return None

    def clue(
        self, meaning: "Meaning", answer: str, language: str | None, *, late: bool
    ) -> str | None:
        """The clue, if there is one and it is due. `late` tells whether a late one is."""
        due = self.clues == "start" or (self.clues == "late" and late)
        return masked_clue(meaning.own, answer, rules_of(language)) if meaning.own and due else None


class Meaning(Struct, frozen=True, gc=False, omit_defaults=True):
    own: str | None = None
    """The host's. Only this is ever a clue."""
    definition: str | None = None
    credit: str | None = None
    """The dictionary that has the definition."""

    @property
    def text(self) -> str | None:
        return self.own or self.definition


class WordDealt(Fact, frozen=True, tag="word_dealt"):
    """The room applies it too, and so keeps its place in the list."""

    word: str
    keys: Keys
    language: str
    """Whose letter rules hold in this round."""
    meaning: Meaning = Meaning()
    afresh: bool = False
    """Whether the list was used up, and this word begins the next pass through it."""
    out_of_turn: bool = False
    """Whether it is one of the words that come first, and so has no place in the list."""


class Dealer(Struct, frozen=True, gc=False):
    library: Library
    own: WordList | None = None
    """The host's list. Without one, the words are the language's."""
    deck: Deck = Deck()
    first: "Dealer | None" = None
    """Words that are dealt once each, in their order, before the list goes on."""

    def pack(self, settings: WordSettings) -> Pack:
        return self.library.pack(settings.language)

    def listed(self, settings: WordSettings) -> WordList:
        """The list that is dealt from, as its language writes it."""
        if self.own:
            return self.own.written(self.own.language or settings.language)
        return self.pack(settings).answers

    def language(self, settings: WordSettings) -> str:
        """Whose letter rules and keyboard the list takes."""
        return self.listed(settings).language or settings.language

    def keys(self, settings: WordSettings) -> Keys:
        return keyboard(self.language(settings), self.listed(settings))

    def meaning_of(self, word: str, among: WordList, settings: WordSettings) -> Meaning:
        if own := among.clues.get(word):
            return Meaning(own)
        definition = self.pack(settings).define(word, among)
        return Meaning(None, definition, definition and credit_of(settings.language))

    def count(self, settings: WordSettings) -> int:
        """How many different words `draw` can give from now on."""
        words = self._suited(settings)
        if not (first := self.first):
            return len(words)
        waiting = set(replace(settings, length=None).dealable(first)) - set(first.deck.dealt)
        return len(waiting.union(words))

    def draw(self, settings: WordSettings, dice: Random, besides: Sequence[str] = ()) -> WordDealt:
        """The next word. It is one of `besides` only if the list has no other."""
        if first := self.first:
            any_length = replace(settings, length=None, order="listed")
            if any_length.dealable(first) and not (dealt := first.draw(any_length, dice)).afresh:
                # Keys made for a few words would be a hint.
                keys = self.keys(settings) if dealt.word in self.listed(settings) else dealt.keys
                return replace(dealt, keys=keys, out_of_turn=True)
        if settings.order == "listed":
            word, afresh = self.deck.next_listed(self._suited(settings), besides)
        else:
            word, afresh = self.deck.next_shuffled(self._suited(settings), dice, besides)
        return replace(self.take(word, settings), afresh=afresh)

    def take(self, word: str, settings: WordSettings) -> WordDealt:
        """Deal this very word of the list."""
        meaning = self.meaning_of(word, self.listed(settings), settings)
        return WordDealt(word, self.keys(settings), self.language(settings), meaning)

    def _suited(self, settings: WordSettings) -> Sequence[str]:
        # The server's own list may have been edited since the settings were checked against it.
        return settings.dealable(self) or self.listed(settings).select(plain=True)

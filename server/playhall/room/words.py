"""The room's words: the host's own list, and the room's place in each list that it deals from."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Json, Settings
from playhall.game.settings import impossible
from playhall.game.words import Dealer, Library, WordDealt, WordList, WordSettings
from playhall.game.words.deck import Deck

OWN, BORROWED, FIRST = "(own)", "(borrowed)", "(first)"
"""The names of those lists' decks. A deck of the language's words has its game's name."""
_UNTOUCHED = Deck()


class HostList(Struct, frozen=True, dict=True):
    words: tuple[str, ...]
    clues: dict[str, str]
    language: str | None
    """The one that its own letters show it to be in."""

    @cached_property
    def listed(self) -> WordList:
        return WordList(self.words, self.clues, self.language)

    def warm_up(self, language: str) -> None:
        """The list remembers what this works out, so that the event loop need not."""
        written = self.listed.written(self.language or language)
        written.select(plain=True)
        _ = written.folded(self.language or language).alphabet


class Words(Struct, omit_defaults=True):
    own: HostList | None = None
    """The room's list. Without one, it plays the language's words."""
    borrowing: bool = False
    """Whether the game has `borrowed` in place of that, for one round."""
    borrowed: HostList | None = None
    first: HostList | None = None
    """Words that are dealt once each before any list goes on."""
    decks: dict[str, Deck] = {}

    @property
    def present(self) -> HostList | None:
        return self.borrowed if self.borrowing else self.own

    def deck_name(self, game: str) -> str:
        return game if self.present is None else BORROWED if self.borrowing else OWN

    def dealer(self, game: str, library: Library) -> Dealer:
        dealer = dealer_of(self.present, library, self.decks.get(self.deck_name(game), _UNTOUCHED))
        if self.first is None:
            return dealer
        return replace(dealer, first=dealer_of(self.first, library, self.decks[FIRST]))

    def note_deal(self, game: str, dealt: WordDealt) -> None:
        name = FIRST if dealt.out_of_turn else self.deck_name(game)
        self.decks[name] = self.decks.get(name, _UNTOUCHED).after(dealt.word, afresh=dealt.afresh)

    def put_first(self, words: HostList) -> None:
        self.first, self.decks[FIRST] = words, _UNTOUCHED

    def change(self, words: HostList | None) -> None:
        self._forget_place(OWN, self.own, words)
        self.own, self.first = words, None

    def borrow(self, words: HostList | None) -> None:
        self._forget_place(BORROWED, self.borrowed, words)
        self.borrowed, self.borrowing = words, True

    def give_back(self) -> None:
        """A list that was dealt from stays at hand, in case a later round has it too."""
        self.borrowing = False
        if BORROWED not in self.decks:
            self.borrowed = None

    def _forget_place(self, name: str, old: HostList | None, new: HostList | None) -> None:
        """A list that still has half of its words has only been edited, and keeps its place."""
        if not (old and new and 2 * len({*old.words} & {*new.words}) >= len(old.words)):
            self.decks.pop(name, None)


def dealer_of(words: HostList | None, library: Library, deck: Deck = _UNTOUCHED) -> Dealer:
    return Dealer(library, words.listed if words else None, deck)


def deck_skipping(skip: int, settings: Settings, words: Dealer) -> Deck:
    """A deck that begins so many words from the top."""
    if not isinstance(settings, WordSettings):
        raise impossible("skip", "is only for word games")
    return Deck(skipped=skip % len(settings.dealable(words)))


def shown(settings: Settings, words: HostList | None, tag: str | None) -> Json:
    """A game's settings as everyone sees them. The list itself is never shown."""
    if not isinstance(settings, WordSettings):
        return settings.shown()
    count = words and len(words.words)
    return settings.shown() | {"word_count": count} | ({"words_tag": tag} if tag else {})

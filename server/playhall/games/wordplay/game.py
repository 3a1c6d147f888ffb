"""A game that deals words: from the language's list, or from the host's own."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

from msgspec import field
from msgspec.structs import asdict, replace

from playhall.game import Context, Game, Json, Outcome, Prepared, Refusal, impossible
from playhall.games.wordplay import clues
from playhall.games.wordplay.deck import Deck, WordDealt
from playhall.games.wordplay.own_words import read_own_words, read_tag, refusal_details, report
from playhall.games.wordplay.settings import DEFAULT_LANGUAGE, WordSettings
from playhall.words.keyboards import Keys, keyboard
from playhall.words.languages import LANGUAGES, credit_of
from playhall.words.library import Library
from playhall.words.lists import WordList

_ONLY_READ = ("words_file", "words_layout")
_SHORT_LIST = 100
"""A list of up to this many words is stored again at each change, as any release can read it."""


class WordGame(Game, kw_only=True, dict=True):
    """A subclass has a field `settings`, and says which of the list's words it deals."""

    own_words: tuple[str, ...] | None = None
    own_clues: dict[str, str] = field(default_factory=dict)
    own_language: str | None = None
    words_tag: str | None = None
    """The host's label for the list, by which a page knows that the room still has it."""
    deck: Deck = Deck()
    meaning: str | None = None
    """The host's, of the word that was dealt last."""
    definition: str | None = None
    """The dictionary's. It is kept apart from `meaning`, because it is never a clue."""

    if TYPE_CHECKING:

        @property
        def settings(self) -> WordSettings: ...

    @classmethod
    def prepare(cls, changes: Json, library: Library) -> Prepared:
        language = changes.get("language", DEFAULT_LANGUAGE)
        if isinstance(language, str) and language in LANGUAGES:
            library.load(language)
        if "words" not in changes and "words_file" not in changes:
            return Prepared(changes)
        others = {name: value for name, value in changes.items() if name not in _ONLY_READ}
        reading = read_own_words(changes)
        if reading is None:
            return Prepared(others | {"words": None})
        words = WordList(reading.words, clues.fit_to_show(reading.clues), reading.language)
        # The list remembers these, so the event loop will not have to work them out.
        language = words.language or (language if language in LANGUAGES else DEFAULT_LANGUAGE)
        words.written(language).select(plain=True)
        _ = words.written(language).folded(language).alphabet
        told = report(reading, changes)
        return Prepared(others | {"words": words}, {"words": told}, refusal_details(told))

    def configured(self, changes: Json, library: Library) -> Self:
        others = dict(changes)
        words: WordList | Json | None = others.pop("words", self.own_list)
        if isinstance(words, dict):
            words = self._stored_list(words["words"], words["clues"], words.get("language"))
        skip = others.pop("skip", None)
        if skip is not None and not (type(skip) is int and skip >= 0):
            raise impossible("skip", "must be a number of words, from 0")
        game = replace(self, own_words=None if words is None else words.words)
        game.own_list, game.own_clues = words, {} if words is None else words.clues
        game.own_language = None if words is None else words.language
        tag = self.words_tag if words is self.own_list else None
        tag = read_tag(others.pop("words_tag", tag))
        game.words_tag = tag if words else None
        game.adopt(others, library)
        if not game.dealable(library):
            suspects = (name for name in ("length", "words", "language") if changes.get(name))
            culprit = next(suspects, "length")
            is_one_line = words and len(words) == 1 and " " in words.words[0]
            advice = ". Put commas between separate words" if is_one_line else ""
            raise impossible(culprit, f"leaves no word to deal{advice}")
        if skip is not None:
            game.deck = Deck(skipped=skip % len(game.dealable(library)))
        elif game._pile() != self._pile():
            game.deck = Deck()
        return game

    def _stored_list(
        self, words: Sequence[str], meanings: dict[str, str], language: str | None
    ) -> WordList | None:
        present = self.own_words, self.own_clues, self.own_language
        is_present = (tuple(words), meanings, language) == present
        return self.own_list if is_present else WordList(words, meanings, language)

    def resumed(self, since: Sequence[Game], changes: Json, library: Library) -> Self:
        kept: Json = {"countdown": since[0].countdown}
        if last := _latest_word_game(since):
            kept |= {"language": last.settings.language, "words": last.own_list}
            if "words" not in changes:
                kept |= {"words_tag": last.words_tag}
            if last.own_list:
                kept |= {"order": last.settings.order, "clues": last.settings.clues}
        try:
            game = self.configured(kept | changes, library)
        except Refusal:  # The length was chosen for another list, perhaps.
            game = self.configured({"length": None} | kept | changes, library)
        if last and last.own_words and game.own_words == last.own_words and "skip" not in changes:
            game.deck = last.deck
        return game

    def without_shared(self, earlier: Sequence[Game]) -> Self | None:
        last = _latest_word_game(earlier)
        is_long = len(self.own_words or ()) > _SHORT_LIST or self.own_clues
        if (
            last
            and is_long
            and (self.own_words, self.own_clues) == (last.own_words, last.own_clues)
            and self.own_language == last.own_language
        ):
            return replace(self, own_words=None, own_clues={})
        return None

    def restore_shared(self, earlier: Sequence[Game]) -> None:
        last = _latest_word_game(earlier)
        assert last is not None
        self.own_words, self.own_clues = last.own_words, last.own_clues
        self.own_list = last.own_list

    def warm_up(self, library: Library) -> None:
        super().warm_up(library)
        self.dealable(library)
        self.keys(library)

    def adopt(self, changes: Json, library: Library) -> None:
        """Change the settings of this fresh copy, which already has any new list."""
        raise NotImplementedError

    def shown_settings(self) -> Json:
        count = None if self.own_words is None else len(self.own_words)
        tag = {"words_tag": self.words_tag} if self.words_tag else {}
        return asdict(self.settings) | {"word_count": count} | tag

    def settings_to_store(self) -> Json:
        words = self.own_words and {"words": list(self.own_words), "clues": self.own_clues}
        if isinstance(words, dict) and self.own_language:
            words["language"] = self.own_language
        return asdict(self.settings) | {"words": words}

    @property
    def countdown(self) -> int:
        return self.settings.countdown

    @property
    def seconds(self) -> int | None:
        return self.settings.seconds

    @property
    def source(self) -> tuple[str, ...] | str:
        """The host's words or else the language: what tells one list from another."""
        return self.own_words or self.settings.language

    def word_list(self, library: Library) -> WordList:
        """The list that is dealt from, as its language writes it."""
        if self.own_list:
            return self.own_list.written(self.own_language or self.settings.language)
        return library.pack(self.settings.language).answers

    def letter_language(self, library: Library) -> str:
        """Whose letter rules and keyboard the list takes."""
        return self.word_list(library).language or self.settings.language

    @cached_property
    def own_list(self) -> WordList | None:
        if self.own_words is None:
            return None
        return WordList(self.own_words, self.own_clues, self.own_language)

    def dealable(self, library: Library) -> Sequence[str]:
        """The words of the list that suit this game and its settings."""
        raise NotImplementedError

    def draw(self, context: Context) -> WordDealt:
        # The server's own list may have been edited since the settings were checked against it.
        words = self.dealable(context.library) or self.word_list(context.library).select(plain=True)
        if self.settings.order == "listed":
            word, afresh = self.deck.next_listed(words)
        else:
            word, afresh = self.deck.next_shuffled(words, context.dice)
        library = context.library
        listed, pack = self.word_list(library), library.pack(self.settings.language)
        meaning, language = listed.clues.get(word), self.letter_language(library)
        definition = None if meaning else pack.define(word, listed)
        return WordDealt(word, self.keys(library), afresh, meaning, definition, language)

    def note_deal(self, dealt: WordDealt) -> None:
        self.deck = self.deck.after(dealt)
        self.meaning, self.definition = dealt.meaning, dealt.definition

    def explained(self, outcome: Outcome) -> Outcome:
        """The outcome with what its answer means."""
        if self.definition:
            credit = credit_of(self.settings.language)
            return replace(outcome, meaning=self.definition, credit=credit)
        return replace(outcome, meaning=self.meaning)

    def before_deal(self) -> Self:
        return self.copy(deck=replace(self.deck, dealt=self.deck.dealt[:-1]))

    def copy(self, **changes: object) -> Self:
        """Unlike `replace`, this keeps the host's list as it has been worked out."""
        game = replace(self, **changes)
        game.own_list = self.own_list
        return game

    def clue(self, answer: str, *, late: bool) -> str | None:
        """The clue, if there is one and it is due. `late` tells whether a late one is."""
        due = self.settings.clues == "start" or (self.settings.clues == "late" and late)
        return clues.masked(self.meaning, answer) if self.meaning and due else None

    def keys(self, library: Library) -> Keys:
        return keyboard(self.letter_language(library), self.word_list(library))

    def _pile(self) -> object:
        """All that the deck's place depends on."""
        return self.source, self.settings.order, self.settings.length


def _latest_word_game(games: Sequence[Game]) -> WordGame | None:
    return next((game for game in games if isinstance(game, WordGame)), None)

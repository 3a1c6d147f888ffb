"""The games as format 1 stored them. A word game then held the host's list and the place in it."""

from collections.abc import Sequence
from copy import deepcopy

import msgspec
from msgspec.structs import replace

from playhall.game import Fact, Game, Json, tag_of
from playhall.game.words.deck import Deck
from playhall.games.hangman.game import Hangman
from playhall.games.hangman.messages import TRIES, Attempt, Voted
from playhall.games.hangman.spelling import masked
from playhall.games.registry import GAMES
from playhall.migration import dudes
from playhall.room.words import HostList
from playhall.words.languages import credit_of

_KINDS = {tag_of(game): game for game in GAMES}


class OldGame:
    """Today's game, and what the room now keeps for it."""

    def __init__(self, old: Json) -> None:
        self.name: str = old["game"]
        self.has_words = self.name != "dudes"
        self.words = None
        if old.get("own_words"):
            clues, language = old.get("own_clues", {}), old.get("own_language")
            self.words = HostList(tuple(old["own_words"]), clues, language)
        self.words_tag: str | None = old.get("words_tag")
        self.deck = msgspec.convert(old.get("deck", {}), Deck)
        self.length_chosen: bool = old.get("length_chosen", True)
        upgraded = _word_game(old) if self.has_words else dudes.upgrade_game(old)
        self.game: Game = msgspec.convert(upgraded, _KINDS[self.name])

    def note_deal(self, fact: Json) -> None:
        self.deck = self.deck.after(fact["word"], afresh=fact.get("afresh", False))


def _word_game(old: Json) -> Json:
    settings, part = old["settings"], "race" if old["game"] == "wordle" else "gallows"
    language = old[part].get("language") or settings["language"]
    dealt = old[part] | {"language": language, "meaning": _meaning(old, settings["language"])}
    if part == "race":
        settings = settings | {"_daily": old.get("daily", False)}
        dealt["settings"] = old.get("race_settings") or settings
    return old | {"settings": settings, part: dealt}


def _meaning(old: Json, language: str) -> Json:
    definition = old.get("definition")
    credit = definition and credit_of(language)
    return {"own": old.get("meaning"), "definition": definition, "credit": credit}


def upgrade_fact(fact: Json, game: Game, previous: Json | None) -> Json:
    """`game` is as the fact found it."""
    name, kind = tag_of(game), fact["type"]
    if kind == "round_started":
        own = {who: upgrade_board(board, name) for who, board in fact.get("own_boards", {}).items()}
        return fact | {"board": upgrade_board(fact["board"], name), "own_boards": own}
    if name == "dudes":
        return dudes.upgrade_fact(fact, previous) if kind in map(tag_of, game.facts) else fact
    if kind not in ("word_dealt", "word_set", "gallows_raised"):
        return fact
    language = game.settings.shown()["language"]
    meaning = _meaning(fact, language)
    if isinstance(game, Hangman) and kind == "word_set" and fact["player"] is None:
        meaning = msgspec.to_builtins(game.gallows.meaning)  # The word has just been dealt.
    added = {"language": fact.get("language") or language, "meaning": meaning}
    return {"tries": TRIES, "vote": False} | fact | added


def upgrade_board(board: Json, game: str, stored: Json | None = None) -> Json:
    if game == "dudes":
        return dudes.upgrade_board(board, stored)
    return {"all_tries": TRIES} | board if game == "hangman" else board


def count_parts(game: Game, events: Sequence[Fact]) -> None:
    """What each of Hangman's guessers has done in the round in play."""
    if not isinstance(game, Hangman):
        return
    again = Hangman(
        gallows=replace(game.gallows, attempts=[], ballot=deepcopy(game.gallows.ballot))
    )
    again.gallows.pattern = masked(game.gallows.word or "")
    for event in events:
        if isinstance(event, Voted | Attempt):
            again.apply(event)
    game.gallows.parts = again.gallows.parts

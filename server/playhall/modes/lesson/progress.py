"""The teacher's sums: each pupil's right and wrong answers by word, from lessons and practice."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import msgspec
from msgspec import Struct

from playhall import days
from playhall.game import Json, PlayerId
from playhall.modes.lesson import lists
from playhall.modes.lesson.cards import Card, Cards, folders_of
from playhall.room.documents import Folders
from playhall.room.mode import Day, Table

_COUNTS = ("lesson_right", "lesson_wrong", "practice_right", "practice_wrong")


class Pupil(Struct, frozen=True, gc=False, omit_defaults=True):
    """Someone of whom the class has stored anything, for as long as it has."""

    name: str
    practised: int | None = None
    """When they last answered in practice."""
    left: bool = False
    removed: bool = False
    """By the teacher. Their results then wait to be deleted, and are in no sum."""


class Progress:
    """A word that is in no list any more counts only if it was played in a lesson."""

    def __init__(self, notes: Json, folders: Folders) -> None:
        self._pupils = msgspec.convert(notes, dict[PlayerId, Pupil])
        self._meanings: dict[str, str] = {}
        self._lists: dict[str, list[str]] = defaultdict(list)
        for name, each in lists.all_in(folders.get(lists.FOLDER, {})).items():
            for word, meaning in each.meanings().items():
                self._meanings[word] = self._meanings.get(word) or meaning
                self._lists[word].append(name)
        forms = lists.played_forms(folders.get(lists.FOLDER, {}))
        cards = {
            player: _cards_in(folders, player, forms)
            for player, pupil in self._pupils.items()
            if not pupil.removed
        }
        counted = self._meanings.keys() | {
            word
            for own in cards.values()
            for word, card in own.items()
            if card.lesson_right or card.lesson_wrong
        }
        self._cards = {
            player: {word: card for word, card in own.items() if word in counted}
            for player, own in cards.items()
        }

    def reported(self) -> Json:
        progress = {
            player: {word: {"right": _right(it), "wrong": _wrong(it)} for word, it in own.items()}
            for player, own in self._cards.items()
        }
        pupils = {
            player: msgspec.structs.asdict(pupil)
            | {"known": _known(self._cards.get(player, {}).values())}
            for player, pupil in self._pupils.items()
        }
        return {"progress": progress, "pupils": pupils}

    def tables(self, names: Mapping[PlayerId, str], zone: str) -> list[Table]:
        names = {
            who: names[who] for who in sorted(self._cards, key=lambda it: names[it].casefold())
        }
        by_word: dict[str, list[Card]] = defaultdict(list)
        for own in self._cards.values():
            for word, card in own.items():
                by_word[word].append(card)
        hardest = sorted(by_word, key=lambda word: (*_ease(by_word[word]), word))
        pupils, results = [], []
        for player, name in names.items():
            own, at = self._cards[player], self._pupils[player].practised
            day = at and Day(days.written(days.day_at(at, zone)))
            cards = own.values()
            pupils.append([name, day, _known(cards), _share(cards), *_counts(cards)])
            results += [[name, word, *_counts([own[word]])] for word in sorted(own)]
        words = [
            [
                *(word, self._meanings.get(word), ", ".join(self._lists[word]) or None),
                *(_share(tried := by_word[word]), sum(_wrong(card) > 0 for card in tried)),
                *_counts(tried),
            ]
            for word in hardest
        ]
        owns = [self._cards[player] for player in names]
        grid = [
            [word, *(_share([own[word]]) if word in own else None for own in owns)]
            for word in hardest
        ]
        return [
            Table("pupils", ("player", "practised", "known", "share", *_COUNTS), pupils),
            Table("words", ("word", "meaning", "lists", "share", "missed_by", *_COUNTS), words),
            Table("grid", ("word",), grid, list(names.values())),
            Table("results", ("player", "word", *_COUNTS), results),
        ]


def _cards_in(folders: Folders, player: PlayerId, forms: dict[str, str]) -> dict[str, Card]:
    cards, lessons, _ = (folders.get(name, {}) for name in folders_of(player))
    return Cards(cards, lessons, forms).all()


def _right(card: Card) -> int:
    return card.right + card.lesson_right


def _wrong(card: Card) -> int:
    return card.wrong + card.lesson_wrong


def _known(cards: Iterable[Card]) -> int:
    return sum(card.is_known for card in cards)


def _counts(cards: Iterable[Card]) -> list[int]:
    rows = [(card.lesson_right, card.lesson_wrong, card.right, card.wrong) for card in cards]
    return [sum(row[place] for row in rows) for place in range(len(_COUNTS))]


def _share(cards: Collection[Card]) -> float | None:
    """Of the answers that were right."""
    right, wrong = sum(map(_right, cards)), sum(map(_wrong, cards))
    return right / (right + wrong) if right + wrong else None


def _ease(cards: Collection[Card]) -> tuple[float, int]:
    return _share(cards) or 0, -sum(map(_wrong, cards))

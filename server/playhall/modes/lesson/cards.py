"""What one pupil has done with each word, and when it is next due.

A card is a document in the pupil's folder. A round ends without waiting for the store, so it leaves
its results in a second folder, and they are added to the cards when the pupil next practises.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

import fsrs
import msgspec
from msgspec import Struct
from msgspec.structs import replace

from playhall.game import PlayerId
from playhall.room.records import RoundRecord
from playhall.room.room import Room

_DAY_MS = 86_400_000
_EARLY_MS = _DAY_MS // 3
"""A day counts as over this much sooner, so that tomorrow's homework can be done a bit earlier."""
_ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)
# A sitting repeats wrong words itself, and fuzzing would take dice that are not the room's.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Card(Struct, frozen=True, gc=False, array_like=True):
    right: int = 0
    wrong: int = 0
    lesson_right: int = 0
    lesson_wrong: int = 0
    missed: bool = False
    """In a lesson, and not practised since."""
    again: bool = False
    """Whether its last answer in practice was wrong."""
    reviewed: int = 0
    due: int = 0
    stability: float | None = None
    difficulty: float | None = None

    def is_due(self, now: int) -> bool:
        return self.missed or self.again or self.due <= now

    @property
    def is_known(self) -> bool:
        """It was right when it was last practised, and no lesson has shown otherwise since."""
        return self.right > 0 and not (self.again or self.missed)

    def answered(self, right: bool, now: int) -> "Card":
        # The scheduler looks only at the whole days that have passed.
        passed = timedelta(max(0, now + _EARLY_MS - self.reviewed) // _DAY_MS)
        known = fsrs.Card(0, fsrs.State.Learning, 0, self.stability, self.difficulty, _ANY_DAY)
        known.last_review = _ANY_DAY - passed if self.reviewed else None
        rating = fsrs.Rating.Good if right else fsrs.Rating.Again
        after, _ = _SCHEDULER.review_card(known, rating, _ANY_DAY)
        assert after.stability is not None
        assert after.difficulty is not None
        return replace(
            self,
            right=self.right + right,
            wrong=self.wrong + (not right),
            missed=False,
            again=not right,
            reviewed=now,
            due=now + (after.due - _ANY_DAY).days * _DAY_MS - _EARLY_MS,
            stability=round(after.stability, 4),
            difficulty=round(after.difficulty, 4),
        )


class LessonResult(Struct, frozen=True, gc=False, array_like=True):
    right: list[str]
    wrong: list[str]


NEW = Card()
_read_card = msgspec.json.Decoder(Card).decode
_read_result = msgspec.json.Decoder(LessonResult).decode


def folders_of(player: PlayerId) -> tuple[str, str, str]:
    """The cards by word, the lessons' results by round, and the sittings by list."""
    return f"{player} cards", f"{player} lessons", f"{player} sittings"


def note_round(room: Room, record: RoundRecord) -> None:
    """Someone who made no move, or only right ones, has missed nothing."""
    for player, line in record.players.items():
        seat = room.state.seats.get(player)
        if player == room.state.host or (seat and seat.bot) or not line.played:
            continue
        is_judged = line.solved or (line.solved is False and line.right != line.guesses)
        words = [record.answer] if record.answer and is_judged else []
        result = LessonResult(words, []) if line.solved else LessonResult([], words)
        for word, effort in (line.words or {}).items():
            result.right.extend([word] * effort.right)
            result.wrong.extend([word] * effort.wrong)
        if result.right or result.wrong:
            body = msgspec.json.encode(result)
            room.output.documents.put(folders_of(player)[1], str(record.round), body)


class Cards:
    """One pupil's, with the lessons' results added."""

    def __init__(
        self, cards: Mapping[str, bytes], lessons: Mapping[str, bytes], forms: Mapping[str, str]
    ) -> None:
        """`forms` has the lists' words by the forms in which games deal them."""
        self._stored = cards
        self.changed: dict[str, Card] = {}
        for result in map(_read_result, lessons.values()):
            for word in (forms.get(each, each) for each in result.right):
                self.changed[word] = replace(card := self[word], lesson_right=card.lesson_right + 1)
            for word in (forms.get(each, each) for each in result.wrong):
                card = self[word]
                self.changed[word] = replace(card, lesson_wrong=card.lesson_wrong + 1, missed=True)

    def __getitem__(self, word: str) -> Card:
        if word in self.changed:
            return self.changed[word]
        return _read_card(self._stored[word]) if word in self._stored else NEW

    def all(self) -> dict[str, Card]:
        return {word: self[word] for word in (*self._stored, *self.changed)}

"""A pupil's practice: which word is asked next, and what comes of an answer."""

from collections.abc import Mapping
from difflib import SequenceMatcher

import msgspec
from msgspec import Struct

from playhall.game import Json, PlayerId, Refusal, Work
from playhall.game.text import sanitise
from playhall.game.words.clues import masked_clue
from playhall.modes.lesson import lists
from playhall.modes.lesson.cards import Card, Cards, folders_of
from playhall.modes.lesson.lists import ClassList
from playhall.modes.lesson.messages import ClassUsed, Practise, Practised
from playhall.room.room import Room
from playhall.words.languages import rules_of
from playhall.words.letter_rules import USUAL, LetterRules
from playhall.words.letters import is_letter, tiles

MOST_CARDS = lists.MOST_WORDS + 5_000
"""Past this, a pupil's results go for the words that are no longer in any list."""
WORDS_BETWEEN = 3
"""So many others are asked before a wrong word comes back, if there are that many."""
_MOST_LETTERS = 16
_SIGNS = str.maketrans('.,;:!?¡¿…"“”„«»。、！？', " " * 19)


class Sitting(Struct, frozen=True, gc=False, array_like=True):
    asked: str | None = None
    recent: tuple[str, ...] = ()
    """The words that were answered last."""


def practise(room: Room, player: PlayerId, command: Practise) -> Json:
    name = sanitise(command.list)
    chosen = lists.open_to_practice(room, name)
    meanings, rules = _practisable(chosen), rules_of(chosen.language)
    cards, before = _cards_of(room, player), _sitting(room, player, name)
    reply: Json = {}
    recent = before.recent
    if command.answer is not None:
        word = before.asked
        if word not in meanings or command.clue not in (None, _clue(word, meanings, rules)):
            raise Refusal("stale", "That word is no longer asked. Send practise with no answer.")
        reply, counted = _judge(command.answer, word, meanings, rules, cards, room.now)
        if counted:
            cards.changed[counted] = cards[counted].answered(reply["right"], room.now)
            recent = (*(each for each in recent if each != counted), counted)[-WORDS_BETWEEN:]
        _store(room, player, cards)
        room.emit(Practised(player, room.now))
    own = {word: cards[word] for word in meanings}
    sitting = Sitting(asked := _next_word(own, recent, room.now), recent)
    if sitting != before:
        room.output.documents.put(folders_of(player)[2], name, msgspec.json.encode(sitting))
        if command.answer is None:
            room.emit(ClassUsed(room.now))
    reply |= {"clue": asked and _clue(asked, meanings, rules), **_counts(own, room.now)}
    if asked is None:
        return reply | {"learnt": [{"word": word, "clue": meanings[word]} for word in own]}
    return reply | {"missed": own[asked].missed, "letters": _unusual_letters(meanings)}


def overview(room: Room, player: PlayerId) -> Work[Json]:
    """What is due and what is known, in each list that is open."""
    documents, now = room.output.documents, room.now
    cards = _cards_of(room, player)
    shelf = lists.all_in(documents.folder(lists.FOLDER))

    def work() -> Work[Json]:
        found = []
        for name, each in shelf.items():
            if each.practice:
                own = {word: cards[word] for word in _practisable(each)}
                found.append({"name": name, **_counts(own, now)})
                yield
        return {"practice_lists": found}

    return work()


def _practisable(chosen: ClassList) -> dict[str, str]:
    return {word: meaning for word, meaning in chosen.meanings().items() if meaning}


def _cards_of(room: Room, player: PlayerId) -> Cards:
    cards, lessons, shelf = map(
        room.output.documents.folder, (*folders_of(player)[:2], lists.FOLDER)
    )
    return Cards(cards, lessons, lists.played_forms(shelf) if lessons else {})


def _sitting(room: Room, player: PlayerId, name: str) -> Sitting:
    body = room.output.documents.folder(folders_of(player)[2]).get(name)
    return msgspec.json.decode(body, type=Sitting) if body else Sitting()


def _store(room: Room, player: PlayerId, cards: Cards) -> None:
    documents, (own, lessons, sittings) = room.output.documents, folders_of(player)
    for word, card in cards.changed.items():
        documents.put(own, word, msgspec.json.encode(card))
    documents.delete(lessons, documents.folder(lessons))
    shelf = documents.folder(lists.FOLDER)
    documents.delete(sittings, documents.folder(sittings).keys() - shelf.keys())
    if len(documents.folder(own)) > MOST_CARDS:
        listed = {word for each in lists.all_in(shelf).values() for word in each.meanings()}
        documents.delete(own, documents.folder(own).keys() - listed)


def _next_word(own: Mapping[str, Card], recent: tuple[str, ...], now: int) -> str | None:
    """Missed in a lesson, then wrong before, then the longest due, and last the new ones."""

    def order(word: str) -> tuple[int, int]:
        card = own[word]
        if card.missed:
            return 0, 0
        if card.again:
            return (4, recent.index(word)) if word in recent else (1, card.reviewed)
        return (2, card.due) if card.reviewed else (3, 0)

    return min((word for word in own if own[word].is_due(now)), key=order, default=None)


def _counts(own: Mapping[str, Card], now: int) -> Json:
    coming = [card.due for card in own.values() if not card.is_due(now)]
    known, due = sum(card.is_known for card in own.values()), len(own) - len(coming)
    return {"total": len(own), "due": due, "known": known, "next_due": min(coming, default=None)}


def _clue(word: str, meanings: Mapping[str, str], rules: LetterRules) -> str:
    """Without the word, unless nothing would be left, as when `Hotel` means `hotel`."""
    masked = masked_clue(meanings[word], word, rules)
    return masked if any(map(str.isalnum, masked)) else meanings[word]


def _unusual_letters(meanings: Mapping[str, str]) -> list[str]:
    """Those that a pupil's keyboard may lack. Another script needs a keyboard of its own."""
    found = {tile for word in meanings if not word.isascii() for tile in tiles(word)}
    letters = sorted(tile for tile in found if is_letter(tile) and not tile.isascii())
    return letters if len(letters) <= _MOST_LETTERS else []


def _spelt(text: str, rules: LetterRules) -> str:
    """Accents count, even where a game lets them pass. Case and punctuation do not."""
    return " ".join(rules.normalise(text).translate(_SIGNS).split())


def _judge(
    answer: str, word: str, meanings: Mapping[str, str], rules: LetterRules, cards: Cards, now: int
) -> tuple[Json, str | None]:
    """The reply's part, and the word that the answer counts for."""
    typed = _spelt(sanitise(answer), rules)
    synonyms = [each for each in meanings if meanings[each] == meanings[word]]
    for each in (word, *synonyms):
        if USUAL.fold(typed) == USUAL.fold(_spelt(each, rules)):
            if each == word or cards[each].is_due(now):
                return {"right": True, "answer": each}, each
            return {"right": True, "answer": each, "synonym": True}, None
    slips = differences(typed, _spelt(word, rules))
    return {"right": False, "answer": word, "differences": slips}, word


def differences(typed: str, wanted: str) -> list[tuple[str, str]]:
    """Both, in pieces that line up. Where a pair is unequal, the answer went wrong."""
    given, right = tiles(typed), tiles(wanted)
    steps = SequenceMatcher(None, given, right, autojunk=False).get_opcodes()
    return [("".join(given[a:b]), "".join(right[c:d])) for _, a, b, c, d in steps]

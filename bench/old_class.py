"""A class's school year, by the real rules but with no server."""

from collections.abc import Generator
from itertools import product
from random import Random

from playhall.game import Json, PlayerId
from playhall.games.wordle.game import Wordle
from playhall.room import commands, configuring, rules, seating
from playhall.room.mode import Fetched
from playhall.room.room import Room
from playhall.runtime import ids
from playhall.runtime.journal import JournalWriter, Outbox
from playhall.server import DAY_MS, rulebook_with
from playhall.store.store import Write
from playhall.words.library import Library

PUPILS = 35
WORDS_A_LIST = 25
ROUNDS_A_LESSON = 10
_RIGHT = 0.85
_WORDS = ["".join(letters) for letters in product("BDFGKLMN", "AEIOU", "PRST", "AEIOU", "LNRS")]


def word_for(clue: str) -> str:
    return _WORDS[int(clue.rpartition(" ")[2])]


class OldClass:
    """Each week has a new list and a lesson. Every day, each pupil answers all that is due."""

    def __init__(self, founded: int) -> None:
        rulebook = rulebook_with(Library())
        settings = {"lesson": True, "countdown": 0}
        state = configuring.new_room(configuring.plan(Wordle, settings, rulebook), rulebook)
        self._outbox = Outbox()
        self._journal = JournalWriter("", state, None)
        self.room = Room(state, founded, Random(0), rulebook, self._outbox)
        self.tokens = [ids.new_token() for _ in range(1 + PUPILS)]
        """The teacher's first."""
        self.writes: list[Write] = []
        """From the last checkpoint on."""
        self.records: list[tuple[int, bytes]] = []
        self.documents: dict[str, bytes] = {}
        self.weeks = self.answers = 0
        for number, token in enumerate(self.tokens):
            seating.enter(self.room, commands.Enter(ids.digest(token), f"Pupil {number}"))
        self._teacher, *self._pupils = state.seats

    def play(self, weeks: int) -> None:
        for _ in range(weeks):
            self.add_list()
            self._hold_lesson()
            for _ in range(7):
                for pupil in self._pupils:
                    self._practise(pupil)
                self.room.now += DAY_MS
            self.weeks += 1

    def add_list(self) -> str:
        """The coming week's."""
        name = f"Week {self.weeks + 1}"
        self._obey(self._teacher, type="save_list", name=name, words=self._words(), practice=True)
        return name

    def _words(self) -> list[Json]:
        numbers = range(self.weeks * WORDS_A_LIST, (self.weeks + 1) * WORDS_A_LIST)
        return [{"word": _WORDS[each], "clue": f"the meaning of word {each}"} for each in numbers]

    def _hold_lesson(self) -> None:
        room = self.room
        plan = configuring.plan(None, {"words": self._words()}, room.rulebook)
        configuring.configure(room, self._teacher, plan)
        for _ in range(ROUNDS_A_LESSON):
            rules.obey(room, self._teacher, commands.Start())
            self._commit()
            word = room.state.game.outcome().answer
            for pupil in self._pupils:
                guess = word if room.dice.random() < _RIGHT else "XXXXX"
                rules.obey(room, pupil, {"type": "guess", "word": guess})
                self._commit()
            if room.state.phase == "playing":
                rules.obey(room, self._teacher, commands.EndRound())

    def _practise(self, pupil: PlayerId) -> None:
        for each in self._obey(pupil, type="practice_lists")["practice_lists"]:
            reply = self._obey(pupil, type="practise", list=each["name"]) if each["due"] else {}
            while reply.get("clue"):
                answer = word_for(reply["clue"]) if self.room.dice.random() < _RIGHT else "no"
                reply = self._obey(pupil, type="practise", list=each["name"], answer=answer)
                self.answers += 1

    def _obey(self, player: PlayerId, **command: object) -> Json:
        needs = rules.needs(self.room, player, command)
        for folder in needs.folders:
            self._outbox.documents.load(folder, ())  # The room never sleeps, so it has them all.
        plan = configuring.plan(None, needs.words, self.room.rulebook) if needs.words else None
        reply = rules.obey(self.room, player, command, fetched=Fetched(plan))
        self._commit()
        try:
            while isinstance(reply, Generator):
                next(reply)
        except StopIteration as end:
            return dict(end.value)
        return reply or {}

    def _commit(self) -> None:
        rules.settle(self.room)
        write = self._journal.next_write(self._outbox, self.room.now)
        self._outbox.items = []
        self.records += write.records
        for key, body in write.documents:
            if body is None:
                self.documents.pop(key, None)
            else:
                self.documents[key] = body
        write.replays, write.records, write.documents = [], [], []
        if write.checkpoint:
            self.writes = []
        if write.entry:
            self.writes.append(write)

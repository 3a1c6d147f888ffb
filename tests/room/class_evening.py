"""Random weeks in a class, with sums of its own to compare the teacher's progress with."""

from collections import Counter, defaultdict
from contextlib import suppress

from playhall.game import Refusal
from playhall.runtime.codec import encode
from tests.room.evening import BASE, HAPPENINGS, SETTINGS, WITH_CLUES, Evening
from tests.room.inspector import MEANINGS

DAY_MS = 86_400_000
WORDS = WITH_CLUES[:8]


class ClassEvening(Evening):
    def __init__(self, game, seed):
        self.lists, self.met = {}, set()
        self.sums = defaultdict(Counter)
        """For each pupil, by word and whether it was right."""
        self.missed, self.in_lessons = defaultdict(set), defaultdict(set)
        self._counted = 0
        super().__init__(game, seed * 4)  # Which is never a quick room.
        self.join()
        self.save_list()
        self.check()

    def _settings(self, game):
        words = {"words": WORDS} if "words" in BASE[game] else {}
        own = BASE[game] | self.dice.choice(SETTINGS[game]) | words
        return own | {"lesson": True, "rounds": self.dice.choice([None, None, 2])}

    def save_list(self):
        name, practice = self.dice.choice("AB"), self.dice.random() < 0.9
        words = self.dice.sample(WORDS, self.dice.randint(1, 6))
        with suppress(Refusal):
            host = self.driver.state.host
            self.driver.do(host, "save_list", name=name, words=words, practice=practice)
            self.lists[name] = [each["word"] for each in words], practice
            told = self.driver.do(host, "lists")["lists"]
            assert self.lists == {
                each["name"]: ([it["word"] for it in each["words"]], each["practice"])
                for each in told
            }

    def delete_list(self):
        with suppress(Refusal):
            self.driver.do(
                self.driver.state.host, "delete_list", name=(name := self.dice.choice("AB"))
            )
            del self.lists[name]

    def pry(self):
        pupil = self.anyone()
        if pupil is None or pupil != self.driver.state.host:
            kind = self.dice.choice(
                ["lists", "report", "delete_class", "delete_pupil", "save_list"]
            )
            self.driver.refusal(pupil, kind, player="p2", name="A", words=["cat"])

    def practise(self):
        pupil, name = self.anyone(), self.dice.choice("AB")
        words, is_open = self.lists.get(name, ([], False))
        if not is_open or pupil in (None, self.driver.state.host):
            self.driver.refusal(pupil, "practise", list=name)
            return
        reply = self.driver.do(pupil, "practise", list=name)
        for _ in range(self.dice.randint(0, 5)):
            overview = self.driver.do(pupil, "practice_lists")["practice_lists"]
            assert [it["due"] for it in overview if it["name"] == name] == [reply["due"]]
            if reply["clue"] is None:
                self.met.add("nothing due")
                return
            (word,) = (each for each in words if MEANINGS[each] in reply["clue"])
            assert word not in reply["clue"].upper()
            if self.missed[pupil] & {*words}:
                assert word in self.missed[pupil]
                self.met.add("missed first")
            right = self.dice.random() < 0.7
            reply = self.driver.do(pupil, "practise", list=name, answer=word if right else "no")
            assert reply["right"] is right
            self.sums[pupil][word, right] += 1
            self.missed[pupil].discard(word)
            self.met.add("right" if right else "wrong")

    def delete_pupil(self):
        pupil = f"p{self.dice.randint(2, self.driver.state.arrivals + 1)}"
        if self.dice.random() < 0.8:
            self.by_host("end_round")
            self.check()
        with suppress(Refusal):
            self.driver.do(self.driver.state.host, "delete_pupil", player=pupil)
            stored = [self.driver.checkpoint, *self.driver.entries, encode(self.driver.records)]
            stored += map(encode, self.driver.replays.values())
            assert not any(f'"{pupil}"'.encode() in each for each in stored)
            assert not any(key.startswith(f"{pupil} ") for key in self.driver.documents)
            self.sums.pop(pupil, None)
            self.met.add("deleted")

    def hold_a_round(self):
        """Random happenings alone seldom get one played by pupils."""
        steps = [self.join, self.start, lambda: self.driver.wait(3_000), *[self.move] * 6]
        for step in (*steps, lambda: self.by_host("end_round")):
            step()
            self.check()

    def next_day(self):
        self.by_host("end_round")
        self.check()
        self.driver.restart(down=self.dice.choice([1, 3, 7]) * DAY_MS)
        self.inspector.followers.clear()

    def check(self):
        super().check()
        driver = self.driver
        for record in driver.records[self._counted :]:
            for pupil, line in record.players.items():
                if pupil != driver.state.host:
                    for word, right in _words_in(record, line):
                        self.sums[pupil][word, right] += 1
                        self.in_lessons[pupil].add(word)
                        self.missed[pupil] |= set() if right else {word}
                        self.met.add("lesson")
        self._counted = len(driver.records)
        progress = driver.progress()["progress"]
        assert progress.keys() >= {*driver.state.humans()} - {driver.state.host}
        counted = {word for words, _ in self.lists.values() for word in words}
        counted = counted.union(*(self.in_lessons[pupil] for pupil in progress))
        for pupil, told in progress.items():
            own = self.sums[pupil]
            words = {word for word, _ in own} & counted
            true = {word: {"right": own[word, True], "wrong": own[word, False]} for word in words}
            assert told == true, f"wrong progress for {pupil}"


def _words_in(record, line):
    if line.words:
        efforts = line.words.items()
        return [(word, n < it.right) for word, it in efforts for n in range(it.right + it.wrong)]
    if not line.solved and line.right == line.guesses:
        return []
    return [(record.answer, line.solved)] if line.played and line.solved is not None else []


_NOT_HERE = (Evening.change_mode, Evening.leave, Evening.set_playlist)
IN_A_CLASS = {happen: often for happen, often in HAPPENINGS.items() if happen not in _NOT_HERE} | {
    Evening.move: 8,
    ClassEvening.hold_a_round: 6,
    ClassEvening.practise: 16,
    ClassEvening.save_list: 3,
    ClassEvening.next_day: 5,
    ClassEvening.delete_pupil: 4,
    ClassEvening.delete_list: 1,
    ClassEvening.pry: 1,
}


def play_class(game, seed, steps, kind=ClassEvening):
    return kind(game, seed).go_on(IN_A_CLASS, steps)

"""Six weeks of two classes on a real server whose clock is moved, checked by sums of our own."""

from base64 import b64decode
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from datetime import date, timedelta
from io import BytesIO
from random import Random

import pytest
from openpyxl import load_workbook

from tests.support.faketime import FakeTime
from tests.support.processes import ServerProcess
from tests.support.redis import RedisProcess

FIRST_DAY = date(2027, 1, 11)
WEEKS = [
    "Katze Vogel Pferd", "Apfel Birne Gurke", "Tisch Stuhl Lampe",
    "Vater Onkel Tante", "Regen Sonne Wolke", "Nacht Abend Woche",
]  # fmt: skip
PHRASE, ADDED = "der Bär", "Ziege"
ABSENT, NEVER_PRACTISES, NEW_DEVICE = "Bo", "Cai", "Aino"


def meaning(word):
    return word[::-1].lower()


class Class:
    def __init__(self, server, names, seed):
        self.server, self.names, self.dice = server, names, Random(seed)
        self.tokens, self.ids, self.lists = {}, {}, {}
        self.sums = defaultdict(Counter)
        """By pupil and word."""
        self.missed, self.known, self.practised = defaultdict(set), defaultdict(set), {}

    async def found(self):
        teacher = await self.server.connect()
        await teacher.create("wordle", "Teacher", lesson=True)
        self.room, self.tokens["Teacher"] = teacher.room, teacher.token
        for name in self.names:
            pupil = await self.server.connect()
            await pupil.join(self.room, name)
            self.tokens[name], self.ids[name] = pupil.token, pupil.you
            await pupil.close()
        await teacher.close()

    async def come(self, name):
        client = await self.server.connect()
        await client.resume(self.room, self.tokens[name])
        self.tokens[name] = client.token
        return client

    async def save(self, teacher, name, words):
        entries = [{"word": word, "clue": meaning(word)} for word in words]
        await teacher.send("save_list", name=name, words=entries, practice=True)
        self.lists[name] = words

    async def lesson(self, week):
        teacher, words = await self.come("Teacher"), WEEKS[week].split()
        await self.save(teacher, f"Week {week + 1}", words if week else [*words, PHRASE])
        if week == 3:
            await self.save(teacher, "Week 1", [*self.lists["Week 1"][:-1], ADDED])
            link = await teacher.send("seat_token", player=self.ids[NEW_DEVICE])
            self.tokens[NEW_DEVICE] = link["token"]
        present = [name for name in self.names if not (name == ABSENT and week in (1, 2))]
        pupils = {name: await self.come(name) for name in present}
        settings = {"words": words, "order": "listed", "countdown": 0}
        await teacher.send("configure", settings=settings)
        for word in map(str.upper, words):
            await teacher.send("start")
            for name, pupil in pupils.items():
                right = self.dice.random() < 0.6
                await pupil.send("guess", word=word if right else "xxxxx")
                self.sums[name, word]["lesson_right" if right else "lesson_wrong"] += 1
                self.missed[name] |= set() if right else {word}
                self.known[name] -= self.missed[name]
            if (await teacher.sync())["state"]["phase"] == "playing":
                await teacher.send("end_round")
        for client in (teacher, *pupils.values()):
            await client.close()

    async def homework(self, day):
        for name in self.names:
            if name == NEVER_PRACTISES or self.dice.random() < 0.5:
                continue
            pupil = await self.come(name)
            for each in (await pupil.send("practice_lists"))["practice_lists"]:
                if each["due"]:
                    await self._sitting(pupil, name, each["name"])
                    self.practised[name] = day
            await pupil.close()

    async def _sitting(self, pupil, name, list_name):
        words = {meaning(word): word.upper() for word in self.lists[list_name]}
        reply, wrong = await pupil.send("practise", list=list_name), set()
        while reply["clue"]:
            word, right = words[reply["clue"]], self.dice.random() < 0.75
            assert word in self.missed[name] or not self.missed[name] & {*words.values()}
            reply = await pupil.send("practise", list=list_name, answer=word[not right :])
            assert reply["right"] is right
            self.sums[name, word]["practice_right" if right else "practice_wrong"] += 1
            self.missed[name].discard(word)
            wrong = wrong - {word} if right else wrong | {word}
            self.known[name].add(word)
        assert not wrong

    async def check(self):
        teacher = await self.come("Teacher")
        sums = {key: own for key, own in self.sums.items() if key[1] != PHRASE.upper()}
        assert len(sums) < len(self.sums)
        progress = {player: {} for player in self.ids.values()}
        for (name, word), own in sums.items():
            right, wrong = _right_and_wrong([own])
            progress[self.ids[name]][word] = {"right": right, "wrong": wrong}
        assert (await teacher.send("report"))["progress"] == progress

        file = (await teacher.send("report", part="progress", workbook={}))["workbook"]
        book = load_workbook(BytesIO(b64decode(file)))
        pupils, words, grid, results = (_rows(sheet) for sheet in book)
        assert {(row["player"], row["word"]): _counts(row) for row in results} == sums
        assert [row["player"] for row in pupils] == sorted(self.names)
        for row in pupils:
            name = row["player"]
            _compare(row, [own for key, own in sums.items() if key[0] == name])
            assert (row["practised"] and row["practised"].date()) == self.practised.get(name)
            assert row["known"] == len(self.known[name] - {PHRASE.upper()})
        assert {row["word"] for row in words} == {word for _, word in sums}
        assert (shares := [row["share"] for row in words]) == sorted(shares)
        for row, line in zip(words, grid, strict=True):
            tried = {name: own for (name, word), own in sums.items() if word == row["word"]}
            _compare(row, tried.values())
            assert row["missed_by"] == sum(_right_and_wrong([it])[1] > 0 for it in tried.values())
            for name in self.names:
                assert line[name] == (_share([tried[name]]) if name in tried else None)


def _rows(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def _counts(row):
    return +Counter({name: row[name] for name in row if name.endswith(("_right", "_wrong"))})


def _right_and_wrong(sums):
    total = sum(sums, Counter())
    return [total[f"lesson_{end}"] + total[f"practice_{end}"] for end in ("right", "wrong")]


def _share(sums):
    right, wrong = _right_and_wrong(sums)
    return pytest.approx(right / (right + wrong))


def _compare(row, sums):
    assert (_counts(row), row["share"]) == (sum(sums, Counter()), _share(sums))


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_six_weeks_of_two_classes_add_up(tmp_path, store):
    time, place = FakeTime(tmp_path, f"{FIRST_DAY} 09:00+00:00"), tmp_path / "hall.sqlite3"
    async with AsyncExitStack() as cleanup:
        if store == "redis":
            place = (await cleanup.enter_async_context(RedisProcess(tmp_path))).url
        process = ServerProcess("--store", place, "--max-rate", "0", env=time.env)
        server = await cleanup.enter_async_context(process)
        classes = [Class(server, ["Aino", "Bo", "Cai"], 1), Class(server, ["Dee", "Bo", "Aino"], 2)]
        for each in classes:
            await each.found()
        for number in range(42):
            day, (week, weekday) = FIRST_DAY + timedelta(number), divmod(number, 7)
            time.set(f"{day} 10:00+00:00")
            if weekday < len(classes):
                await classes[weekday].lesson(week)
            if number == 28:  # Just after a lesson, whose results no practice has taken up yet.
                await server.kill()
                await server.start()
            time.set(f"{day} {15 + number % 5}:00+00:00")
            for each in classes:
                await each.homework(day)
        for each in classes:
            await each.check()

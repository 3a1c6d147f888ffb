"""A random evening through real pages. After each step, every page must agree with the server."""

import os
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.hall import button, guess, press
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Other evenings: PLAYHALL_SEED=2 scripts/test tests/browser/test_any_evening.py
SEED, STEPS = int(os.environ.get("PLAYHALL_SEED", "1")), 60
WORDS = ["crane", "slate", "pious"]
TITLES = {"wordle": "Wordle", "hangman": "Hangman", "dudes": "Dudes"}

READ_THE_PAGE = """() => {
  const all = (selector, read) => [...document.querySelectorAll(`.room ${selector}`)].map(read);
  const texts = (selector) => all(selector, (element) => element.textContent);
  const { game, phase } = document.querySelector(".room")?.dataset ?? {};
  return {
    game,
    phase,
    players: texts(".players .who bdi"),
    host: all(".players .who", (who) => /\\bhost\\b/.test(who.lastChild.textContent)),
    can_start: all("#newGameBtn", () => true).length > 0,
    own_list: texts(".chips li").some((chip) => chip.includes("own words")),
    rows: texts(".grid .row:has([data-colour])"),
    word: texts(".game-area .word b").join(""),
    moves: texts(".moves b").reverse(),
    dude: all(".workshop .classes input", (radio) => radio.checked).indexOf(true),
    health: texts(".arena .health").sort(),
    answer: texts(".answer b"),
    scores: texts(".standings .score").map(Number),
  };
}"""


def expected_of(welcome):
    """What a page in this seat should show, of all that `READ_THE_PAGE` reads."""
    you, state = welcome["you"], welcome["state"]
    game, phase, board, players = (state[name] for name in ("game", "phase", "board", "players"))
    between, alone = phase != "playing", you and len(players) == 1
    expected = {"game": game, "phase": phase}
    if between:
        expected["can_start"] = you == state["host"] and not (game == "dudes" and alone)
        if phase == "lobby" and game == "dudes" and alone:
            del expected["can_start"]  # It is there, and disabled.
    if phase == "lobby" or (you and not alone):
        expected["players"] = [player["name"] for player in players]
        expected["host"] = [player["id"] == state["host"] for player in players]
    if phase == "lobby":
        expected["own_list"] = bool(state["settings"].get("word_count"))
    elif game == "wordle" and you:
        expected["rows"] = [row["word"] for row in board["rows"].get(you, [])]
    elif game == "hangman":
        expected["word"] = board.get("word") or "".join(filter(None, board["pattern"]))
        expected["moves"] = [move.get("letter") or move["word"] for move in board["moves"]]
    elif game == "dudes":
        dudes = board["dudes"].values()
        expected["health"] = sorted(f"{dude['health']} / {dude['max_health']}" for dude in dudes)
    if game == "dudes" and between and you:
        dude = next(player["dude"] for player in players if player["id"] == you)
        expected["dude"] = ["fighter", "wizard", "rogue", "druid"].index(
            dude["class"] if dude else "fighter"
        )
    if phase == "finished":
        result = state["result"]
        expected["answer"] = [result["answer"]] if "answer" in result else []
        if len(result["scores"]) > 1:
            expected["scores"] = sorted(result["scores"].values(), reverse=True)
    return expected


class Person:
    """A page, and a program in the same seat through which the server is asked."""

    patience = 20

    def __init__(self, name, page, twin):
        self.name, self.page, self.twin = name, page, twin

    async def sit_down(self, hall, room):
        await hall.join(room, self.name, self.page)
        seats = await self.page.evaluate("JSON.parse(sessionStorage['playhall.seats'])")
        await self.twin.resume(room, seats[0]["token"])

    async def close_sheet(self):
        if await self.page.locator("dialog").count():
            await self.page.keyboard.press("Escape")
            await expect(self.page.locator("dialog")).to_have_count(0)

    async def agrees(self):
        differences = {}

        async def compare():
            shown = await self.page.evaluate(READ_THE_PAGE)
            expected = expected_of(await self.twin.sync())
            differences.clear()
            differences.update({k: (shown[k], v) for k, v in expected.items() if shown[k] != v})
            return not differences

        with suppress(TimeoutError):
            await until(compare, seconds=self.patience)
        assert not differences, f"{self.name}'s page against the server: {differences}"


class Evening:
    def __init__(self, hall, seed):
        self.hall, self.dice = hall, Random(seed)
        self.seen = set()
        self._words = cycle(WORDS)

    async def begin(self):
        hall = self.hall
        founder = await hall.room("wordle", rules="classic", words=WORDS)
        self.room = founder.room
        self.people = [
            Person(name, await hall.new_page(), await hall.server.connect())
            for name in ("Aino", "Bo")
        ]
        for person in self.people:
            await person.sit_down(hall, self.room)
        self.tv = Person("The television", await hall.watch(self.room), await hall.server.connect())
        await self.tv.twin.watch(self.room)
        await founder.send("configure", game="dudes", settings={"pace": 0})
        await founder.send("configure", game="wordle")
        await founder.send("leave")

    async def check(self):
        for person in (*self.people, self.tv):
            await person.agrees()
        self.state = (await self.tv.twin.sync())["state"]
        self.seen.add((self.state["game"], self.state["phase"]))
        self.tv.twin.drain()

    async def step(self):
        choices = [self.reload, self.open_a_sheet, self.leave_and_return]
        if self.state["phase"] == "playing":
            choices += [self.move] * 6
        else:
            choices += [self.start] * 3 + [self.switch] * 3
            choices += [self.choose_a_dude] * 3 * (self.state["game"] == "dudes")
        await self.dice.choice(choices)(self.dice.choice(self.people))

    @property
    def host(self):
        return next(each for each in self.people if each.twin.you == self.state["host"])

    # What can happen

    async def reload(self, person):
        await self.dice.choice([person, self.tv]).page.reload()

    async def open_a_sheet(self, person):
        """It is left open, for whatever happens next."""
        await person.close_sheet()
        await press(person.page, self.dice.choice(["How to play", "Language and display"]))

    async def leave_and_return(self, person):
        """If this is the host, the role passes."""
        await person.close_sheet()
        await press(person.page, "Leave the room")
        await press(person.page.locator("dialog"), "Leave the room")
        await expect(button(person.page, "Play solo")).to_be_visible()
        await person.sit_down(self.hall, self.room)

    async def start(self, _):
        await self.host.close_sheet()
        await self.host.page.locator("#newGameBtn").click()
        await self.tv.twin.expect("round_started")
        if self.state["game"] == "dudes":
            await self.tv.twin.expect("round_ended")
        else:  # The place in the list must outlast every switch.
            self.answer = next(self._words)

    async def switch(self, _):
        game = self.dice.choice([game for game in TITLES if game != self.state["game"]])
        await self.host.close_sheet()
        await press(self.host.page, "Game and rules")
        await press(self.host.page.locator("dialog"), TITLES[game])
        settings = (await self.tv.twin.expect("configured", game=game))["settings"]
        assert game == "dudes" or settings["word_count"] == len(WORDS)

    async def choose_a_dude(self, person):
        await person.close_sheet()
        await person.page.get_by_role("radio", name=self.dice.choice(["Wizard", "Rogue"])).check()

    async def move(self, person):
        await person.close_sheet()
        board, you = self.state["board"], person.twin.you
        answer = self.answer
        if self.state["game"] == "hangman":
            untried = set(answer.upper() + "XYZQW") - {move["letter"] for move in board["moves"]}
            for letter in self.dice.sample(
                sorted(untried), min(2, board["remaining"], board["tries"])
            ):
                await person.page.keyboard.press(letter.lower())
                await self.tv.twin.expect("revealed" if letter.lower() in answer else "missed")
        elif you not in board["solved"] and len(board["rows"][you]) < board["guesses"]:
            await guess(person.page, self.dice.choice([answer, answer, "mummy"]))
            await self.tv.twin.expect("guessed", player=you)


async def play(hall, seed, steps):
    evening = Evening(hall, seed)
    await evening.begin()
    await evening.check()
    for _ in range(steps):
        await evening.step()
        await evening.check()
    return evening


async def test_every_page_agrees_with_the_server_all_evening(hall):
    evening = await play(hall, SEED, STEPS)
    wanted = {(game, phase) for game in TITLES for phase in ("lobby", "finished")}
    assert wanted <= evening.seen or "PLAYHALL_SEED" in os.environ


async def test_a_page_that_disagrees_is_noticed(hall, monkeypatch):
    evening = await play(hall, seed=0, steps=0)
    monkeypatch.setattr(Person, "patience", 1)
    await evening.tv.page.locator(".players .who bdi").first.evaluate("(name) => name.remove()")
    with pytest.raises(AssertionError, match="players"):
        await evening.check()

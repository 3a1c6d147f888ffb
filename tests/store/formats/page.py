"""People who use the page: what it sends for them, and how they play without knowing the word."""

from collections import Counter

from tests.store.formats.scenes import Party
from tests.support.nodes import LIBRARY

MISSES = ["tares", "lions", "ducks", "pumps", "herbs", "foxes"]
"""The dictionary accepts them, and none is ever the answer."""
_STEP_S = 1.2  # A turn of a duel.
_MOST_STEPS = 1_000
_BARE = str.maketrans("äö", "ao")  # As Finnish Hangman counts them.


def answers(language="en"):
    return [word.lower() for word in LIBRARY.pack(language).answers.words]


FIVES = sorted(word for word in answers() if len(word) == 5)
LONG_LIST = FIVES[:: len(FIVES) // 120][:120]


def pasted(words):
    """The settings for a list with clues that was pasted into the page's box."""
    text = "\n".join(f"{word} - vihje nr {n}, üks sõna" for n, word in enumerate(words, 1))
    return {"words": text, "words_layout": {}, "words_tag": f"{words[0]}{len(words)}"}


class Visitors(Party):
    """A party whose time passes only when it waits. Each member has a browser of their own."""

    def __init__(self, server, timeline):
        super().__init__(server)
        self.timeline = timeline

    @property
    def host(self):
        return self.players[0]

    async def enter(self, command, game, name="Aino", **fields):
        self.players.append(player := await self.server.connect())
        await player.send(command, game=game, name=name, device=f"browser-{name}", **fields)
        return player

    async def make(self, game, name="Aino", **settings):
        return await self.enter("create", game, name, settings=settings)

    async def invite(self, *names):
        return [await self.join(name, device=f"browser-{name}") for name in names]

    async def come_back(self, seat):
        """On a new connection, to that place in `players`."""
        gone, self.players[seat] = self.players[seat], await self.server.connect()
        await self.players[seat].resume(gone.room, gone.token)
        return self.players[seat]

    async def configure(self, **settings):
        await self.host.send("configure", settings=settings)

    async def switch(self, game):
        await self.host.send("configure", game=game)

    async def state(self):
        return (await self.host.sync())["state"]

    async def wait(self, seconds):
        await self.timeline.wait_until(self.timeline.now() + int(seconds * 1000))

    async def until(self, condition):
        for _ in range(_MOST_STEPS):
            if condition(state := await self.state()):
                return state
            await self.wait(_STEP_S)
        raise TimeoutError(f"The room never got there: {state}")

    async def reach(self, phase):
        return await self.until(lambda state: state["phase"] == phase)

    async def start(self):
        await self.host.send("start")
        return await self.reach("playing")

    async def guess(self, player, word):
        await self.wait(3)
        await player.send("guess", word=word)

    async def solve(self, player, words=FIVES, misses=1):
        """After so many misses, guess words that fit the colours while rows are left."""
        for row in range(6):
            word = MISSES[row] if row < misses else words[len(words) // 2]
            await self.guess(player, word)
            board = (await player.sync())["state"]["board"]
            if player.you in board["solved"]:
                return
            colours = board["rows"][player.you][row]["colours"]
            words = [each for each in words if _fits(each, word, colours)]

    async def race(self, players, words=FIVES):
        for misses, player in enumerate(players, 1):
            await self.solve(player, words, misses)

    async def spell(self, players, words, turns=26):
        """Play Hangman's likeliest letters: one player after another, or in a vote all of them."""
        for turn in range(turns):
            await self.wait(2)
            if (state := await self.state())["phase"] != "playing":
                return
            letter = _likeliest(words, state["board"])
            for player in players if state["settings"]["vote"] else [players[turn % len(players)]]:
                await player.send("letter", letter=letter)


def _fits(word, guess, colours):
    found = {letter for letter, colour in zip(guess, colours, strict=True) if colour != "grey"}
    return all(
        (own == letter) == (colour == "green") and (letter in word) == (letter in found)
        for own, letter, colour in zip(word, guess, colours, strict=True)
    )


def _likeliest(words, board):
    tried = {move["letter"].lower() for move in board["moves"]}
    pattern = [tile and tile.lower().translate(_BARE) for tile in board["pattern"]]
    words = (word.translate(_BARE) for word in words)
    fitting = (word for word in words if [c if c in tried else None for c in word] == pattern)
    counts = Counter(letter for word in fitting for letter in set(word) - tried)
    return counts.most_common(1)[0][0]

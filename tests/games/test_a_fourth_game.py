"""All that the server needs of a new game. The first to name a secret number from 1 to 9 wins."""

from playhall.games.game import Game, Outcome
from playhall.games.messages import Event, Fact, Move, Refusal
from playhall.games.registry import GAMES
from playhall.testing import serve
from tests.support.nodes import party


class Name(Move, frozen=True, tag="name_number"):
    number: int


class Hidden(Fact, frozen=True, tag="number_hidden"):
    number: int


class Named(Event, frozen=True, tag="number_named"):
    player: str
    number: int

    shown = ("player", "number")


class Numbers(Game, kw_only=True, tag="numbers"):
    secret: int = 0
    named: dict[int, str] = {}  # noqa: RUF012

    seats = 9
    moves = (Name,)
    facts = (Hidden, Named)
    countdown = 0

    def configured(self, changes, library):
        if changes:
            raise Refusal("bad_settings", "This game has no settings.")
        return self

    def shown_settings(self):
        return {}

    def deal(self, table):
        return [Hidden(table.dice.randint(1, 9))]

    def play(self, player, move, table):
        if move.number in self.named:
            raise Refusal("already_tried", "That number has been named.")
        return [Named(player, move.number)]

    def apply(self, fact):
        if isinstance(fact, Hidden):
            self.secret, self.named = fact.number, {}
        else:
            self.named[fact.number] = fact.player

    def is_over(self, table):
        return self.secret in self.named

    def outcome(self):
        winners = [self.named[self.secret]] if self.secret in self.named else []
        return Outcome(winners, dict.fromkeys(winners, 1), str(self.secret))

    def board(self, viewer):
        return {"named": list(self.named)}

    def final_board(self):
        return self.board(None)


async def test_a_registered_game_is_played_watched_and_restored(monkeypatch, tmp_path):
    monkeypatch.setattr("playhall.server.GAMES", (*GAMES, Numbers))
    async with serve(store=tmp_path / "hall") as server:
        aino, _ = await party(server, "numbers", players=1)
        await aino.send("start")
        await aino.send("name_number", number=0)
    async with serve(store=tmp_path / "hall") as server:
        again, tv = await server.connect(), await server.connect()
        await again.resume(aino.room, aino.token)
        state = (await tv.watch(aino.room))["state"]
        while state["phase"] == "playing":
            await again.send("name_number", number=len(state["board"]["named"]))
            state = (await tv.sync())["state"]
        assert state["board"]["named"] == list(range(int(state["result"]["answer"]) + 1))
        assert state["players"][0]["score"] == 1

"""How often a game night's last round can still change its winner: `python -m bench.overtaking`.

Six bots of one level play on the real rules, with time passed in.
"""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from playhall.game import Bots, BotView, Fact, Json, Move, PlayerId
from playhall.room import commands, configuring, results, rounds, rules, seating, views
from playhall.room.documents import Documents
from playhall.room.mode import Forms
from playhall.room.records import Erasure, RoundRecord
from playhall.room.room import Room
from playhall.runtime.bots import pause_of
from playhall.server import rulebook_with
from playhall.words.library import Library

BOTS = 6
MINUTES = (15, 30)


@dataclass
class Finish:
    rounds: int
    lead: int
    """The leader's, before the last round."""
    overtaken: bool


class Nowhere:
    """A room's output, when only its state is of interest."""

    documents = Documents()

    def emit(self, fact: Fact, seq: int, forms: Forms | None = None) -> None: ...

    def tell(self, news: Json, only: Iterable[PlayerId] | None = None) -> None: ...

    def tell_each(self, forms: Forms) -> None: ...

    def keep(self, record: RoundRecord, replay: Json) -> None: ...

    def erase(self, erasure: Erasure) -> None: ...

    def delete_room(self) -> None: ...


def play(minutes: int, seed: int, library: Library) -> Finish:
    room = _begin(minutes, seed, library)
    before = {}
    for _ in _steps(room):
        if room.state.rounds_left == 1:
            before = {bot: room.state.seats[bot].score for bot in room.bots}
    first, second, *_ = sorted(before.values(), reverse=True)
    leaders = {bot for bot, score in before.items() if score == first}
    assert room.state.podium is not None
    return Finish(room.state.played, first - second, leaders.isdisjoint(room.state.podium.winners))


def _begin(minutes: int, seed: int, library: Library) -> Room:
    rulebook = rulebook_with(library)
    state = configuring.new_room(configuring.plan(None, {"minutes": minutes}, rulebook), rulebook)
    room = Room(state, 1, Random(seed), rulebook, Nowhere())
    host = seating.enter(room, commands.Enter("", "TV", False, ""))
    rules.settle(room)
    bots = [commands.AddBot("normal")] * BOTS
    for command in (commands.SitOut(), *bots, commands.Start()):
        rules.obey(room, host, command)
    return room


def _steps(room: Room) -> Iterator[None]:
    """Go from one thing that is due to the next, until the match is over."""
    moves_at: dict[PlayerId, int] = {}
    while (due := rules.settle(room)) or not room.state.podium:
        yield
        moves_at = {
            bot: moves_at.get(bot) or room.now + round(pause * room.dice.uniform(0.75, 1.25))
            for bot in room.bots
            if (pause := pause_of(room, bot)) is not None
        }
        room.now = max(room.now, min(filter(None, [due, *moves_at.values()])))
        bot = next((bot for bot, at in moves_at.items() if at <= room.now), None)
        if bot:
            del moves_at[bot]
            if move := _think(room, bot):
                rounds.move(room, bot, move)


def _think(room: Room, bot: PlayerId) -> Move | None:
    game, board = room.state.game, views.board(room.state, bot)
    view = BotView(
        bot, "normal", views.game_settings(room.state), board, room.dice, room.rulebook.library
    )
    assert isinstance(game, Bots)
    thought = type(game).think(view)
    while True:
        try:
            next(thought)
        except StopIteration as end:
            move: Move | None = end.value
            return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200, help="of each length")
    matches, library = parser.parse_args().matches, Library()
    won, last = (results.points_for(place, last_round=True) for place in (1, BOTS))
    print("| Minutes | Rounds | The leader could be overtaken | The leader was overtaken |")
    print("| --- | --- | --- | --- |")
    for minutes in MINUTES:
        finishes = [play(minutes, seed, library) for seed in range(matches)]
        could = sum(finish.lead < won - last for finish in finishes) / matches
        was = sum(finish.overtaken for finish in finishes) / matches
        print(f"| {minutes} | {finishes[0].rounds} | {could:.0%} | {was:.0%} |", flush=True)


if __name__ == "__main__":
    main()

"""A host's report on a room's rounds, made from their replays so that it costs a room nothing."""

import asyncio
import csv
from collections.abc import Sequence
from io import StringIO

import orjson

from playhall.game import Json, PlayerId
from playhall.room.games import Games
from playhall.runtime.scheduling import FairLock
from playhall.store.store import Store

_COLUMNS = ("round", "game", "word", "meaning", "player", "solved", "guesses", "points")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_BYTES_A_SECOND = 1_000_000


class Reporter:
    def __init__(self, store: Store, games: Games) -> None:
        self._store = store
        self._games = games
        self._lock = FairLock()

    async def report(self, replays: Sequence[str], names: dict[PlayerId, str], payer: str) -> Json:
        """A round whose replay has been deleted is left out."""
        rounds = []
        for name in replays:
            if body := await self._store.replay(name):
                async with self._lock.hold(payer, len(body) / _BYTES_A_SECOND):
                    rounds.append(await asyncio.to_thread(self._describe, body))
        # Someone who was renamed is one person in every round, by the latest name.
        latest = {who: row["name"] for each in rounds for who, row in each["players"].items()}
        for each in rounds:
            for player, row in each["players"].items():
                row["name"] = names.get(player, latest[player])
        return {"rounds": rounds, "csv": await asyncio.to_thread(as_csv, rounds)}

    def _describe(self, body: bytes) -> Json:
        replay = orjson.loads(body)
        ended = replay["events"][-1]
        names = {player["id"]: player["name"] for player in replay["players"]}
        for event in replay["events"]:
            if event["type"] == "player_joined":
                names[event["player"]] = event["name"]
        efforts = self._games.named(replay["game"]).efforts(replay["events"])
        players = {
            player: {"name": names.get(player, player), "points": points, **efforts.get(player, {})}
            for player, points in ended["points"].items()
        }
        told = {
            field: ended[field]
            for field in ("round", "replay", "answer", "meaning", "credit")
            if field in ended
        }
        return {"game": replay["game"], **told, "players": players}


def as_csv(rounds: Sequence[Json]) -> str:
    """A row for each player in each round, the hardest words first."""
    text = StringIO()
    text.write("\ufeff")  # Without this mark, Excel does not read the file as UTF-8.
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for each in sorted(rounds, key=_share_solved):
        words = [_as_text(each.get(field, "")) for field in ("game", "answer", "meaning")]
        for row in each["players"].values():
            solved = {True: "yes", False: "no", None: ""}[row.get("solved")]
            numbers = row.get("guesses", ""), row["points"]
            writer.writerow([each["round"], *words, _as_text(row["name"]), solved, *numbers])
    return text.getvalue()


def _share_solved(described: Json) -> float:
    solved = [row["solved"] for row in described["players"].values() if "solved" in row]
    return sum(solved) / len(solved) if solved else 2


def _as_text(cell: str) -> str:
    """A spreadsheet takes a cell that begins with one of these signs for a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell

"""Format 1's replays: as today's, and as the records of their rounds, which it did not keep."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from playhall import days
from playhall.game import Effort, Feat, Json, PlayerId
from playhall.migration import dudes, games
from playhall.modes.club.mode import Club
from playhall.room.records import Ending, PlayerRecord, RoundRecord
from playhall.room.state import State

_LATER_SETTINGS: dict[str, Json] = {
    "wordle": {"clues": "off", "grace": None, "peek": False},
    "hangman": {"clues": "off", "vote": False, "tries": 5, "picture": "gallows"},
}


def upgrade_replay(body: bytes) -> bytes:
    """Raises `ValueError` if it is damaged."""
    try:
        replay = msgspec.json.decode(body)
        if replay["game"] == "dudes":
            replay = dudes.upgrade_replay(replay)
        else:
            replay["settings"] = _LATER_SETTINGS[replay["game"]] | replay["settings"]
            for event in (event for event in replay["events"] if "board" in event):
                event["board"] = games.upgrade_board(event["board"], replay["game"])
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"it is not a replay: {error!r}") from error
    return body if replay == msgspec.json.decode(body) else msgspec.json.encode(replay)


def records_of(
    state: State, names: Sequence[str], read: Callable[[str], bytes | None]
) -> list[RoundRecord]:
    """One for each of these replays that still exists and can be read."""
    club = state.mode if isinstance(state.mode, Club) else None
    table = club and club.table
    records, later = [], table.day if table else 0
    for age, name in enumerate(reversed(names)):
        try:
            replay = msgspec.json.decode(read(name) or b"")
            record = _from_replay(replay)
        except (ValueError, LookupError, TypeError):
            continue
        if club and age < state.played:  # Earlier ones are from before the room became a club.
            # The zone may have changed since, but no two rounds had the same day.
            later = min(days.day_at(replay["events"][0]["started"], club.zone), later - 1)
            day, at = days.written(later), days.end_of(later, club.zone)
            record = replace(record, day=day, at=at, ending="time")
        records.append(record)
    return records[::-1]


def _from_replay(replay: Json) -> RoundRecord:
    events = replay["events"]
    names = {player["id"]: player["name"] for player in replay["players"]}
    names |= {each["player"]: each["name"] for each in events if each["type"] == "player_joined"}
    at = events[0]["started"] + events[-1]["at"]
    record = record_of(replay["game"], events[-1], names, at=at, events=events)
    return replace(record, ending=_ending(replay["game"], events))


def record_of(
    game: str, ended: Json, names: Mapping[PlayerId, str], *, at: int, events: Sequence[Json] = ()
) -> RoundRecord:
    """`ended` is a `round_ended`, as it was stored or as a replay has it."""
    efforts, players = _efforts(game, ended, events), {}
    for player, points in ended["points"].items():
        effort, name = efforts.get(player, Effort()), names.get(player, player)
        players[player] = PlayerRecord(name, effort.played, points, effort.solved, effort.guesses)
    known = ("round", "replay", "winners", "places", "answer", "meaning", "credit")
    return RoundRecord(
        game=game,
        at=at,
        ending=None,
        players=players,
        feats=msgspec.convert(ended.get("feats", []), list[Feat]),
        **{name: ended[name] for name in known if name in ended},
    )


def _efforts(game: str, ended: Json, events: Sequence[Json]) -> dict[PlayerId, Effort]:
    board = ended["board"]
    if game == "wordle":
        return {
            who: Effort(bool(rows) or who in board["gave_up"], who in board["solved"], len(rows))
            for who, rows in board["rows"].items()
        }
    if game != "hangman":
        return {}
    if not ended.get("answer"):
        return dict.fromkeys(ended["points"], Effort(played=False))
    votes = [event for event in events if event["type"] == "voted"]
    moves = Counter(move["player"] for move in votes or board["moves"])
    finders = () if board["remaining"] else ended["winners"]
    return {
        who: Effort(who in moves, who in moves and who in finders, moves[who])
        for who in ended["points"]
        if who != board["setter"]
    }


def _ending(game: str, events: Sequence[Json]) -> Ending | None:
    """A replay does not say who stopped a round that was neither played out nor out of time."""
    started, board = events[0], events[-1]["board"]
    if game == "wordle":
        done = {event["player"] for event in events if event["type"] == "player_finished"}
        is_finished = bool(done) and done >= board["rows"].keys()
    elif game == "hangman":
        is_finished = bool(board["pattern"]) and not (board["remaining"] and board["tries"])
    else:
        is_final = board["duel"][0] == len(board["bracket"]) - 1
        is_finished = is_final and events[-2]["type"] == "duel_ended"
    if is_finished:
        return "finished"
    is_late = started["deadline"] and started["started"] + events[-1]["at"] >= started["deadline"]
    return "time" if is_late else None

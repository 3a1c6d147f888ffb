"""A room of format 1, as a checkpoint of format 2 and the records of its rounds.

Its checkpoint and each later fact are translated, and applied by today's rules. Format 1 had no
mode, and kept the host's list in each word game, so those are put together at the end.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.json import Decoder

from playhall import days
from playhall.game import Fact, Json
from playhall.games.registry import GAMES
from playhall.migration import games, occasions, replays
from playhall.migration.games import OldGame
from playhall.modes import MODES
from playhall.modes.club.mode import Club
from playhall.modes.club.table import Table
from playhall.room import facts
from playhall.room.apply import apply
from playhall.room.games import Games, encode, union
from playhall.room.state import Checkpoint, ReplayDraft, State
from playhall.runtime.codec import encode_checkpoint

_GAMES = Games(GAMES)
_UNCHANGED = (
    *("seq", "arrivals", "names", "seats", "former", "out", "host", "absent_host", "chat"),
    *("phase", "round", "starts", "ends", "started", "deadline", "paused_at", "saw_answer"),
    *("played", "feats", "kicked_tokens", "barred_devices", "muted_devices"),
)
_OURS = [fact for fact in (*facts.FACTS, *MODES.facts) if fact is not facts.ModeChanged]
_FACTS = {game: Decoder(union([*_OURS, *game.facts])) for game in GAMES}


def upgrade_room(
    checkpoint: bytes, entries: Sequence[bytes], replay: Callable[[str], bytes | None]
) -> tuple[bytes, list[tuple[int, bytes]]]:
    """Raises `ValueError` if the room is damaged."""
    try:
        room = _OldRoom(msgspec.json.decode(checkpoint))
        for at, seq, _, happened, *_ in map(msgspec.json.decode, entries):
            for fact in happened:
                room.apply(fact, at)
            if room.state.seq != seq:
                raise ValueError(f"entries are missing before event {seq}")
        state = room.finished()
        records = replays.records_of(state, room.replays, replay)
    except (LookupError, TypeError, AttributeError, AssertionError, StopIteration) as error:
        raise ValueError(f"it is not in format 1: {error!r}") from error
    return encode_checkpoint(state), [(each.round, msgspec.json.encode(each)) for each in records]


class _OldRoom:
    def __init__(self, old: Json) -> None:
        self.old = old
        """Its flags are kept up to date."""
        self.games = [OldGame(game) for game in (old["game"], *old.get("other_games", ()))]
        """The latest first."""
        self.next_game = OldGame(old["next_game"]) if old.get("next_game") else None
        self._previous: Json | None = None
        self.replays: list[str] = old.get("replays", [])
        # Every room passes for a club meanwhile, which only a club's facts would notice.
        club = old.get("club")
        self._club = mode = Club(
            "UTC", msgspec.convert(club, Table | None), club and club["played_at"]
        )
        same = {name: old[name] for name in _UNCHANGED if name in old}
        stored = msgspec.convert(same | {"game": None, "mode": None}, Checkpoint[Any, Any, Any])
        self.state = state = State(**msgspec.structs.asdict(stored))
        state.game, state.mode = self.games[0].game, mode
        if draft := old.get("reel"):
            players = msgspec.convert(draft["players"], list[facts.PlayerJoined])
            state.replay = ReplayDraft(players, draft["times"], [*map(self._read, draft["events"])])
            games.count_parts(state.game, state.replay.events)
        if old.get("result"):
            state.result = self._ended(old["result"], at=0)
            scores = old.get("scores")
            state.scores = state.present_scores() if scores is None else scores
        if old.get("champions") is not None:
            ranked = sorted(state.present_scores().items(), key=lambda scored: -scored[1])
            standings = old.get("standings") or [{"player": p, "score": n} for p, n in ranked]
            state.podium = facts.MatchEnded(old["champions"], standings, old.get("awards", []))

    def apply(self, fact: Json, at: int) -> None:
        old, state = self.old, self.state
        match fact["type"]:
            case "game_changed" | "game_changed_in_part":
                self._take_up(OldGame(fact["game"]), in_part=fact["type"] != "game_changed")
            case "next_game_chosen":
                self.next_game = OldGame(fact["game"])
            case "playlist_set":
                old["playlist"] = fact["playlist"]
            case "quick_played":
                old["quick"] = True
            case "configured":
                old["settings"] = fact["own"]
                state.seq += 1
            case "rounds_skipped" | "bot_offered":
                old |= {"skipped": fact["skipped"]} if "skipped" in fact else {"bot_offered": True}
                state.seq += 1
            case "round_ended":
                apply(state, self._ended(fact, at), at, _GAMES)
            case kind:
                apply(state, self._read(fact), at, _GAMES)
                self._note(kind, fact)

    def _note(self, kind: str, fact: Json) -> None:
        table = self._club.table
        if kind == "word_dealt":
            self.games[0].note_deal(fact)
        elif kind == "day_began" and self.next_game:
            self._take_up(self.next_game, in_part=False)
            self.next_game = None
        elif kind == "token_added" and table and fact["by"] != fact["player"]:
            table.links[fact["player"]] = {"by": fact["by"], "day": days.written(table.day)}
        elif kind == "player_joined" and table:
            table.newcomers = []  # Those who came today were told the answer as the others were.
        elif kind == "match_started":
            self.old["skipped"] = []
        elif kind in ("countdown", "round_started"):
            self.old["bot_offered"] = False

    def _take_up(self, game: OldGame, *, in_part: bool) -> None:
        if in_part:
            game.words = next(earlier.words for earlier in self.games if earlier.has_words)
        if game.name != self.state.game_name:
            self.state.phase, self.state.result = "lobby", None
        self.games = [game, *(other for other in self.games if other.name != game.name)]
        self.state.game = game.game

    def _read(self, fact: Json) -> Fact:
        game = self.state.game
        if fact["type"] == "paused":
            fact = fact | {"type": "clocks_shifted"}
        elif fact["type"] == "token_added":
            fact = fact | {"by": fact["player"]}  # The host's were ordinary tokens too.
        elif fact["type"] == "tokens_cancelled":
            fact = fact | {"kept": [fact["kept"]]}
        elif fact["type"] == "scored":
            fact = fact | {"told": {}}
        upgraded, self._previous = games.upgrade_fact(fact, game, self._previous), fact
        read: Fact = _FACTS[type(game)].decode(msgspec.json.encode(upgraded))
        return read

    def _ended(self, fact: Json, at: int) -> facts.RoundEnded:
        if fact["replay"] not in self.replays:
            self.replays.append(fact["replay"])
        state = self.state
        names = {player: who.name for player, who in state.former.items()} | state.names
        record = replays.record_of(state.game_name, fact, names, at=at)
        board = games.upgrade_board(
            fact["board"], state.game_name, msgspec.json.decode(encode(state.game))
        )
        return facts.RoundEnded(record, board, fact.get("whispers", []))

    def finished(self) -> State:
        state = self.state
        state.other_games = {other.name: encode(other.game) for other in self.games[1:]}
        occasions.settle(state, self.old, self.games, self.next_game)
        return state

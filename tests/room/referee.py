"""An independent check of results. It keeps its own score, and compares the room's with that.

It hears the accepted commands and the clock. Of what a spectator is shown it uses only what no
command tells: who arrived, the settings, when a round began and ended, and its answer.
"""

import csv
from collections import Counter
from datetime import date, datetime, timedelta
from fractions import Fraction
from io import StringIO
from math import ceil, floor
from zoneinfo import ZoneInfo

import msgspec

from playhall.room import rounds, views
from playhall.runtime.tables import as_csv
from tests.room.driver import RoomDriver
from tests.room.scoresheets import SHEETS, ClubSheet, DudesSheet, TeamDudesSheet

PLACE_POINTS = {None: 0, 1: 10, 2: 7, 3: 5, 4: 4, 5: 3, 6: 2}
RACES = ("wordle", "sprint")
STOPS = ("end_round", "end_match", "start")


class Referee:
    def __init__(self, view):
        self.game, self.mode, self.settings = view["game"], view["mode"], view["settings"]
        self.scores, self.out, self.names = {}, set(), {}
        self.played, self.skipped, self.podium = 0, 0, None
        self.results = []
        self.team_of, self.team_results = {}, []
        self.tenths = {team["name"]: 0 for team in view["teams"] or ()}
        self.met = set()
        """Each mode, with the awkward things that have happened in it."""
        self.counting_down = False
        self._round = None
        """What has happened in the round in play. It is judged at its end, with the answer."""
        self._day = date.min
        self._command = None
        self._now = self._clock = 0
        self._paused = False
        self._last_end, self._counted_down = float("inf"), 0

    def hear(self, command, shown, now, down):
        """One step of the room: a command or none, and what followed from it."""
        self._clock += 0 if self._paused else now - self._now - down
        self._command, self._now = command and command[1], now
        self._stopping = self._round is not None and self._command in STOPS
        if command:
            player, kind, fields = command
            self._note(f"on_{kind}", player, **fields)
            getattr(self, f"_on_{kind}", _ignore)(player, **fields)
        for event in shown:
            self._note(f"saw_{event['type']}", **event)
            getattr(self, f"_saw_{event['type']}", _ignore)(**event)
        if self._command == "end_match" and not self.podium:
            self._end_match()

    def _note(self, what, /, *arguments, **fields):
        if self._round is not None and arguments != (None,):  # A spectator's vote is for fun.
            self._round.append((self._clock, what, arguments, fields))

    def _meet(self, what):
        self.met.add((self.mode, what))

    # Seats

    def _saw_player_joined(self, player, name, team=None, **_):
        self.team_of[player] = team
        self.scores[player], self.names[player] = 0, name
        self._note("come", player)
        if self.mode == "lesson" and len(self.names) == 1:
            self.out.add(player)

    def _saw_player_left(self, player, **_):
        del self.scores[player]
        self.out.discard(player)
        self._note("go", player, removed=self._command == "kick")

    def _saw_player_moved(self, player, team, **_):
        self.team_of[player] = team

    def _saw_teams_changed(self, teams, players, **_):
        """A team's score follows its name, or else its place in the list."""
        old, names = self.tenths, [team["name"] for team in teams or ()]
        kept = {names[at]: old[n] for at, n in enumerate(old) if n not in names and names[at:]}
        self.tenths = {name: old.get(name, kept.get(name, 0)) for name in names}
        self.team_of = dict.fromkeys(self.team_of) | players

    def _on_delete_pupil(self, _, /, player):
        if self.podium:
            winners, scores = self.podium
            self.podium = winners - {player}, {p: won for p, won in scores.items() if p != player}
        self._meet("deleted pupil")

    def _saw_renamed(self, player, name, **_):
        self.names[player] = name

    def _on_sit_out(self, player, out=True):
        if out != (player in self.out):
            self.out ^= {player}
            self._note("go" if out else "come", player)
            if out and self._round is not None:
                self._meet("sitting out")

    # The match

    def _saw_configured(self, game, mode, settings, **_):
        before, after = self.settings["rounds"], settings["rounds"]
        self.game, self.mode, self.settings = game, mode, settings
        if after not in (None, before) and self.played and not self.podium:
            if before is None:
                self._begin_match()
                self.skipped = 0
            elif self._rounds_left() <= 0:
                self._end_match()

    def _saw_rounds_skipped(self, skipped, **_):
        self.skipped = len(skipped)

    def _saw_match_started(self, **_):
        self.skipped = 0

    def _saw_countdown(self, **_):
        self.counting_down, self._counted_down = True, self._now

    def _saw_countdown_cancelled(self, match, **_):
        """A start changes no result here until its round begins, so there is none to put back."""
        self.counting_down, self.skipped = False, len(match.get("skipped", ()))
        self._meet("cancelled start")

    def _rounds_left(self):
        return (self.settings["rounds"] or float("inf")) - self.played - self.skipped

    def _begin_match(self):
        self.scores, self.played, self.podium = dict.fromkeys(self.scores, 0), 0, None
        self.tenths = dict.fromkeys(self.tenths, 0)

    def _end_match(self):
        scores = {who: won for who, won in self.scores.items() if won or who not in self.out}
        best = max(scores.values(), default=0)
        self.podium = {who for who in scores if scores[who] == best > 0}, scores
        self._meet("podium")

    # Rounds

    def _saw_pause_changed(self, paused, **_):
        self._paused = paused

    def _saw_day_began(self, **_):
        today = datetime.fromtimestamp(self._now // 1000, ZoneInfo(self.settings["daily"])).date()
        self._day = max(today, self._day + timedelta(1))

    def _saw_round_started(self, board, **_):
        if self._round is not None:
            lines = self._judge(answer="").lines().values()
            assert not any(line["played"] for line in lines), "wrong result: a played day is lost"
            self._meet("idle day")
        began = self._counted_down if self.counting_down else self._now
        is_later = self.mode == "lesson" and began - self._last_end > 6 * 3_600_000
        if self.podium or (is_later and self.settings["rounds"] is None):
            self._begin_match()
        self._start = self.scores.keys() - self.out, self.settings, board
        self._start_scores = dict(self.scores)
        self._round, self._clock, self.counting_down = [], 0, False

    def _judge(self, answer):
        kind = ClubSheet if self.mode == "club" else SHEETS[self.game]
        if kind is DudesSheet and len({self.team_of[player] for player in self._start[0]}) > 1:
            sheet = TeamDudesSheet(*self._start, self.team_of, self.online_at_draw)
        else:
            sheet = kind(*self._start, answer)
        if type(sheet) is DudesSheet:
            sheet.require_leaders(self._start_scores)
        for sheet.now, what, arguments, fields in self._round:
            is_move = what.startswith("on_") and hasattr(sheet, what)
            if is_move and (sheet.is_over() or sheet.now >= sheet.deadline):
                raise AssertionError(f"wrong result: {what} after the round's end")
            getattr(sheet, what, _ignore)(*arguments, **fields)
        return sheet

    def _saw_round_ended(self, board, answer=None, **_):
        answer = answer or [word["answer"] for word in board.get("words", ())] or None
        sheet, self._round = self._judge(answer), None
        self._last_end = self._now
        sheet.stopped, self._stopping = self._stopping, False
        lines = sheet.lines()
        if self.settings["scoring"] == "places":
            places, weight = sheet.places(), 2 if self._rounds_left() == 1 else 1
            for player, line in lines.items():
                line["points"] = weight * self._for_place(places.get(player), sheet.field())
        self._score_teams(lines)
        for player in lines.keys() & self.scores.keys():
            self.scores[player] += lines[player]["points"]
        day = str(self._day) if self.mode == "club" else None
        self.results.append((lines, sheet.winners(), sheet.removed, self._endings(sheet), day))
        absent = not all(line["played"] for line in lines.values())
        awkward = {"absence": absent, "removal": sheet.removed, "early end": sheet.stopped}
        for what in filter(awkward.get, awkward):
            self._meet(what)
        self.played += 1
        if self._rounds_left() <= 0:
            self._end_match()

    def _for_place(self, place, field):
        if place and (self.settings["seats"] or 0) > 50:
            return ceil(Fraction(1000 * (field - place + 1), field))
        return PLACE_POINTS.get(place, 1)

    def _score_teams(self, lines):
        self.team_results.append(earned := [])
        for team, name in enumerate(self.tenths):
            own = [line for player, line in lines.items() if self.team_of[player] == team]
            points = [line["points"] for line in own if line["played"]]
            tenths = floor(Fraction(10 * sum(points), len(points) or 1) + Fraction(1, 2))
            self.tenths[name] += tenths
            earned.append({"name": name, "played": len(points), "points": tenths / 10})
            for line in own:
                line["team"] = team

    def _endings(self, sheet):
        """Those that the round can have had."""
        if sheet.stopped:
            return {"host"}
        if self.mode == "club":
            return {"time"}
        if not sheet.present:
            return {"abandoned"}
        if sheet.is_over():
            return {"finished"}
        timed = {"time"} if sheet.now == sheet.deadline else set()
        waits_for_nobody_offline = self.game in RACES and (
            self.settings["seconds"] is None or self.mode == "lesson"
        )
        return timed | {"finished"} if waits_for_nobody_offline else timed


def _ignore(*arguments, **fields):
    pass


class RefereedRoom(RoomDriver):
    """After each step, the records, the report, the scores and the podium are the referee's."""

    referee = _command = None
    _down = _heard = 0

    def restart(self, down=0):
        self._down = down
        super().restart(down)

    def do(self, viewer, kind, /, **fields):
        self._command = viewer, kind, fields
        try:
            return super().do(viewer, kind, **fields)
        finally:
            self._command = None

    def bot_move(self, bot, move):
        rounds.move(self.room, bot, move)
        fields = msgspec.to_builtins(move)
        self._command = bot, fields.pop("type"), fields
        self.commit()

    def commit(self):
        recorded = len(self.records)
        super().commit()
        parts = views.everyone(self.state, None, ())  # Of a lesson or a crowd too.
        view = views.whole(self.state, self.rulebook.modes, None, parts, 0)
        referee = self.referee = self.referee or Referee(view)
        shown, self._heard = self.events[self._heard :], len(self.events)
        tournament = getattr(self.state.game, "tournament", None)
        if tournament and tournament.squads and "round_started" in (e["type"] for e in shown):
            referee.online_at_draw = set(tournament.squads.sides)
        referee.hear(self._command, shown, self.room.now, self._down)
        self._command, self._down = None, 0
        assert len(self.records) == len(referee.results), "wrong result: a record is missing"
        if len(self.records) > recorded:
            report = self.report()
            for each in list(zip(self.records, report, referee.results, strict=True))[recorded:]:
                self._compare_round(*each)
            _require("teams", [each.get("teams", []) for each in report], referee.team_results)
        if not referee.counting_down:
            self._compare_match(view)

    def _compare_round(self, record, reported, result):
        lines, winners, removed, endings, day = result
        _require("winners", set(record.winners), winners)
        _require("day", record.day, day)
        _require("removed players", removed & record.players.keys(), set())
        assert record.ending in endings, f"wrong result: the ending is one of {endings}"
        for players in (msgspec.to_builtins(record.players), reported["players"]):
            # Someone who did nothing and went may be listed, but with nothing to their name.
            told = {
                player: {name: value for name, value in line.items() if name != "name"}
                for player, line in players.items()
                if player in lines or line["played"] or line["points"]
            }
            _require("players", told, lines)
        rows = list(csv.DictReader(StringIO(as_csv([reported], daily=False))))
        names = {row["seat"]: row["player"] for row in rows}
        _require("names", names, {player: self.referee.names[player] for player in names})
        marks = Counter(row["solved"] for row in rows)
        solved = Counter(line.get("solved") for line in lines.values() if line["played"])
        for line in lines.values():
            solved.update(not word["wrong"] for word in line.get("words", {}).values())
        _require("CSV", (marks["yes"], marks["no"]), (solved[True], solved[False]))

    def _compare_match(self, view):
        referee, match = self.referee, view["match"]
        _require("scores", {each["id"]: each["score"] for each in view["players"]}, referee.scores)
        scores = {team["name"]: team["score"] for team in view["teams"] or ()}
        _require("teams' scores", scores, {name: n / 10 for name, n in referee.tenths.items()})
        _require("rounds played", match["played"], referee.played)
        standings = {each["player"]: each["score"] for each in match.get("standings", ())}
        podium = None if match["winners"] is None else (set(match["winners"]), standings)
        _require("podium", podium, referee.podium)
        _require("order", [*standings.values()], sorted(standings.values(), reverse=True))


def _require(what, told, true):
    assert told == true, f"wrong result: {what} {told}, and by the rules {true}"

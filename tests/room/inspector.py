"""What must hold after each step in a room: no secret leaks, and pages and journal keep up."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import product

from playhall.game import tag_of
from playhall.runtime.codec import encode
from tests.room.driver import CODEC, form_for
from tests.support.follower import Follower
from tests.support.work import finish

# Each kind of secret has a shape that nothing else in a message has.
LIST = ["QQ" + "".join(letters) for letters in product("ABCDEF", repeat=3)][:120]
GUESSES = ["ZZ" + "".join(letters) for letters in product("GHIJKLMNOPRSTUVWXY", repeat=3)]
MEANINGS = {word: f"MM{word[2:]}" for word in LIST}
_IN_TACTICS = r'(?<="value":)[1-9]\d\d(?!\d*,"record")'  # An award has a value too.
SECRET = re.compile(rf"(?i:QQ[A-F]{{3}})|MM[A-F]{{3}}|ZZ[G-Y]{{3}}|{_IN_TACTICS}|[0-9a-f]{{32,}}")


class Inspector:
    def __init__(self, driver):
        self.driver = driver
        self.followers = {}
        self.known = defaultdict(set)
        """The secrets that each viewer has made or earned."""
        self.told = set()
        """The secrets whose time has come."""
        self.seen = set()
        """The types of the messages so far."""
        self._peeking = driver.view()["settings"].get("peek", False)
        self._guesses, self._solvers = set(), set()
        self._shown = len(driver.said)

    def check(self):
        driver, state = self.driver, self.driver.state
        self._note_due_clues()
        for say in driver.said[self._shown :]:
            self._note_what_is_due(say.message or {})
            for form in say.private.values():  # A lesson tells its teacher more.
                if form["type"] == "round_ended":
                    self._note_what_is_due(form)
            self._note_who_may_peek(say)
            for viewer, follower in self.followers.items():
                if form := form_for(viewer, say):
                    self.check_secrets(viewer, form)
                    follower.take(form)
        self._shown = len(driver.said)
        viewers = [None, *state.seats]
        self.followers = {v: f for v, f in self.followers.items() if v in viewers}
        for viewer in viewers:
            view = driver.view(viewer)
            self.check_secrets(viewer, view)
            if view["mode"] == "lesson" and (viewer is None or viewer != state.host):
                _check_nameless(viewer, view)
            if viewer and state.seats[viewer].bot:
                continue
            if viewer not in self.followers:
                welcome = {"type": "welcome", "you": viewer, "seq": state.seq, "state": view}
                self.followers[viewer] = Follower(welcome)
            follower = self.followers[viewer]
            assert follower.seq == state.seq or view["crowd"]
            wrong = _differences(follower.state, view)
            assert not wrong, f"the page of {viewer} differs from the server: {wrong}"
        assert _restored(driver.checkpoint, tuple(driver.entries)) == encode(state)
        assert state.host in (state.humans() or [None]) or not (state.host or state.has_heirs)
        assert bool(state.seats) == bool(state.humans())

    def _note_what_is_due(self, event):
        self.seen.add(event.get("type"))
        board = event.get("board") or {}
        self.told.update([event.get("commitment"), board.get("commitment")])
        clues = getattr(self.driver.state.game.settings, "clues", None)
        if event.get("type") == "round_started" and clues == "start":
            clue = board.get("prompt", board).get("clue")
            self.told.update(word for word in secrets_in(clue) if word[0] == "M")
        elif event.get("type") == "round_ended":
            rows = [row for rows in board.get("rows", {}).values() for row in rows]
            self.told.update([event.get("answer"), event.get("replay")])
            self.told.update(row.get("word") for row in rows)
            self.told.update(secrets_in([board.get("seed"), board.get("tactics")]))
            self.told.update(secrets_in(board.get("words")))
            self.told.update(secrets_in(event.get("meaning")))
        elif event.get("type") == "duel_ended":
            self.told.update(secrets_in([event["seed"], event["tactics"]]))
        elif event.get("type") == "revealed" and not event["remaining"]:
            self.told.add(event.get("word"))
        elif event.get("type") == "revealed":
            moves = self.driver.view()["board"]["moves"]
            assert set(event["pattern"]) <= {None, *(move.get("letter") for move in moves)}

    def _note_who_may_peek(self, say):
        """Only with `peek`, and only after solving, a player learns the round's guesses."""
        event = say.message or {}
        if event.get("type") == "configured":
            self._peeking = event["settings"].get("peek", False)
        elif event.get("type") == "round_started":
            self._guesses, self._solvers = set(), set()
        elif event.get("type") == "guessed":
            self._guesses.update(form.get("word") for form in say.private.values())
        elif event.get("type") == "player_finished" and event["solved"] and self._peeking:
            self._solvers.add(event["player"])
            host = self.driver.state.host  # In a lesson the others get an alias.
            self._solvers |= {host} & {say.private.get(host, {}).get("player")}
        for solver in self._solvers:
            self.known[solver] |= self._guesses

    def _note_due_clues(self):
        """A late clue takes three guesses of one's own, or two misses of anybody's."""
        game = self.driver.state.game
        if tag_of(game) == "sprint":
            self._note_what_sprinters_earned(game)
        dealt = getattr(game, "race", None) or getattr(game, "gallows", None)
        if not (meaning := dealt and dealt.meaning.own) or game.settings.clues == "off":
            return
        clue, board = re.search("MM...", meaning)[0], game.board(None, over=True)
        if game.settings.clues == "start" or len(board.get("missed", ())) >= 2:
            self.told.add(clue)
        for player, rows in board.get("rows", {}).items():
            if len(rows) >= 3:
                self.known[player].add(clue)

    def _note_what_sprinters_earned(self, game):
        """A word's clue takes coming to it, and the word itself takes missing it twice."""
        needed = {"start": 0, "late": 3, "off": 99}[game.settings.clues]
        for player, run in game.course.runs.items():
            for dealt, attempt in zip(game.course.words, run.attempts, strict=False):
                if attempt.guesses >= needed:
                    self.known[player].add(MEANINGS.get(dealt.word))
                if attempt.misses == 2:
                    self.known[player].add(dealt.word)

    def check_secrets(self, viewer, message):
        assert secrets_in(message) <= self.told | self.known[viewer], f"{viewer} got {message}"

    def check_work(self, viewer, work):
        self.check_secrets(viewer, finish(work))


class NoInspector(Inspector):
    """For an evening that is played for something else."""

    def check(self):
        pass

    def check_secrets(self, viewer, message):
        pass

    def check_work(self, viewer, work):
        pass


def _check_nameless(viewer, view):
    """A pupil's state names no other pupil's guesses or misses. Events add up to the state."""
    board, others = view["board"] or {}, {each["id"] for each in view["players"]} - {viewer}
    parts = ("solved", "latest", "finished", "marks") if "latest" in board else ("rows", "gave_up")
    assert not others & {player for part in parts for player in board.get(part, ())}
    assert not others & {move["player"] for move in board.get("moves", ()) if not move["hit"]}
    assert "replay" not in (view["result"] or {})


def _differences(one, other):
    pairs = {name: (one.get(name, ...), other.get(name, ...)) for name in one | other}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def secrets_in(message):
    return _secrets_in_json(encode(message))


@lru_cache(maxsize=256)
def _secrets_in_json(text):
    """Many viewers get the same message, and many steps leave a view as it was."""
    return frozenset(SECRET.findall(text.decode()))


@lru_cache(maxsize=1)
def _restored(checkpoint, entries):
    """A step that was refused leaves the journal as it was."""
    return encode(CODEC.restore(checkpoint, entries))

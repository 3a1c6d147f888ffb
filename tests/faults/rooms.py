"""The kinds of room in the ordeal: how each is set up and played, and what it must keep."""

import asyncio
from collections import Counter
from datetime import UTC, datetime
from itertools import cycle, islice
from random import Random
from string import ascii_uppercase

from playhall.client import connect
from playhall.games.dudes.classes import roster
from tests.faults.audit import AuditedRoom, points_of

WORDS = [
    *("CRANE", "SLATE", "PIOUS", "MIGHT", "BRICK", "FJORD", "WALTZ", "NYMPH"),
    *("VIXEN", "GLOBE", "QUERY", "HOUSE", "TRAIN", "DWARF", "LEMON", "CHALK"),
]
# Classic rules allow a repeated guess, so only the server's care keeps one from counting twice.
CLASSIC = {"rules": "classic", "words": WORDS}
TEACHER = "p1"
IN_ORDER = {"order": "listed", "countdown": 0}
WITH_CLUES = [{"word": word, "clue": f"Word {place}"} for place, word in enumerate(WORDS)]


def guess(me, state, dice):
    board = state["board"]
    tried = [row["word"] for row in board["rows"][me]]
    if me in board["solved"] or len(tried) == board["guesses"]:
        return None
    word = dice.choice([word for word in WORDS if word not in tried])
    return {"type": "guess", "word": word, "round": state["round"], "row": len(tried)}


def letter(state, dice):
    tried = {move["letter"] for move in state["board"]["moves"]}
    untried = [each for each in ascii_uppercase if each not in tried]
    return {"type": "letter", "letter": dice.choice(untried), "round": state["round"]}


def seat_of(me, state):
    return next(player for player in state["players"] if player["id"] == me)


def assert_dealt_in_order(rounds):
    answers = [events[-1]["answer"] for events in rounds if "answer" in events[-1]]
    assert answers == list(islice(cycle(WORDS), len(answers)))


class Wordle(AuditedRoom):
    game, settings = "wordle", CLASSIC | {"seconds": 3600}
    expected = ("guessed", "round_ended", "typing", "reaction")

    def move_for(self, me, state):
        return guess(me, state, self.dice)

    def check_rounds(self, rounds):
        assert_dealt_in_order(rounds)


class Party(Wordle):
    settings = IN_ORDER | {"party": True, "words": WORDS, "seconds": 3600}

    def true_part(self, event, viewer):
        """A solver's peek is not replayed."""
        return {name: part for name, part in event.items() if name != "words"}


class Crowd(Wordle):
    """In three teams. A viewer gets only its own events, and the others' as counts."""

    settings = Party.settings | {"seats": 60, "teams": ["A", "B", "C"]}
    expected = ("guessed", "round_ended", "crowd")
    players = 7

    def true_part(self, event, viewer):
        if event["type"] == "guessed":
            return event
        return {name: event[name] for name in event.keys() & {"type", "seq", "answer", "teams"}}

    def compare(self, shown, restored):
        by_the_tick = dict.fromkeys(("crowd", "former")) | {"players": []}
        super().compare(shown | by_the_tick, restored | by_the_tick)

    def check_rounds(self, rounds):
        super().check_rounds(rounds)
        for place, team in enumerate(self.last_shown.state["teams"]):
            earned = sum(ended["teams"][place]["points"] for *_, ended in rounds)
            assert round(earned, 1) == team["score"]


class Sprint(AuditedRoom):
    game, settings = "sprint", {"words": WITH_CLUES[:3], "countdown": 0, "seconds": 3600}
    expected = ("guessed", "moved_on", "round_ended")

    def move_for(self, me, state):
        board = state["board"]
        if not board.get("prompt"):
            return None
        move = {"type": "skip", "round": state["round"], "step": board["step"]}
        tried = [row["word"] for row in board["rows"]]
        word = self.dice.choice([None, *(word for word in WORDS[:7] if word not in tried)])
        return move | {"type": "guess", "word": word} if word else move

    def true_part(self, event, viewer):
        return {name: part for name, part in event.items() if name not in ("board", "prompt")}

    def check_moves(self, stored):
        """A move that was lost or counted twice would shift all of its player's later ones."""
        for number, move in self.acknowledged:
            own = [event for event in stored[number] if event.get("player") == move["player"]]
            assert own[move["step"]].get("word") == move.get("word"), f"{move} was lost"


class Hangman(AuditedRoom):
    game, settings = "hangman", {}
    expected = ("revealed", "missed", "round_ended")

    def move_for(self, me, state):
        return letter(state, self.dice)


class Quick(Hangman):
    alone = asyncio.Lock()
    """Or the hosts of two such rooms would be seated together."""

    async def make(self, client):
        async with self.alone:
            welcome = await client.quick(self.game, "Host")
            await client.send("configure", settings={"public": False, "countdown": 0})
            return welcome


class Dudes(AuditedRoom):
    game, settings = "dudes", {"pace": 40}
    expected = ("attack", "round_ended")


class Refit(AuditedRoom):
    """Before each duel its two Dudes get new loadouts, and the third player predicts."""

    game, settings = "dudes", {"pace": 10, "refit": 300}
    expected = ("dude_chosen", "refit_ready", "predicted", "round_ended")

    def command_for(self, me, state):
        if not seat_of(me, state)["dude"]:
            return {"type": "dude", "class": self.dice.choice(sorted(roster.classes()))}
        all_have_chosen = all(player["dude"] for player in state["players"])
        return super().command_for(me, state) if all_have_chosen else None

    def move_for(self, me, state):
        board, this_round = state["board"], {"round": state["round"]}
        if not board["refit"] or me in board["refit"]["ready"] or me in board["predictions"]:
            return None
        if me not in board["dudes"]:
            return {"type": "predict", "player": min(board["dudes"]), **this_round}
        dude = seat_of(me, state)["dude"]
        loadout = self._loadout(me, dude["class"], state["round"], board["duel"])
        if dude.get("loadout") != loadout:
            return {"type": "dude", "class": dude["class"], "loadout": loadout, **this_round}
        return {"type": "ready"}

    def _loadout(self, player, kind, round_number, duel):
        """The same whenever it is asked for. It has the class's first attack, so duels end."""
        attack, *others = [effect.name for effect in roster.classes()[kind].pool]
        dice = Random(f"{self.code} {player} {round_number} {duel}")
        return [attack, *sorted(dice.sample(others, 2), key=others.index)]

    def check_rounds(self, rounds):
        for *_, ended in rounds:
            entrants = ended["board"]["entrants"]
            for record in ended["board"]["records"]:
                two, when = record["loadouts"], (ended["round"], record["duel"])
                assert two == {p: self._loadout(p, entrants[p]["class"], *when) for p in two}
                others = [player for player in entrants if player not in two]
                assert record["seers"] == (others if record["winner"] == min(two) else [])


class Taught(AuditedRoom):
    def true_part(self, event, viewer):
        return event if viewer == TEACHER else {"type": event["type"], "seq": event["seq"]}


class Class(Taught):
    """Pupils practise a list of other words between their guesses."""

    game, settings = "wordle", CLASSIC | {"lesson": True, "seconds": 3600}
    expected = ("guessed", "round_ended", "practised")

    async def make(self, client):
        self._asked, self._sent, self._answered = set(), Counter(), Counter()
        welcome = await super().make(client)
        words = [{"word": "ant", "clue": "It is small"}, {"word": "bee", "clue": "It hums"}]
        await client.send("save_list", name="Bugs", words=words, practice=True)
        return welcome

    def move_for(self, me, state):
        if me == TEACHER:
            return None
        if self.dice.random() < 0.6:
            return guess(me, state, self.dice)
        self._sent[me] += me in self._asked
        return {"type": "practise", "list": "Bugs", "answer": "no" if me in self._asked else None}

    def acknowledge(self, player, command, reply):
        super().acknowledge(player, command, reply)
        if command["type"] == "practise":
            self._asked ^= {player}
            self._answered[player] += "right" in reply
            self.tally["practised"] += "right" in reply

    async def check(self, state):
        await super().check(state)
        async with connect(self.nodes[0].url) as teacher:
            await teacher.resume(self.code, self.last_shown.token)
            progress = (await teacher.send("report", part="progress"))["progress"]
        for pupil, words in progress.items():
            counted = sum(words[word]["wrong"] for word in words.keys() & {"ANT", "BEE"})
            assert self._answered[pupil] <= counted <= self._sent[pupil]


class Lesson(Taught):
    """The class votes on the teacher's words. The teacher sits out, and pauses now and then."""

    game = "hangman"
    settings = IN_ORDER | {"lesson": True, "words": WITH_CLUES, "clues": "late", "vote": True}
    expected = ("voted", "pause_changed", "round_ended")

    def move_for(self, me, state):
        if me == state["host"]:
            if state["paused"] or self.dice.random() < 0.15:
                return {"type": "pause", "paused": not state["paused"]}
        elif not state["paused"] and me not in state["board"]["voted"]:
            return letter(state, self.dice) | {"turn": state["board"]["turn"]}
        return None

    def check_rounds(self, rounds):
        assert_dealt_in_order(rounds)
        for *_, ended in rounds:
            assert ended["meaning"] == f"Word {WORDS.index(ended['answer'])}"
            assert TEACHER not in ended["points"]


class GameNight(AuditedRoom):
    """Match after match. One round follows by the clock, and one when all are ready."""

    PLAYLIST = (
        {"game": "wordle"},
        {"game": "dudes", "settings": {"pace": 0}},
        {"game": "hangman", "settings": {"countdown": 1}},
    )
    game = "wordle"
    settings = CLASSIC | {"playlist": PLAYLIST, "auto_start": 1, "scoring": "places"}
    expected = ("configured", "starting", "readied", "countdown", "match_ended", "match_started")

    def command_for(self, me, state):
        if state["phase"] == "lobby" or state["match"]["winners"] is not None:
            return super().command_for(me, state)
        if state["phase"] == "playing":
            return self.move_for(me, state)
        waiting = state["phase"] == "finished" and state["game"] == "dudes"
        return {"type": "ready"} if waiting and not seat_of(me, state)["ready"] else None

    def move_for(self, me, state):
        if state["game"] == "wordle":
            return guess(me, state, self.dice)
        return letter(state, self.dice) if state["game"] == "hangman" else None

    def is_over(self, follower):
        return super().is_over(follower) and follower.state["match"]["winners"] is not None

    def check_rounds(self, rounds):
        assert_dealt_in_order(rounds)
        length = len(self.PLAYLIST)
        for (*_, ended), mark in zip(rounds, cycle(("rows", "bracket", "pattern"))):
            assert mark in ended["board"], f"{self}: round {ended['round']} had the wrong game"
            assert "places" in ended
        ends = {event["seq"]: event["round"] for event in self.seen("round_ended")}
        for match in self.seen("match_ended"):
            last = ends[match["seq"] - 1]
            standings = {each["player"]: each["score"] for each in match["standings"]}
            assert standings == dict(points_of(rounds[last - length : last]))
            assert match["awards"]


class Club(AuditedRoom):
    """Members join, guess today's word, and go on from a second device too. Then it is over."""

    MEMBERS = 5
    game = "wordle"
    # A zone in which the day has just begun, so that no midnight falls in the run.
    settings = CLASSIC | {"daily": f"Etc/GMT{(datetime.now(UTC).hour + 11) % 24 - 12:+}"}
    expected = ("player_joined", "guessed", "scored", "token_added", "typing")

    async def fill(self):
        self._linked = set()
        for number in range(self.MEMBERS):
            token = await self.take_a_seat()
            if number == 0:
                self.attend(None)
            self.attend(token)

    def move_for(self, me, state):
        if len(state["board"]["rows"][me]) == 1 and me not in self._linked:
            return {"type": "seat_token"}
        return guess(me, state, self.dice)

    def acknowledge(self, player, command, reply):
        super().acknowledge(player, command, reply)
        if command["type"] == "seat_token":
            self._linked.add(player)
            self.attend(reply["token"])

    def is_over(self, follower):
        return True  # At rest, nobody has a guess left.

    async def check(self, state):
        """Today has no replay yet, but a member sees everyone's colours, and some words."""
        rows, table = state["board"]["rows"], state["club"]["table"]
        for move in [*self.seen("guessed"), *(move for _, move in self.acknowledged)]:
            kept = rows[move["player"]][move["row"]]
            assert all(move[name] == kept[name] for name in move.keys() & kept.keys())
        for scored in self.seen("scored"):
            assert table[scored["player"]] == scored["row"]
        for player, guesses in rows.items():
            words = [each["word"] for each in guesses if "word" in each]
            assert len(set(words)) == len(words)
            points = 7 - len(guesses) if player in state["board"]["solved"] else 0
            assert table[player]["points"]["all"] == points
            assert table[player]["played"] == bool(guesses)


KINDS = (Wordle, Hangman, Dudes, Refit, Sprint, Party, Quick, GameNight, Lesson, Class, Club, Crowd)

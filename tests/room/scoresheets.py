"""Each game's rules for results, written from the manual. Nothing here comes from the server.

A sheet is told a round's accepted commands as `on_KIND`. What the server decides by lot or by the
clock, it learns from what a spectator was shown, as `saw_TYPE`.
"""

import unicodedata
from collections import Counter, defaultdict
from math import inf


def places_by(merits):
    """Equals share the better place."""
    return {who: 1 + sum(m > merits[who] for m in merits.values()) for who in merits}


class Sheet:
    def __init__(self, players, settings, board, answer):
        self.settings, self.answer = settings, answer
        self.present, self.removed = set(players), set()
        self.stopped = False
        self.now, self.deadline = 0, inf
        """In milliseconds of play, which stand still in a pause and while the server is down."""
        self.leave_at_most(settings.get("seconds"))

    def leave_at_most(self, seconds):
        self.deadline = min(self.deadline, self.now + (seconds or inf) * 1000)

    def come(self, player):
        self.present.add(player)

    def go(self, player, removed=False):
        self.present.discard(player)
        if removed:
            self.removed.add(player)

    def lines(self):
        """Of everyone who has played, or is there at the end."""
        return {player: self.line(player) for player in self.took_part() - self.removed}

    def field(self):
        return sum(line["played"] for line in self.lines().values())

    def places(self):
        points = {player: line["points"] for player, line in self.lines().items()}
        return places_by({player: won for player, won in points.items() if won})


class WordleSheet(Sheet):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.guesses, self.solvers, self.gave_up = Counter(), [], set()

    def on_guess(self, player, word, **_):
        assert not self.is_done(player)
        self.guesses[player] += 1
        if word.lower() == self.answer.lower():
            self.solvers.append(player)
            self.leave_at_most(self.settings["grace"])

    def on_give_up(self, player, **_):
        self.gave_up.add(player)

    def is_done(self, player):
        return player in self.solvers or player in self.gave_up or self.guesses[player] == 6

    def is_over(self):
        return all(map(self.is_done, self.present))

    def took_part(self):
        return {*self.present, *self.guesses, *self.gave_up}

    def places(self):
        solvers = (player for player in self.solvers if player not in self.removed)
        return {player: place for place, player in enumerate(solvers, 1)}

    def winners(self):
        return {player for player, place in self.places().items() if place == 1}

    def line(self, player):
        guesses, solved = self.guesses[player], player in self.solvers
        points = 7 - guesses + self.bonus(player) if solved else 0
        played = guesses > 0 or player in self.gave_up
        return {"played": played, "solved": solved, "guesses": guesses, "points": points}

    def bonus(self, player):
        return {1: 10, 2: 4, 3: 2}.get(self.places()[player], 0)


class ClubSheet(WordleSheet):
    def bonus(self, player):
        return 0

    def is_over(self):
        return False

    def winners(self):
        return {player for player, place in Sheet.places(self).items() if place == 1}


class HangmanSheet(Sheet):
    def __init__(self, players, settings, board, answer):
        super().__init__(players, settings, board, answer)
        self.setter, self.misses = board["setter"], 0
        self.hidden = list(self.spelt(answer or ""))
        self.tries, self.votes, self.voted = defaultdict(list), {}, set()
        self.opened, self.finishers = Counter(), set()
        if self.setter:
            self.deadline = inf

    def spelt(self, text):
        """Marks make no difference, except that German keeps its umlauts apart."""
        kept = "äöü" if self.settings["language"] == "de" else ""
        letters = filter(str.isalpha, text.lower())
        return "".join(c if c in kept else unicodedata.normalize("NFD", c)[0] for c in letters)

    def is_right(self, text):
        word = self.spelt(self.answer)
        return text == word or (len(text) == 1 and text in word)

    def on_letter(self, player, letter, **_):
        self.on_solve(player, letter)

    def on_solve(self, player, word, **_):
        text = self.spelt(word)
        if player not in self.voted:
            self.tries[player].append(text)
            if self.is_right(text) and set(self.hidden) <= set(text):
                self.finishers.add(player)
        if self.settings["vote"]:
            self.votes[player] = text
            self.voted.add(player)
        else:
            self.opened[player] += self.play(text)

    def play(self, text):
        before = len(self.hidden)
        if self.is_right(text):
            self.hidden = [letter for letter in self.hidden if letter not in text]
        else:
            self.misses += 1
        return before - len(self.hidden)

    def saw_word_set(self, player, **_):
        self.setter = player
        self.leave_at_most(self.settings["seconds"])

    def saw_revealed(self, type, letter=None, **_):
        """A tie is drawn by lot, so the screen tells which of the favourites was played."""
        if not self.settings["vote"]:
            return
        counts, self.votes, self.voted = Counter(self.votes.values()), {}, set()
        fitting = [
            text
            for text, count in counts.items()
            if count == max(counts.values()) and self.is_right(text) == (type == "revealed")
            if (text == self.spelt(letter) if letter else len(text) > 1)
        ]
        assert fitting, f"wrong result: what was played is no favourite of {counts}"
        self.play(fitting[0])

    saw_missed = saw_revealed

    def go(self, player, removed=False):
        super().go(player, removed)
        self.votes.pop(player, None)

    @property
    def found(self):
        return self.answer is not None and not self.hidden

    def is_over(self):
        return self.found or self.misses == self.settings["tries"] or self.present <= {self.setter}

    def took_part(self):
        return {*self.present, *self.tries, *filter(None, [self.answer and self.setter])}

    def winners(self):
        if self.found:
            return self.present - {self.setter}
        held_out = self.setter and self.answer and not self.stopped
        return {self.setter} - self.removed if held_out else set()

    def line(self, player):
        if self.answer is None:
            return {"played": False, "points": 0}
        won = player in self.winners()
        if player == self.setter:
            return {"played": True, "points": self.misses + 5 * won}
        tries = self.tries.get(player, [])
        right = list(filter(self.is_right, tries))
        if self.settings["vote"]:
            points = sum(1 if len(text) == 1 else 3 for text in set(right))
            solved = player in self.finishers
        else:
            points, solved = self.opened[player] + 3 * won, self.found and bool(right)
        own = {"guesses": len(tries), "right": len(right), "named": any(t[1:] for t in right)}
        return {"played": bool(tries), "solved": solved, "points": points, **own}


class DudesSheet(Sheet):
    def __init__(self, players, settings, board, answer):
        super().__init__(players, settings, board, answer)
        first = [bout["players"] for bout in board["bracket"][0]]
        self.stage = {player: int(None in pair) for pair in first for player in pair if player}
        assert self.stage.keys() <= self.present
        assert len(self.stage) == min(16, len(players))
        self.pair, self.duels_left = set(board["dudes"]), len(self.stage) - 1
        self.wins, self.foreseen, self.backed = Counter(), Counter(), {}
        self.fought, self.predicted, self.champion = set(), set(), None

    def require_leaders(self, scores):
        left_out = [scores[player] for player in self.present - self.stage.keys()]
        assert max(left_out, default=0) <= min(map(scores.get, self.stage)), "wrong result: leaders"

    def on_predict(self, seer, player, **_):
        self.backed[seer] = player

    def saw_duel_started(self, dudes, **_):
        self.pair = set(dudes)

    def saw_duel_ended(self, winner, forfeit, **_):
        assert forfeit == (not self.pair <= self.present)
        assert not forfeit or winner in self.present or not self.pair & self.present
        if not forfeit:
            self.fought |= self.pair
            self.foreseen.update(seer for seer, side in self.backed.items() if side == winner)
        self.predicted |= self.backed.keys()
        self.backed, self.duels_left = {}, self.duels_left - 1
        if winner:
            self.wins[winner] += 1
            self.stage[winner] += 1
            self.champion = None if self.duels_left else winner

    def is_over(self):
        return not self.duels_left

    def took_part(self):
        return self.fought | (self.present & {*self.stage, *self.predicted})

    def winners(self):
        return {self.champion} & self.present

    def predictions(self, player):
        return self.foreseen[player] if player in self.present else 0

    def earned(self, player):
        return self.wins[player] * (2 if self.settings["refit"] else 1) + self.predictions(player)

    def line(self, player):
        points = self.earned(player)
        if player in self.winners():
            others = self.took_part() - self.removed - {player}
            points = max(points, 1 + max(map(self.earned, others), default=0))
        return {"played": True, "points": points}

    def places(self):
        if self.champion is None:
            merits = {who: self.wins[who] + self.predictions(who) for who in self.lines()}
            return places_by({who: merit for who, merit in merits.items() if merit})
        placed = self.lines().keys() & {*self.stage, *self.foreseen} - {self.champion}
        merits = {player: self.stage.get(player, 0) + self.predictions(player) for player in placed}
        return places_by(merits | dict.fromkeys(self.winners(), inf))


class TeamDudesSheet(Sheet):
    """The teams fight as players would. Who was online is no command, so the sheet is told that."""

    def __init__(self, players, settings, board, team_of, online):
        super().__init__(players, settings, board, None)
        self.sides = {player: f"t{team}" for player, team in team_of.items()}
        self.teams = DudesSheet({self.sides[player] for player in players}, settings, board, None)
        self.drawn, self.members, self.backed = set(players), set(online), {}
        self.refitting = bool(board.get("refit"))

    def muster(self):
        self.teams.present = {self.sides[player] for player in self.members & self.present}
        self.teams.removed = set(self.sides.values()) - set(map(self.sides.get, self.members))

    def on_predict(self, seer, player, **_):
        self.backed[seer] = player
        self.members.add(seer)
        self.muster()

    def on_dude(self, player, **_):
        if self.refitting and player in self.present and self.sides[player] in self.teams.pair:
            self.members.add(player)
            self.muster()

    def saw_refit_ended(self, **_):
        self.refitting = False

    def saw_duel_started(self, **fields):
        self.refitting = bool(fields.get("refit"))
        self.teams.saw_duel_started(**fields)

    def saw_duel_ended(self, winner, **fields):
        for side in set(self.sides.values()):
            own = [backs for who, backs in self.backed.items() if self.sides[who] == side]
            if 2 * own.count(winner) > len(own):
                self.teams.on_predict(side, winner)
        self.backed, self.refitting = {}, False
        self.teams.saw_duel_ended(winner, **fields)

    def come(self, player):
        super().come(player)
        self.muster()

    def go(self, player, removed=False):
        super().go(player, removed)
        if removed:
            self.backed.pop(player, None)
            self.members.discard(player)
        self.muster()

    def is_over(self):
        return self.teams.is_over()

    def took_part(self):
        return self.players() | (self.drawn & self.present - self.members)

    def players(self):
        return {player for player in self.members if self.sides[player] in self.teams.lines()}

    def winners(self):
        return {player for player in self.members if self.sides[player] in self.teams.winners()}

    def line(self, player):
        played, line = player in self.members, self.teams.lines().get(self.sides[player], {})
        return {"played": played, "points": played * line.get("points", 0)}

    def field(self):
        return len(set(map(self.sides.get, self.players())))

    def places(self):
        places = self.teams.places()
        return {who: places[self.sides[who]] for who in self.members if self.sides[who] in places}


class SprintSheet(Sheet):
    """Its `answer` is the words, in the order in which they were dealt."""

    def __init__(self, players, settings, board, answer):
        super().__init__(players, settings, board, answer)
        self.total, self.cleared = board["total"], []
        self.ahead = defaultdict(lambda: list(range(self.total)))
        """Each player's words to come, by their places."""
        self.row, self.moved = Counter(), set()
        self.right, self.wrong, self.guesses = (defaultdict(Counter) for _ in range(3))

    def on_guess(self, player, word, **_):
        at = self.ahead[player][0]
        self.moved.add(player)
        self.guesses[player][at] += 1
        self.row[player] += 1
        if word.lower() == self.answer[at].lower():
            self.right[player][self.leave_word(player)] += 1
            self.cleared += [player] * (len(self.right[player]) == self.total)
        elif self.row[player] == 6:
            self.on_skip(player)

    def on_skip(self, player, **_):
        self.moved.add(player)
        self.wrong[player][at := self.leave_word(player)] += 1
        if self.wrong[player][at] == 1:
            self.ahead[player].insert(3, at)

    def leave_word(self, player):
        self.row[player] = 0
        return self.ahead[player].pop(0)

    def is_over(self):
        return not any(self.ahead[player] for player in self.present)

    def took_part(self):
        return self.present | self.moved

    def line(self, player):
        right, wrong, guesses = self.right[player], self.wrong[player], self.guesses[player]
        cleared = [who for who in self.cleared if who not in self.removed]
        bonus = dict(zip(cleared, (3, 2, 1), strict=False)).get(player, 0)
        words = {
            self.answer[at]: {"right": right[at], "wrong": wrong[at], "guesses": guesses[at]}
            for at in {*right, *wrong}
        }
        own = {"guesses": guesses.total(), "points": len(right) + bonus, "words": words}
        return {"played": player in self.moved, **own}

    def places(self):
        lines = {player: line for player, line in self.lines().items() if line["points"]}
        return places_by({p: (line["points"], -self.wrong[p].total()) for p, line in lines.items()})

    def winners(self):
        return {player for player, place in self.places().items() if place == 1}


SHEETS = {
    "wordle": WordleSheet,
    "hangman": HangmanSheet,
    "dudes": DudesSheet,
    "sprint": SprintSheet,
}

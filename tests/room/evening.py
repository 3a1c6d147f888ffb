"""Anything that can happen in a room, in any order. An inspector checks each step."""

from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from unittest.mock import patch

import orjson

from playhall.game import BotView, Refusal, tag_of
from playhall.games.sprint.challenge import code_of
from playhall.room import rules, views
from playhall.room.commands import KeepOnlyToken
from playhall.room.list_reader import read_list
from playhall.runtime import bots
from playhall.runtime.codec import encode
from tests.room.driver import LIBRARY
from tests.room.inspector import GUESSES, LIST, MEANINGS, Inspector, secrets_in
from tests.room.referee import RefereedRoom
from tests.support.work import finish

WITH_CLUES = [{"word": word, "clue": f"{MEANINGS[word]}, or {word.lower()}"} for word in LIST]
WITHOUT_ARTICLES = {
    "words": [entry | {"word": f"the {entry['word']}"} for entry in WITH_CLUES],
    "words_layout": {"articles": False},
}

SETTINGS = {
    "wordle": [
        {"seconds": None, "clues": "late"},
        {"seconds": 40, "clues": "start", **WITHOUT_ARTICLES},
        {"hard": True, "language": "fr", "words_layout": {"clues": 2}, "words_tag": "t1"},
        {"peek": True, "grace": 20},
        {"peek": True, "seconds": None},
        {"countdown": 2, "skip": 3},
    ],
    "hangman": [
        {"clues": "late", **WITHOUT_ARTICLES},
        {"vote": True, "tries": 2},
        {"vote": True, "setter": True, "language": "de"},
        {"turns": True},
        {"setter": True, "seconds": 90, "clues": "start"},
        {"setter": True, "turns": True},
    ],
    "dudes": [
        {"pace": 0},
        {"pace": 900},
        {"pace": 300, "countdown": 1},
        {"pace": 0, "refit": 2},
        {"pace": 200, "refit": 30},
    ],
    "sprint": [
        {"seconds": None, "words": WITH_CLUES[:2], "clues": "late"},
        {"seconds": 40, "words": WITH_CLUES[:5], "order": "listed", "clues": "start"},
        {"seconds": 90, "clues": "off", "challenge": code_of(LIST[7:9]), "dictionary": True},
        {"countdown": 2, "skip": 3, "clues": "late", "language": "de", **WITHOUT_ARTICLES},
        {"words": WITH_CLUES[:1], "first_words": WITH_CLUES[20:22], "challenge": None},
    ],
}
BASE = {
    "wordle": {"words": WITH_CLUES, "dictionary": False, "countdown": 0},
    "hangman": {"words": WITH_CLUES},
    "dudes": {},
    "sprint": {"words": WITH_CLUES, "countdown": 0},
}


@cache
def _read_once(changes):
    return read_list(orjson.loads(changes))


def _remembering_lists():
    """The evenings give the same few lists again and again, and reading them is slow."""
    return patch("playhall.room.list_reader.read_list", lambda given: _read_once(encode(given)))


class Evening:
    inspector_class = Inspector

    def __init__(self, game, seed):
        self.dice = Random(seed)
        self._games = [game] * 3 + list(SETTINGS)
        """The host mostly comes back to the first game, so that its rounds get played."""
        with _remembering_lists():
            self.driver = self._room(game, seed)
        self.driver.join("Aino")
        self.driver.wait(seed % 8 * 2_000)  # Long enough, now and then, to be offered a bot.
        for _ in range(seed % 3):
            self.join()
        self.inspector = self.inspector_class(self.driver)
        self._fresh = count()
        self.check()

    def _room(self, game, seed):
        settings = self._settings(game)
        return RefereedRoom(game, seed=seed, quick=seed % 4 == 3, public=True, **settings)

    def _settings(self, game):
        rooms = {"rounds": self.dice.choice([None, 2]), "chat": self.dice.random() < 0.9}
        rooms["host_role"] = self.dice.choice(["passes", "returns", "stays"])
        rooms["auto_start"] = self.dice.choice([None, None, 3, 20])
        rooms["scoring"] = self.dice.choice(["points", "places"])
        return BASE[game] | self.dice.choice(SETTINGS[game]) | rooms

    def go_on(self, odds, steps):
        with _remembering_lists():
            for happen in self.dice.choices(list(odds), list(odds.values()), k=steps):
                happen(self)
                self.check()
        return self

    def check(self):
        self.inspector.check()

    def anyone(self):
        return self.dice.choice([*self.driver.state.humans() * 5, None])

    def attempt(self, viewer, kind, /, **fields):
        before = encode(self.driver.state)
        try:
            self.driver.do(viewer, kind, **fields)
        except Refusal as refusal:
            assert encode(self.driver.state) == before
            assert not self.driver.outbox.items
            self.inspector.check_secrets(viewer, [refusal.message, refusal.details])

    def by_host(self, kind, /, **fields):
        self.attempt(self.driver.state.host, kind, **fields)

    # What can happen

    def join(self):
        with suppress(Refusal):
            name, device = self.dice.choice(["Aino", "Bo"]), self.dice.choice([None, *"abc"])
            self.driver.join(name, quick=self.dice.random() < 0.1, device=device)

    def leave(self):
        self.attempt(self.anyone(), "leave")

    def kick(self):
        self.by_host("kick", player=self.dice.choice([*self.driver.state.seats, "p0"]))

    def readmit(self):
        self.by_host("readmit")

    def mute(self):
        self.by_host("mute", player=self.anyone() or "p0", muted=self.dice.random() < 0.5)

    def sit_out(self):
        player = self.dice.choice([self.anyone(), *self.driver.state.out])
        self.attempt(player, "sit_out", out=player not in self.driver.state.out)

    def get_ready(self):
        self.attempt(self.anyone(), "ready", ready=self.dice.random() < 0.8)

    def pause(self):
        """A pause is short, or the evening would be spent in it."""
        self.by_host("pause", paused=True)
        for happen in self.dice.choices(list(HAPPENINGS), k=2):
            self.check()
            happen(self)
        self.by_host("pause", paused=False)

    def take_charge(self):
        other = {"player": self.anyone() or "p0"}
        kind, fields = self.dice.choice(
            [
                ("end_round", {}),
                ("end_match", {}),
                ("clear_offline", {}),
                ("pass_host", other),
                ("rename", other | {"name": "Cai"}),
                ("seat_token", other),
            ]
        )
        self.by_host(kind, **fields)

    def show_answer(self):
        with suppress(Refusal):
            host = self.driver.state.host
            self.inspector.known[host].update(secrets_in(self.driver.do(host, "show_answer")))

    def ask_the_coach(self):
        viewer = self.anyone()
        with suppress(Refusal):
            work = self.driver.do(viewer, "analyse", player=self.anyone())
            before = encode(self.driver.state)
            self.inspector.check_work(viewer, work)
            assert encode(self.driver.state) == before

    def cancel_tokens(self):
        if player := self.anyone():
            self.attempt(player, "seat_token")
            kept = KeepOnlyToken(self.driver.state.seats[player].digests[-1])
            rules.obey(self.driver.room, player, kept)
            self.driver.commit()

    def open_a_link(self):
        """The host opens the link that was to help another, and must learn nothing by it."""
        host, player = self.driver.state.host, self.anyone()
        if player == host or self.driver.state.is_filtered:
            return
        with suppress(Refusal):
            link = self.driver.do(host, "seat_token", player=player)["token"]
            self.check()
            seat, _ = self.driver.resume(link)
            self.check()
            if host not in self.driver.state.saw_answer:
                self.inspector.check_secrets(host, self.driver.view(seat))

    def add_bot(self):
        self.by_host("add_bot", level="easy")

    def drop_or_return(self):
        if player := self.anyone():
            self.driver.online(player, player in self.driver.room.away)

    def start(self):
        self.by_host("start")

    def configure(self):
        game = self.dice.choice(self._games)
        self.by_host("configure", game=game, settings=self._settings(game))

    def switch(self):
        self.by_host("configure", game=self.dice.choice(self._games))
        if self.driver.view()["settings"].get("word_count", 0) is None:
            self.by_host("configure", settings=BASE[tag_of(self.driver.state.game)])

    def change_match(self):
        self.by_host("configure", settings={"rounds": self.dice.choice([None, 1, 2, 3])})

    def change_mode(self):
        asked = self.dice.choice(
            [{"minutes": 9}, *({name: on} for name in ("party", "lesson") for on in (True, False))]
        )
        if self.driver.view()["settings"].get("word_count", 0) is None or "minutes" in asked:
            asked |= {"words": WITH_CLUES}
        self.by_host("configure", settings=asked)

    def set_playlist(self):
        games = self.dice.choices(list(SETTINGS), k=self.dice.choice([0, 2, 3, 4]))
        playlist = [{"game": g, "settings": BASE[g] | self.dice.choice(SETTINGS[g])} for g in games]
        for planned in playlist:
            planned["settings"].pop("first_words", None)  # They belong to the room.
        self.by_host("configure", settings={"playlist": playlist or None})

    def wait(self):
        self.driver.wait(self.dice.choice([200, 1_000, 3_000, 21_000, 61_000]))

    def restart(self):
        self.driver.restart(down=self.dice.choice([0, 500_000]))
        self.inspector.followers.clear()

    def chat(self):
        player, state = self.anyone(), self.driver.state
        insider = state.phase == "playing" and player in getattr(state.game, "insiders", list)()
        if insider and (answer := state.game.outcome().answer):
            self.attempt(player, "chat", text=f"psst {answer}")
        elif run := self._sprint_run(player):
            known = self.inspector.known[player] & {dealt.word for dealt in state.game.course.words}
            self.attempt(player, "chat", text=f"psst {max(known) if known and run.turn else ''}")
        else:
            self.attempt(player, "chat", text="hello")

    def _sprint_run(self, player):
        state = self.driver.state
        is_running = state.phase == "playing" and tag_of(state.game) == "sprint"
        return state.game.course.runs.get(player) if is_running else None

    def move(self):
        state, player = self.driver.state, self.anyone()
        answer = state.game.outcome().answer if state.phase == "playing" else None
        fresh = next(self._fresh)
        word = answer if answer and self.dice.random() < 0.2 else GUESSES[fresh]
        self.inspector.known[player].add(word)
        if tag_of(state.game) == "wordle":
            self.attempt(player, "give_up" if self.dice.random() < 0.05 else "guess", word=word)
        elif tag_of(state.game) == "sprint":
            self._sprint_move(player, word)
        elif tag_of(state.game) == "dudes":
            self._dudes_move(player, 100 + fresh)
        elif not answer:
            self.attempt(player, "set_word", word=word)
        elif self.dice.random() < 0.8:
            self.attempt(player, "letter", letter=self.dice.choice(answer + "xyä"))
        else:
            self.inspector.told.update({word} - {answer})  # A wrong word may be shown to all.
            self.attempt(player, "solve", word=word)

    def _sprint_move(self, player, wrong):
        run, luck = self._sprint_run(player), self.dice.random()
        step = self.dice.choice([None, 0, run and run.step, run and run.step])
        if luck < 0.2:
            self.attempt(player, "skip", step=step)
        elif luck < 0.5 and run and run.at is not None:
            word = self.driver.state.game.course.words[run.at].word
            self.inspector.known[player].add(word)
            self.attempt(player, "guess", word=word, step=step)
        else:
            for _ in range(self.dice.choice([1, 1, 3, 6])):
                self.check()
                self.attempt(player, "guess", word=wrong)

    def _dudes_move(self, player, secret):
        board = self.driver.view()["board"] or {}
        sides = {player, f"t{self.driver.state.teams.members.get(player)}"}
        if board.get("refit") and not sides & board["dudes"].keys():
            voter = self.dice.choice([player, None])
            self.attempt(voter, "predict", player=self.dice.choice([*board["dudes"], "p0"]))
        elif board.get("refit") and self.dice.random() < 0.4:
            self.attempt(player, "ready", ready=self.dice.random() < 0.8)
        else:
            self.inspector.known[player].add(str(secret))
            when = [{"who": "me", "what": "health", "is": "at_most", "value": secret}]
            rule = {"use": "firebolt", "when": when}
            loadout = self.dice.choice([None, ["firebolt", "doom_rune"]])
            look = 7 if secret % 2 else None
            self.attempt(
                player, "dude", class_="wizard", tactics=[rule], loadout=loadout, look=look
            )

    def bot_moves(self):
        room, game = self.driver.room, self.driver.state.game
        for bot in [bot for bot in room.state.seats if bots.pause_of(room, bot) is not None][:1]:
            board = views.board(room.state, bot)
            view = BotView(bot, "easy", views.game_settings(room.state), board, room.dice, LIBRARY)
            if move := finish(game.think(view)):
                self.inspector.known[bot].add(getattr(move, "word", None))
                self.driver.bot_move(bot, move)


# How often each thing happens.
HAPPENINGS = {
    Evening.move: 24,
    Evening.start: 6,
    Evening.wait: 4,
    Evening.join: 3,
    Evening.bot_moves: 3,
    Evening.drop_or_return: 3,
    Evening.chat: 2,
    Evening.configure: 1,
    Evening.switch: 2,
    Evening.change_match: 1,
    Evening.set_playlist: 2,
    Evening.change_mode: 1,
    Evening.readmit: 1,
    Evening.sit_out: 2,
    Evening.take_charge: 2,
    Evening.get_ready: 1,
    Evening.pause: 1,
    Evening.show_answer: 1,
    Evening.ask_the_coach: 1,
    Evening.cancel_tokens: 1,
    Evening.open_a_link: 2,
    Evening.leave: 1,
    Evening.kick: 1,
    Evening.mute: 1,
    Evening.add_bot: 1,
    Evening.restart: 1,
}


def play(game, seed, steps, kind=Evening):
    return kind(game, seed).go_on(HAPPENINGS, steps)

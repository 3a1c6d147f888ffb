"""Every game in every phase, brought about through the protocol alone.

Each scene leaves a room as it is to be stored, and gives a command that plays on from there.
"""

from itertools import product

WORDS = ["crane", "jäätis", "slate"]
WHEN = [{"who": "enemy", "what": "health", "is": "at_least", "value": 7}]
TACTICS = [{"use": "firebolt", "when": WHEN}, {"use": "pass", "when": []}]
CHAT = {"type": "chat", "text": "Still here"}
START = {"type": "start"}


class Party:
    """A room's players. The first is its host."""

    def __init__(self, server):
        self.server = server
        self.players = []

    async def gather(self, game, count=3, **settings):
        host = await self.server.connect()
        await host.create(game, "Aino", **settings)
        self.players = [host]
        for name in ["Bo", "Cai", "Dee", "Eero"][: count - 1]:
            await self.join(name)
        return self.players

    async def join(self, name, **device):
        self.players.append(guest := await self.server.connect())
        await guest.send("join", room=self.players[0].room, name=name, **device)
        return guest

    async def leave(self, player):
        await player.send("leave")
        self.players.remove(player)


async def wordle_lobby(party):
    first, *_ = await party.gather("hangman", 4, public=True, hide_code=True, seats=9)
    await party.leave(first)
    host, muted, kicked = party.players
    await host.send("configure", game="wordle", settings={"language": "fi", "length": 6})
    await host.send("mute", player=muted.you)
    await host.send("kick", player=kicked.you)
    party.players.remove(kicked)
    await host.send("add_bot", level="hard")
    await host.send("chat", text="Hei ä")
    await host.send("configure", settings={"locked": True, "hard": True})
    return START


async def wordle_countdown(party):
    host, *_ = await party.gather("wordle", countdown=60)
    await host.send("start")
    return CHAT


async def wordle_playing(party):
    settings = {"rules": "classic", "words": WORDS, "seconds": 3600}
    host, bo, cai = await party.gather("wordle", **settings)
    await host.send("start")
    for player in party.players:
        await player.send("guess", word="crane")
    await host.send("configure", settings={"rounds": 3})
    await host.send("start")
    await host.send("guess", word="jäätel")
    await bo.send("guess", word="jäätis")
    await bo.send("chat", text="Easy")
    await cai.send("give_up")
    await party.leave(await party.join("Dee"))
    return {"type": "guess", "word": "jäätis", "row": 1, "round": 2}


async def wordle_finished(party):
    host, bo = await party.gather("wordle", 2, words=WORDS[:1], countdown=0, rounds=1)
    await host.send("start")
    await bo.send("guess", word="slate")
    for player in (bo, host):
        await player.send("guess", word="crane")
    return START


async def hangman_lobby(party):
    await party.gather("hangman", words=WORDS, turns=True, seconds=90)
    return START


async def hangman_countdown(party):
    host, bo = await party.gather("hangman", 2, setter=True, countdown=60)
    await host.send("start")
    await party.leave(bo)
    await party.join("Cai")
    await host.send("start")
    return CHAT


async def hangman_setting(party):
    host, *_ = await party.gather("hangman", setter=True)
    await host.send("start")
    return {"type": "set_word", "word": "sauna"}


async def hangman_playing(party):
    host, bo, cai = await party.gather("hangman", words=["ice cream"])
    await host.send("start")
    await bo.send("letter", letter="c")
    await cai.send("letter", letter="z")
    await bo.send("solve", word="hot chips")
    await party.leave(cai)
    return {"type": "letter", "letter": "x"}


async def hangman_turns(party):
    host, bo, cai = await party.gather("hangman", language="fi", setter=True, turns=True)
    await host.send("start")
    await host.send("set_word", word="jäätelö")
    await bo.send("letter", letter="a")
    await cai.send("letter", letter="k")
    await host.send("pause")  # Or the turn would pass on before the hall is stored.
    return CHAT


async def hangman_finished(party):
    host, bo, _ = await party.gather("hangman", words=WORDS, order="listed", turns=True)
    await host.send("start")
    await host.send("letter", letter="q")
    await bo.send("solve", word="crane")
    return START


async def dudes_lobby(party):
    host, *_ = await party.gather("dudes", pace=700)
    await host.send("dude", class_="wizard", name="Merlin", tactics=TACTICS)
    return START


async def dudes_countdown(party):
    host, *_ = await party.gather("dudes", countdown=60)
    await host.send("start")
    return CHAT


async def dudes_finished(party):
    host, bo, cai, *_ = await party.gather("dudes", 5, pace=0)
    await host.send("dude", class_="wizard", name="Merlin", tactics=TACTICS)
    await bo.send("dude", class_="druid")
    await cai.send("dude", class_="rogue")
    await host.send("start")
    await host.expect("round_ended")
    return START


async def dudes_playing(party):
    """The second duel of a tournament, after a forfeit."""
    host, *_ = await party.gather("dudes", 4, pace=5_000)
    for player in party.players:
        await player.send("dude", class_="wizard", tactics=TACTICS)
    await host.send("start")
    dudes = (await host.expect("round_started"))["board"]["dudes"]
    await party.leave(next(player for player in party.players[1:] if player.you in dudes))
    await host.expect("duel_started")
    await host.expect("turn_started", turn=2)
    return CHAT


async def dudes_refit(party):
    """A paused refit, after a duel that a latecomer predicted."""
    host, bo = await party.gather("dudes", 2, pace=0, refit=300)
    when = [
        {"who": "enemy", "what": "class", "is": "not_equal", "value": "rogue"},
        {"who": "me", "what": "effects", "is": "at_most", "value": 0, "effect": "poison"},
    ]
    rules = [{"use": "doom_rune", "when": when}, *TACTICS]
    await host.send("dude", class_="wizard")
    await host.send("start")
    for name in ("Cai", "Dee"):
        await (await party.join(name)).send("predict", player=(host if name == "Cai" else bo).you)
    await host.send("dude", class_="wizard", loadout=["doom_rune", "firebolt"], tactics=rules)
    for player in (host, bo):
        await player.send("ready")
    await host.expect("round_ended")
    await host.send("start")
    pair = (await host.expect("round_started", round=2))["board"]["dudes"]
    for player in party.players:
        if player.you not in pair:
            await player.send("predict", player=next(iter(pair)))
    await next(player for player in party.players if player.you in pair).send("ready")
    await host.send("pause")
    return {"type": "pause", "paused": False}


async def sprint_playing(party):
    """A finished round of phrases, and then one with a word to come back and a finished player."""
    words = [{"word": "der Hund", "clue": "the dog"}, {"word": "Haus", "clue": "house"}]
    settings = {"words": words, "order": "listed", "countdown": 0, "seconds": 3600}
    host, quick, _ = await party.gather("sprint", **settings)
    for last in (False, True):
        await host.send("start")
        await quick.send("guess", word="der Hund")
        await quick.send("guess", word="Haus")
        await host.send("guess", word="die Hand")
        await host.send("skip")
        await host.send("guess", word="Maus")
        if not last:
            await host.send("end_round")
    return {"type": "guess", "word": "Haus"}


async def quick_alone(party):
    party.players = [host := await party.server.connect()]
    await host.quick("wordle", "Aino")
    await host.expect("bot_offered")
    guest = await party.join("Bo")
    await host.expect("starting")
    await party.leave(guest)
    await host.send("configure", settings={"public": False})
    return START


async def after_switches(party):
    """Every game as it was left, a long list, a podium, and browsers that are muted or barred."""
    words = ["".join(letters) for letters in product("abcde", repeat=3)]
    settings = {"rules": "classic", "words": words, "skip": 1, "rounds": 1}
    (host,) = await party.gather("wordle", 1, **settings)
    await host.send("start")
    await host.send("guess", word=words[1])
    for name in ("Bo", "Cai"):
        guest = await party.join(name, device=name)
        await host.send("mute", player=guest.you)
        await host.send("readmit")
        await host.send("kick", player=guest.you)
        party.players.remove(guest)
    await host.send("configure", game="dudes")
    await host.send("dude", class_="wizard", tactics=TACTICS)
    for game in ("hangman", "dudes"):
        await host.send("configure", game=game)
    return {"type": "configure", "game": "wordle"}


async def hangman_with_a_late_clock(party):
    host, bo = await party.gather("hangman", 2, setter=True, seconds=3600)
    await host.send("start")
    await host.send("set_word", word="sauna")
    await host.send("chat", text="A hot place")
    await bo.send("solve", word="sauna")
    await host.send("start")
    await bo.send("set_word", word="jäätis")
    await host.send("letter", letter="ä")
    return {"type": "letter", "letter": "x"}


async def lesson(party):
    """A paused vote, with a teacher who sits out and has a second device."""
    words = [{"word": "jäätis", "clue": "külm"}, {"word": "õun", "clue": "puuvili"}]
    settings = {"words": words, "order": "listed", "clues": "late", "countdown": 0}
    host, bo, cai = await party.gather("hangman", vote=True, tries=8, lesson=True, **settings)
    for command in ("seat_token", "cancel_tokens", "seat_token"):
        await host.send(command)
    await bo.send("ready")
    await host.send("start")
    await host.send("end_round")
    await host.send("start")
    await host.send("rename", player=bo.you, name="Bob")
    for letter in "xyu":
        for pupil in (bo, cai):
            await pupil.send("letter", letter=letter)
    await cai.send("solve", word="õun")
    await host.send("show_answer")
    await host.send("pause")
    return {"type": "pause", "paused": False}


async def game_night(party):
    """Between two rounds of a playlist, after a race with peeking, and a game that was skipped."""
    wordle = {"game": "wordle", "settings": {"words": WORDS[:1], "peek": True, "grace": 60}}
    playlist = [{"game": "dudes"}, wordle, {"game": "hangman", "settings": {"tries": 7}}]
    settings = {"playlist": playlist, "auto_start": 600, "scoring": "places", "countdown": 0}
    (host,) = await party.gather("wordle", 1, rounds=2)
    await host.send("configure", settings=settings)
    await host.send("start")
    bo = await party.join("Bo")
    for player, word in ((bo, "slate"), (host, "crane"), (bo, "crane")):
        await player.send("guess", word=word)
    return START


async def club(party):
    """One member has finished, one is guessing, and the host has changed tomorrow's game."""
    settings = {"daily": "Europe/Helsinki", "title": "Kin", "words": WORDS[:1]}
    host, bo, cai = await party.gather("wordle", **settings)
    await bo.send("guess", word="crane")
    await bo.send("chat", text="Easy")
    await cai.send("guess", word="slate")
    await host.send("seat_token", player=cai.you)
    await host.send("configure", settings={"words": WORDS, "hard": True})
    return CHAT


# The scenes that need no waiting.
AT_ONCE = (
    *(wordle_lobby, wordle_countdown, wordle_playing, wordle_finished),
    *(hangman_lobby, hangman_countdown, hangman_setting, hangman_playing, hangman_turns),
    *(hangman_finished, dudes_lobby, dudes_countdown, dudes_finished, dudes_refit),
    *(after_switches, hangman_with_a_late_clock, lesson, game_night, club, sprint_playing),
)

"""Parties, game nights and lessons, with the settings that the page gives them.

As in `scenes.py`, each scene gives a command that plays on. Its party is `page.Visitors`.
"""

from tests.store.formats.page import LONG_LIST, MISSES, answers, pasted
from tests.store.formats.scenes import CHAT, START

GUESS = {"type": "guess", "word": MISSES[-1]}
LETTER = {"type": "letter", "letter": "q"}
END_ROUND = {"type": "end_round"}

# Each game's `party` in client_web/*/game.js, and its `settings` in client_web/*/show/show.js.
PARTY = {"wordle": {"grace": 60, "peek": True}, "hangman": {}, "dudes": {"refit": 20}}
SHOW = {"wordle": {}, "hangman": {"vote": True, "tries": 6}, "dudes": {}}
NIGHTS = {
    15: ["wordle", "hangman", "dudes", "wordle", "hangman", "wordle"],
    30: [*["wordle", "hangman", "dudes"] * 3, "wordle"],
}
# From client_web/lesson/settings.js.
CLASSROOM = {"lesson": True, "host_role": "stays", "chat": False, "countdown": 3}
FOR_A_CLASS = {"vote": True, "turns": False, "picture": "balloons", "tries": 8}
SPELLINGS = ["orbit", "comet", "lunar", "solar", "earth", "space", "probe", "pluto"]


async def mid_duel(party):
    await party.until(lambda state: state["board"]["turn"] >= 3)


# Parties


async def wordle_party(party):
    """With a bot, which has guessed in both rounds."""
    host = await party.make("wordle")
    await party.configure(**PARTY["wordle"])
    (bo,) = await party.invite("Bo")
    await host.send("add_bot", level="normal")
    bot = (await party.start())["players"][-1]["id"]
    await host.expect("guessed", player=bot)
    await party.race([host, bo])
    await party.reach("finished")
    await party.start()
    host.drain()
    await party.guess(host, MISSES[0])
    await party.solve(bo)
    await bo.send("chat", text="Easy")
    await host.expect("guessed", player=bot)
    return GUESS


async def hangman_party(party):
    """The second round of a match of three, made on a page that is in Finnish."""
    await party.make("hangman")
    await party.configure(language="fi")
    await party.invite("Bo", "Cai")
    await party.configure(rounds=3)
    await party.start()
    await party.spell(party.players, answers("fi"))
    await party.start()
    await party.spell(party.players, answers("fi"), turns=1)
    return LETTER


async def dudes_party(party):
    host = await party.make("dudes")
    await party.configure(**PARTY["dudes"])
    (bo,) = await party.invite("Bo")
    await host.send("dude", class_="wizard", name="Merlin")
    await party.start()
    await party.reach("finished")
    await party.start()
    for player in (host, bo):
        await player.send("ready", ready=True)
    await mid_duel(party)
    return CHAT


async def quick_playing(party):
    players = [await party.enter("quick", "wordle", name) for name in ("Aino", "Bo")]
    await party.reach("playing")
    for player, word in zip(players, MISSES, strict=False):
        await party.guess(player, word)
    return GUESS


async def lasting_effects(party):
    """A Rogue who has slipped away, and a Druid in oak skin who is poisoned and in smoke."""

    def upkeep(effect, who):
        lacks = {"who": who, "what": "effects", "is": "at_most", "value": 0, "effect": effect}
        return {"use": effect, "when": [lacks]}

    def all_are_on(state):
        on = {effect for dude in state["board"]["dudes"].values() for effect in dude["effects"]}
        return on >= {"slip_away", "oak_skin", "poison", "smoke_bomb"}

    host = await party.make("dudes")
    await party.configure(**PARTY["dudes"])
    (bo,) = await party.invite("Bo")
    rogue = [upkeep("poison", "enemy"), upkeep("smoke_bomb", "enemy"), upkeep("slip_away", "me")]
    druid = [upkeep("oak_skin", "me"), upkeep("regrowth", "me")]
    await host.send("dude", class_="rogue", loadout=[rule["use"] for rule in rogue], tactics=rogue)
    await bo.send("dude", class_="druid", loadout=["oak_skin", "regrowth", "thorns"], tactics=druid)
    await party.start()
    await party.until(all_are_on)
    return CHAT


async def there_and_back(party):
    """Wordle again, with its long list, after a round of each game."""
    host = await party.make("wordle")
    await party.configure(**PARTY["wordle"])
    await party.invite("Bo")
    await party.configure(**pasted(LONG_LIST), dictionary=False)
    await party.configure(clues="late")
    await party.start()
    await party.race(party.players, LONG_LIST)
    await party.switch("hangman")
    await party.start()
    await party.spell(party.players, LONG_LIST)
    await party.switch("dudes")
    await party.configure(**PARTY["dudes"])
    await host.send("dude", class_="druid")
    await party.start()
    await party.reach("finished")
    await party.switch("wordle")
    await party.start()
    for word in MISSES[:3]:
        await party.guess(host, word)
    return GUESS


# Game nights


def playlist(minutes):
    """As client_web/night/planner/plan.js fills an evening."""
    games, rounds = NIGHTS[minutes], []
    for place, game in enumerate(games):
        countdown = 30 if game == "dudes" else 12 if games.index(game) == place else 3
        settings = PARTY[game] | SHOW[game] | {"countdown": countdown}
        rounds.append({"game": game, "settings": settings})
    return rounds


async def plan_night(party, minutes, name="Aino"):
    return await party.make(
        "wordle", name, playlist=playlist(minutes), auto_start=15, scoring="places"
    )


async def play_rounds(party, players, count):
    for _ in range(count):
        game = (await party.reach("playing"))["game"]
        if game == "wordle":
            await party.race(players)
        elif game == "hangman":
            await party.spell(players, answers())
        await party.reach("finished")
        players = [*players[1:], players[0]]


async def night_playing(party):
    """The third round of ten, with feats from the first two."""
    await plan_night(party, 30)
    bo, _ = await party.invite("Bo", "Cai")
    await party.start()
    await play_rounds(party, party.players, 2)
    await party.reach("countdown")
    await bo.send("dude", class_="rogue")
    await party.reach("playing")
    await mid_duel(party)
    return CHAT


async def night_ended(party):
    """The podium and the awards, on a television that hosts and sits out."""
    television = await plan_night(party, 15, "TV")
    await television.send("sit_out", out=True)
    guests = await party.invite("Aino", "Bo", "Cai")
    await party.start()
    await play_rounds(party, guests, len(NIGHTS[15]))
    assert (await party.state())["match"]["awards"]
    return START


async def night_with_lists(party):
    """The room has a long list. The second round, which is in play, and the fourth have theirs."""
    await plan_night(party, 15)
    await party.invite("Bo", "Cai")
    await party.configure(**pasted(LONG_LIST), dictionary=False)
    await party.configure(clues="start")
    rounds = playlist(15)
    rounds[1]["settings"]["words"] = pasted(SPELLINGS)["words"]
    rounds[3]["settings"]["words"] = ["crane", "slate"]
    await party.configure(playlist=rounds)
    await party.start()
    await party.race(party.players, LONG_LIST)
    await party.reach("playing")
    await party.spell(party.players, SPELLINGS, turns=1)
    await party.players[1].send("letter", letter="z")
    return LETTER


# Lessons


async def open_classroom(party):
    """As client_web/lesson/classroom.js does."""
    teacher = await party.make("wordle", "Teacher", **CLASSROOM)
    await teacher.send("sit_out", out=True)
    settings = CLASSROOM | {"dictionary": False, **pasted(SPELLINGS), "clues": "start"}
    await teacher.send("configure", game="wordle", settings=settings)
    await party.configure(language="en")
    return teacher


async def lesson_playing(party):
    """The fourth round, after Wordle, plain Hangman and a vote. Eero has left since."""
    teacher = await open_classroom(party)
    bo, cai, dee, eero = await party.invite("Bo", "Cai", "Dee", "Eero")

    await party.start()  # Dee is idle, and Cai is still guessing when the teacher ends the round.
    await party.race([bo, eero], SPELLINGS)
    await party.guess(cai, MISSES[0])
    await teacher.send("end_round")

    await party.switch("hangman")
    await party.configure(**FOR_A_CLASS)
    await party.configure(vote=False)
    await cai.close()  # Offline for the whole round.
    await party.start()
    await dee.send("letter", letter="z")
    await party.spell([bo, dee, eero], SPELLINGS)
    cai = await party.come_back(2)

    await party.configure(vote=True)
    await party.start()
    for pupil, letter in zip((bo, cai, dee, eero), "zzzq", strict=True):
        await pupil.send("letter", letter=letter)
    await party.spell([bo, cai, dee, eero], SPELLINGS)
    await party.leave(eero)

    await party.switch("wordle")
    await party.start()
    await party.solve(bo, SPELLINGS)
    await party.guess(cai, MISSES[1])
    return END_ROUND


async def lesson_by_a_program(party):
    """With no other setting, so the host plays too."""
    host, bo, _ = await party.gather("wordle", lesson=True)
    await party.start()
    await party.race(party.players)
    await party.start()
    for player in (host, bo):
        await party.guess(player, MISSES[0])
    return GUESS


async def lesson_with_a_playlist(party):
    await open_classroom(party)
    pupils = await party.invite("Bo", "Cai")
    rounds = [{"game": "wordle"}, {"game": "hangman", "settings": FOR_A_CLASS}, {"game": "wordle"}]
    await party.configure(playlist=rounds)
    await party.start()
    await party.race(pupils, SPELLINGS)
    await party.start()
    await party.spell(pupils, SPELLINGS, turns=1)
    await pupils[0].send("letter", letter="z")
    return END_ROUND


OCCASIONS = (
    *(wordle_party, hangman_party, dudes_party, quick_playing, lasting_effects, there_and_back),
    *(night_playing, night_ended, night_with_lists),
    *(lesson_playing, lesson_by_a_program, lesson_with_a_playlist),
)

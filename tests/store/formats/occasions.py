"""Parties, game nights and lessons, with the settings that the page gives them.

As in `scenes.py`, each scene gives a command that plays on. Its party is `page.Visitors`.
"""

from tests.store.formats.page import LONG_LIST, MISSES, answers, pasted
from tests.store.formats.scenes import CHAT, START

GUESS = {"type": "guess", "word": MISSES[-1]}
LETTER = {"type": "letter", "letter": "q"}
END_ROUND = {"type": "end_round"}

SPELLINGS = ["orbit", "comet", "lunar", "solar", "earth", "space", "probe", "pluto"]


async def mid_duel(party):
    await party.until(lambda state: state["board"]["turn"] >= 3)


# Parties


async def wordle_party(party):
    """With a bot, which has guessed in both rounds."""
    host = await party.make("wordle", party=True)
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
    await party.make("hangman", party=True, language="fi")
    await party.invite("Bo", "Cai")
    await party.configure(rounds=3)
    await party.start()
    await party.spell(party.players, answers("fi"))
    await party.start()
    await party.spell(party.players, answers("fi"), turns=1)
    return LETTER


async def dudes_party(party):
    host = await party.make("dudes", party=True)
    (bo,) = await party.invite("Bo")
    await host.send("dude", class_="wizard", name="Merlin", look=1234)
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

    host = await party.make("dudes", party=True)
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
    host = await party.make("wordle", party=True)
    await party.invite("Bo")
    await party.configure(**pasted(LONG_LIST), dictionary=False)
    await party.configure(clues="late")
    await party.start()
    await party.race(party.players, LONG_LIST)
    await party.switch("hangman")
    await party.start()
    await party.spell(party.players, LONG_LIST)
    await party.switch("dudes")
    await host.send("dude", class_="druid")
    await party.start()
    await party.reach("finished")
    await party.switch("wordle")
    await party.start()
    for word in MISSES[:3]:
        await party.guess(host, word)
    return GUESS


# Game nights


async def plan_night(party, minutes, name="Aino"):
    return await party.make("wordle", name, minutes=minutes)


async def playlist(party):
    return (await party.state())["settings"]["playlist"]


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
    await play_rounds(party, guests, len(await playlist(party)))
    assert (await party.state())["match"]["awards"]
    return START


async def night_with_lists(party):
    """The room has a long list. The second round, which is in play, and the fourth have theirs."""
    await plan_night(party, 15)
    await party.invite("Bo", "Cai")
    await party.configure(**pasted(LONG_LIST), dictionary=False)
    await party.configure(clues="start")
    rounds = await playlist(party)
    rounds[1]["settings"] = {"words": pasted(SPELLINGS)["words"]}
    rounds[3]["settings"] = {"words": ["crane", "slate"]}
    await party.configure(playlist=rounds)
    await party.start()
    await party.race(party.players, LONG_LIST)
    await party.reach("playing")
    await party.spell(party.players, SPELLINGS, turns=1)
    await party.players[1].send("letter", letter="z")
    return LETTER


async def night_counting_down(party):
    """For the second time, after the host cancelled the start. Bo has chosen a Dude ahead."""
    host = await plan_night(party, 15)
    bo, _ = await party.invite("Bo", "Cai")
    await party.start()
    await bo.send("dude", class_="druid")
    await play_rounds(party, party.players, 1)
    await party.reach("countdown")
    await host.send("end_round")
    await host.send("start")
    return END_ROUND


# Lessons


async def open_classroom(party):
    teacher = await party.make("wordle", "Teacher", lesson=True)
    await party.configure(**pasted(SPELLINGS))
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


async def lesson_with_help(party):
    """A missed word comes first. Bo has come back by the teacher's link, and Cai has one."""
    teacher = await open_classroom(party)
    bo, cai = await party.invite("Bo", "Cai")
    await party.configure(first_words=SPELLINGS[3:5])
    await party.start()
    await party.guess(bo, MISSES[0])
    link = (await teacher.send("seat_token", player=bo.you))["token"]
    await bo.close()
    party.players[1] = await party.server.connect()
    await party.players[1].resume(teacher.room, link)
    await teacher.send("seat_token", player=cai.you)
    return END_ROUND


async def lesson_with_a_playlist(party):
    await open_classroom(party)
    pupils = await party.invite("Bo", "Cai")
    rounds = [{"game": "wordle"}, {"game": "hangman"}, {"game": "wordle"}]
    await party.configure(playlist=rounds)
    await party.start()
    await party.race(pupils, SPELLINGS)
    await party.start()
    await party.spell(pupils, SPELLINGS, turns=1)
    await pupils[0].send("letter", letter="z")
    return END_ROUND


async def crowd_in_teams(party):
    """The second round of a match, in which the teams' Dudes are about to fight."""
    rounds = [{"game": "wordle"}, {"game": "dudes", "settings": {"refit": 300}}]
    host = await party.make("wordle", seats=300, teams=["Owls", "Foxes"], playlist=rounds)
    bo, cai, dee = await party.invite("Bo", "Cai", "Dee")
    await host.send("configure", settings={"teams": ["Owls", "Foxes", "Bears"]})
    for team, player in enumerate((host, bo, cai)):
        await host.send("move_player", player=player.you, team=team)
    await party.start()
    await party.race(party.players)
    await party.start()
    late = await party.join("Eero", team=0)
    fighting = (await party.state())["board"]["dudes"]
    for team, player in ((0, late), (1, bo), (2, cai)):
        if f"t{team}" in fighting:
            await player.send("dude", class_="fighter", loadout=["knockdown"])
        else:
            await player.send("predict", player=next(iter(fighting)))
    await dee.send("ready")
    return END_ROUND


async def class_practising(party):
    """Bo is in mid-sitting, Cai has a lesson's miss to take up, Dee has left and Eero is gone."""
    teacher = await open_classroom(party)
    bo, cai, dee, eero = await party.invite("Bo", "Cai", "Dee", "Eero")
    words = [{"word": word, "clue": word[::-1]} for word in SPELLINGS]
    await teacher.send("save_list", name="Space", words=words, practice=True, language="en")
    await teacher.send("save_list", name="Later", words=["nebula"])
    await party.start()
    await party.guess(cai, MISSES[0])
    await party.race([bo, dee, eero], SPELLINGS)
    await teacher.send("end_round")
    await dee.send("leave")
    await teacher.send("delete_pupil", player=eero.you)
    del party.players[-2:]
    for answer in (None, "orbit", "no"):
        await bo.send("practise", list="Space", answer=answer)
    await teacher.send("save_list", name="Later", practice=True)
    await party.start()
    await party.race([bo, cai], SPELLINGS)
    await party.reach("finished")
    return START


OCCASIONS = (
    crowd_in_teams,
    *(wordle_party, hangman_party, dudes_party, quick_playing, lasting_effects, there_and_back),
    *(night_playing, night_ended, night_with_lists, night_counting_down),
    *(lesson_playing, lesson_with_help, lesson_with_a_playlist, class_practising),
)

"""Clubs with a past. They live through the same weeks, and today's round is half played in each.

As in `scenes.py`, each scene gives a command that plays on. Its party is `page.Visitors`.
"""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.store.formats.page import LONG_LIST, MISSES, pasted
from tests.store.formats.scenes import CHAT

ZONE = "Europe/Helsinki"
TODAY = datetime(2026, 12, 8, 9, tzinfo=ZoneInfo(ZONE))
"""The longest history crosses the end of summer time, and the ends of two months."""
OLDEST = 48
"""How many days ago the first club was founded."""

SKIPPED = {44, 43, 17, 5}
ONLY_LOOKED = 12
ONLY_BO = {46, 35, 27, 20, 9, 8}
UNFINISHED = {38, 6}
NEW_LIST = 24


def morning(days_ago):
    return int((TODAY - timedelta(days=days_ago)).timestamp() * 1000)


async def found(party, days_ago, **settings):
    await party.timeline.wait_until(morning(days_ago))
    host = await party.make("wordle", "Player", daily=ZONE, language="en", **settings)
    await host.send("rename", player=host.you, name="Aino")
    await party.configure(title="Aino's club")
    await party.invite("Bo", "Cai")


async def give_list(party, words):
    await party.configure(**pasted(words), dictionary=False, clues="start")
    await party.configure(order="listed")


async def visit(party, days_ago, seats=(0, 1, 2)):
    """Everyone goes away, and these come on that day."""
    for player in party.players:
        await player.close()
    await party.timeline.wait_until(morning(days_ago))
    return [await party.come_back(seat) for seat in seats]


async def finish(party, player, answer, guesses):
    """Seven guesses are one too many, and lose the day."""
    for word in [*MISSES[: guesses - 1], answer][:6]:
        await party.guess(player, word)
    assert (player.you in (await player.sync())["state"]["board"]["solved"]) == (guesses < 7)


async def club_with_a_history(party):
    """Seven weeks on two lists. The replays of the first days have expired."""
    await found(party, OLDEST)
    await give_list(party, LONG_LIST[:40])
    words = iter(LONG_LIST[:40])
    for day in (day for day in range(OLDEST, 0, -1) if day not in SKIPPED):
        seats = [1] if day in ONLY_BO else [2] if day == ONLY_LOOKED else [0, 1, 2]
        members = await visit(party, day, seats)
        if day == ONLY_LOOKED:
            continue
        answer = next(words)
        if day in UNFINISHED:
            await party.guess(members.pop(), MISSES[0])
        for seat, member in zip(seats, members, strict=False):
            await finish(party, member, answer, 1 + (day * (seat + 1) + seat) % (4, 5, 7)[seat])
        if day % 10 == 0:
            await members[0].send("chat", text="That was a hard one")
        if day == NEW_LIST:  # Somebody has guessed, so it applies from tomorrow.
            await party.configure(**pasted(LONG_LIST[40:80]), dictionary=False)
            words = iter(LONG_LIST[40:80])
    _, bo, cai = await visit(party, 0)
    await finish(party, bo, next(words), 3)
    await bo.send("chat", text="Easy")
    await party.guess(cai, MISSES[0])
    return {"type": "guess", "word": MISSES[0]}


async def homework(party):
    """As docs/clubs.md says to: the teacher's own words in order, and the teacher sits out."""
    await found(party, 3)
    await give_list(party, LONG_LIST[:10])
    await party.host.send("sit_out", out=True)
    for day, answer in zip((3, 2, 1), LONG_LIST, strict=False):
        for guesses, pupil in enumerate(await visit(party, day, [1, 2]), 7 - day):
            await finish(party, pupil, answer, guesses)
    _, bo, cai = await visit(party, 0)
    await finish(party, bo, LONG_LIST[3], 2)
    await party.guess(cai, MISSES[0])
    return CHAT


async def club_on_the_bundled_list(party):
    await found(party, 3)
    for day in (3, 2, 1):
        await party.race(await visit(party, day))
    _, bo, cai = await visit(party, 0)
    await party.solve(bo)
    await party.guess(cai, MISSES[0])
    (newcomer,) = await party.invite("Dee")
    await newcomer.send("give_up")
    return {"type": "guess", "word": MISSES[0]}


CLUBS = (club_with_a_history, homework, club_on_the_bundled_list)

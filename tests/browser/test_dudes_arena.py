"""The show: how much room it has, what it tells, and when it moves and sounds."""

import asyncio
from collections import Counter
from itertools import accumulate, groupby

import pytest
from playwright.async_api import expect

from playhall.games.dudes.game import Dudes
from tests.browser.hall import PHONE, button, press
from tests.browser.test_layout import assert_fits
from tests.browser.test_replays import replay_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

CATALOGUE = Dudes.catalogue()
MOVING = {"reduced_motion": "no-preference"}
READ_THE_RING = """(ring) => {
  const texts = (selector, within = ring) =>
    [...within.querySelectorAll(selector)].map((each) => each.textContent);
  return {
    turn: texts(".turn").join(),
    call: texts(".deed > *, .die b, .needed, .outcome"),
    health: texts(".health"),
    wounds: [...ring.querySelectorAll(".combatant")].map((dude) =>
      texts(".change:not(.drain, .missed)", dude)),
    worn: [...ring.querySelectorAll(".combatant")].map((dude) => texts(".worn", dude).length),
    emoji: /\\p{Extended_Pictographic}/u.test(ring.textContent),
  };
}"""
BEATS = """() => document.querySelector(".ring").getAnimations({ subtree: true })
  .filter((each) => each.animationName && each.effect.getTiming().iterations !== Infinity)
  .map((each) => each.animationName).filter((name) => name !== "wear")"""
RECORD_VOLUMES = """() => {
  window.volumes = [];
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value <= 1) volumes.push(value); // Any other is a pitch.
    return set.call(this, value, time);
  };
}"""


async def duel(hall, pace, *dudes):
    bea = await hall.room("dudes", pace=pace)
    for player, dude in zip((bea, await hall.program(bea.room, "Cleo")), dudes, strict=True):
        await player.send("dude", **dude)
    return bea


def built(kind, number):
    build = CATALOGUE["classes"][kind]["builds"][number]
    return {"class_": kind, "loadout": build["loadout"], "tactics": build["tactics"]}


def title(effect):
    return CATALOGUE["effects"][effect]["title"]["en"]


def turns_in(events, dudes):
    """What the ring should say at the end of each turn, worked out from the events alone."""
    health = {player: dude["health"] for player, dude in dudes.items()}
    effects = {player: Counter() for player in dudes}
    numbers = accumulate(event["type"] == "turn_started" for event in events)
    for turn, group in groupby(zip(numbers, events, strict=True), lambda pair: pair[0]):
        call, changes = [], {player: Counter() for player in dudes}
        for _, event in group:
            kind, player = event["type"], event.get("player")
            if kind == "passed":
                call = [dudes[player]["name"], "Pass"]
            elif kind == "attack":
                outcomes = ("Fails", "Works!") if event["target"] == player else ("Miss", "Hit!")
                needs = f"Needs {max(1, event['armor'] - event['accuracy'])}+"
                deed = [dudes[player]["name"], title(event["effect"])]
                call = [*deed, str(event["roll"]), needs, outcomes[event["hit"]]]
            elif kind == "health":
                health[player] = event["health"]
                changes[player][title(event["cause"])] += event["change"]
            elif kind.startswith("effect_"):
                effects[player][event["effect"]] += 1 if kind == "effect_applied" else -1
        yield {
            "turn": f"Turn {turn}" if turn else "",
            "call": call,
            "health": [f"{health[each]} / {dude['max_health']}" for each, dude in dudes.items()],
            "wounds": [
                [f"{change:+}{cause}".replace("-", "−") for cause, change in each.items()]
                for each in changes.values()
            ],
            "worn": [len(+each) for each in effects.values()],
            "emoji": False,
        }


async def test_a_fight_fills_a_television_and_the_width_of_a_phone(hall):
    bea = await duel(hall, 10_000, {"class_": "druid", "name": "W" * 24}, {"class_": "rogue"})
    await hall.program(bea.room, "Dan")
    page = await hall.watch(bea.room)
    await bea.send("start")
    ring = page.locator(".ring")
    await expect(ring).to_be_visible()
    for width, height in [(1280, 720), (1920, 1080), (1024, 768)]:
        await page.set_viewport_size({"width": width, "height": height})
        box = await ring.bounding_box()
        assert box["width"] * box["height"] >= 0.7 * width * height
        await assert_fits(page, ".health, .points, .dude-status h2, #roomCode")
    await page.set_viewport_size(PHONE["viewport"])
    await expect(ring).to_have_css("width", "360px")
    await assert_fits(page, ".health, .points, .dude-status h2")


async def test_each_turn_of_a_scrubbed_replay_is_a_still_that_agrees_with_the_events(hall):
    bea = await duel(hall, 0, built("rogue", 2), built("druid", 1))
    await bea.send("start")
    page = await replay_of(hall, bea, **PHONE, **MOVING)
    replay = page.url.partition("replay=")[2]
    recording = await (await page.request.get(f"{hall.server.url}api/replays/{replay}")).json()
    events = recording["events"]
    expected = list(turns_in(events, events[0]["board"]["dudes"]))[1:-1][:10]
    position, ring, seen = page.get_by_label("Position"), page.locator(".ring"), {}
    await position.press("End")
    await position.press("Home")
    while len(seen) <= len(expected) + 1:
        told = await ring.evaluate(READ_THE_RING)
        seen[told["turn"]] = told
        assert await page.evaluate(BEATS) == []
        await position.press("ArrowRight")
    assert list(seen.values())[1:-1] == expected


async def test_a_turn_is_acted_for_whoever_meets_it_and_stands_for_whoever_comes_late(hall):
    bea = await duel(hall, 1000, {"class_": "wizard"}, {"class_": "wizard"})
    early = await hall.watch(bea.room, **MOVING)
    await early.evaluate(
        "addEventListener('animationstart', (it) => (window.acted ??= []).push(it.animationName))"
    )
    await bea.send("start")
    await bea.expect("turn_started", turn=2)
    await bea.send("pause", paused=True)
    late = await hall.watch(bea.room, **MOVING)
    await expect(late.locator(".outcome")).to_be_visible()
    assert await late.evaluate(BEATS) == []
    await expect(early.locator(".paused")).to_be_visible()
    rings = await asyncio.gather(
        *(it.locator(".ring").evaluate(READ_THE_RING) for it in (early, late))
    )
    assert rings[0] == rings[1]
    assert {"enter", "tumble", "cast", "fly"} <= set(await early.evaluate("acted"))


async def test_the_knockout_is_the_loudest_sound(hall):
    thorns = {"class_": "druid", "tactics": [{"use": "thorns"}]}
    bea = await duel(hall, 300, thorns, {"class_": "wizard", "tactics": []})
    page = await hall.watch(bea.room)
    await page.evaluate(RECORD_VOLUMES)
    await press(page, "Language and display")
    await page.get_by_role("switch", name="Sound").check()
    await press(page, "Close")
    await bea.send("start")
    await expect(page.locator(".results h2")).to_have_text("Bea wins!")
    volumes = await page.evaluate("volumes")
    loudest = [at for at, volume in enumerate(volumes) if volume == max(volumes)]
    assert max(volumes) >= 2 * max(volume for volume in volumes if volume != max(volumes))
    assert len(volumes) / 2 < loudest[0] <= loudest[-1] < loudest[0] + 5  # Once, near the end.


async def test_a_warning_comes_before_the_knockout_and_the_crown_after_it(hall):
    thorns = {"class_": "druid", "tactics": [{"use": "thorns"}]}
    bea = await duel(hall, 0, thorns, {"class_": "wizard", "tactics": []})
    await bea.send("start")
    page = await replay_of(hall, bea)
    position = page.get_by_label("Position")
    await position.press("End")
    await expect(page.locator(".victor")).to_have_text("WinnerBea")
    while await page.locator(".victor").count():
        await position.press("ArrowLeft")
    await expect(page.locator(".knockout .shout")).to_have_text("K.O.!")
    await position.press("ArrowLeft")
    await expect(page.locator(".tense .danger")).to_contain_text("One hit from defeat!Cleo")


async def test_a_look_is_changed_in_the_workshop_and_follows_its_dude(hall):
    bea = await hall.room("dudes", pace=10_000)
    page = await hall.join(bea.room, "Aino", **PHONE)
    await expect(button(page, "Look from the name")).to_be_disabled()
    await press(page, "Colour")
    look = (await bea.expect("dude_chosen"))["look"]
    await page.get_by_label("Wizard").check()
    await page.get_by_label("Doomsayer").check()
    await press(page, "Edit tactics")
    await press(page.get_by_role("group", name="Rule 1"), "Remove the rule")
    await press(page, "Save tactics")
    await expect(page.get_by_label("Your own")).to_be_checked()
    await press(page, "Hair")
    while (changed := (await bea.expect("dude_chosen"))["look"]) == look:
        pass
    assert changed % 1000 == look % 1000

    cleo = await hall.room("dudes", "Cleo", pace=10_000)
    await hall.join(cleo.room, "Aino", page)
    await cleo.expect("dude_chosen", class_="wizard", look=changed)
    fills = "paths => paths.map((path) => path.getAttribute('fill')).sort()"
    chosen = await page.locator(".wardrobe .figure > path").evaluate_all(fills)
    await cleo.send("start")
    await expect(page.locator(".combatant")).to_have_count(2)
    assert await page.locator(".body").first.locator(".figure > path").evaluate_all(fills) == chosen

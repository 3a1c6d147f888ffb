"""What both releases stored of Dudes becomes what today's code would have stored."""

import json
from copy import deepcopy
from functools import reduce
from operator import or_

import msgspec
import pytest

from playhall.game import tag_of
from playhall.games.dudes.game import Dudes
from playhall.migration.dudes import upgrade_board, upgrade_fact, upgrade_game, upgrade_replay
from tests.games.dudes.driver import DudesDriver
from tests.games.dudes.test_board import follow, mixed
from tests.store.formats.fixtures import IN_FORMAT_1, lost, read

ANY_FACT = reduce(or_, Dudes.facts)
TAGS = {tag_of(fact) for fact in Dudes.facts}
TODAYS_BOARD = mixed(2).board


@pytest.fixture(scope="module", params=IN_FORMAT_1, ids=lambda release: release.name)
def keys(request):
    return read(request.param, "redis-keys.json")


def rooms(keys):
    """Each room that plays only Dudes: its checkpoint's game, its later facts and all its facts."""
    for key in (key for key in keys if key.endswith(":room")):
        room, stream = keys[key][1], keys[key.replace(":room", ":journal")][1]
        entries = [json.loads(fields["e"])[3] for _, fields in stream]
        later = entries[len(entries) - int(room["position"]) + int(room["base"]) :]
        game, facts = json.loads(room["checkpoint"])["game"], reduce(list.__add__, entries, [])
        if game["game"] == "dudes" and all(fact["type"] != "game_changed" for fact in facts):
            yield game, reduce(list.__add__, later, []), facts


def replays(keys):
    found = (json.loads(value) for key, (_, value, *_) in keys.items() if ":replay:" in key)
    return [replay for replay in found if replay["game"] == "dudes"]


def upgraded(upgrade, old, *context):
    before = deepcopy(old)
    new = upgrade(old, *context)
    assert old == before
    assert upgrade(new, *context) == new
    return new


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def read_whole(stored, kind):
    struct = msgspec.convert(stored, kind)
    assert not list(lost(as_json(struct), stored))
    return struct


def test_every_stored_fact_is_read_whole(keys):
    facts = [fact for *_, every in rooms(keys) for fact in every if fact["type"] in TAGS]
    assert {"duel_ended", "effect_expired"} <= {fact["type"] for fact in facts}
    for fact in facts:
        read_whole(upgraded(upgrade_fact, fact), ANY_FACT)


def test_every_stored_game_is_read_whole_and_plays_to_its_end(keys):
    played = 0
    for stored, later, _ in rooms(keys):
        driver = DudesDriver(5)
        driver.game = read_whole(upgraded(upgrade_game, stored), Dudes)
        for fact in (fact for fact in later if fact["type"] in TAGS):
            driver.game.apply(msgspec.convert(upgrade_fact(fact), ANY_FACT))
        if driver.game.duel:
            driver.finish()
            board = driver.game.board(None, over=True)
            assert board["records"][-1]["duel"] == board["duel"]
            played += 1
    assert played >= 4


def test_a_stored_board_gets_todays_fields(keys):
    boards = [fact["board"] for *_, every in rooms(keys) for fact in every if "board" in fact]
    assert any(board["seed"] for board in boards)
    for old in boards:
        board = upgraded(upgrade_board, old)
        assert board.keys() == TODAYS_BOARD.keys()
        assert not board["seed"] or board["records"][-1]["seed"] == board["seed"]


def test_a_last_board_tells_what_its_replay_does(keys):
    games = {game["duel"]["seed"]: game for game, *_ in rooms(keys) if game["duel"]}
    replay = next(each for each in replays(keys) if each["events"][-1]["board"]["seed"] in games)
    old, whole = (each["events"][-1]["board"] for each in (replay, upgrade_replay(replay)))
    with_game = upgraded(upgrade_board, old, games[old["seed"]])
    assert (with_game["story"], with_game["records"][-1]) == (whole["story"], whole["records"][-1])
    alone, attacks = (
        [line for line in board["story"] if line["type"] == "attack"]
        for board in (upgrade_board(old), whole)
    )
    assert alone[-5:] == attacks[-5:]


def test_the_events_of_an_old_replay_lead_to_its_last_board(keys):
    assert replays(keys)
    for replay in replays(keys):
        first, *events, last = upgraded(upgrade_replay, replay)["events"]
        board = first["board"]
        assert board.keys() == last["board"].keys() == TODAYS_BOARD.keys()
        for event in events:
            follow(board, {name: event[name] for name in event if name not in ("at", "rule")})
        assert board | {"fired": None} == last["board"] | {"fired": None}


def without(value, *names):
    if isinstance(value, dict):
        return {key: without(each, *names) for key, each in value.items() if key not in names}
    return [without(each, *names) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("ending", ["fought", "forfeited", "given up"])
def test_a_replay_of_the_first_release_gets_back_all_that_it_lacked(ending):
    driver = mixed(5)
    started = {"type": "round_started", "board": driver.board}
    for _ in range(30):
        driver.step()
    if ending == "forfeited":
        for player in ("p1", "p2", "p3"):
            driver.leave(player)
    if ending != "given up":
        driver.finish()
    ended = {"type": "round_ended", "board": driver.game.board(None, over=True)}
    today = as_json({"settings": {"refit": 0}, "events": [started, *driver.events, ended]})
    new = ("own", "own_effects", "story", "used", "record", "records", "refit", "predictions")
    old = without(today, *new, "fired")
    for event in (old["events"][0], old["events"][-1]):
        del event["board"]["forfeit"]
    assert without(upgrade_replay(old), "fired") == without(today, "fired")


def test_an_effect_that_gave_way_gets_its_name_back_and_a_dude_keeps_its_own():
    driver = DudesDriver()
    when = [{"who": "me", "what": "effects", "is": "at_most", "value": 0, "effect": "oak_skin"}]
    tactics = [{"use": "oak_skin", "when": when}, {"use": "landslide"}]
    loadout = ["oak_skin", "landslide"]
    driver.choose("p1", "druid", name="druid.oak_skin", loadout=loadout, tactics=tactics)
    driver.play_round()
    for upgrade, today in ((upgrade_game, driver.game), (upgrade_board, driver.board)):
        text = json.dumps(without(as_json(today), "own"))
        for name in loadout:
            text = text.replace(f'"{name}"', f'"druid.{name}"')
        assert upgrade(json.loads(text)) == as_json(today)

"""What a host is told of a list, and what the others are not."""

import pytest

from playhall.client import Refused

LIST = "Word,German\ncell wall,Zellwand\norbit,Bahn\n" + "r2d2,Roboter\n" * 7


async def settings_of(client):
    return (await client.sync())["state"]["settings"]


async def test_only_the_host_sees_the_table_and_every_entry(hall):
    ann, bob = await hall.connect(), await hall.connect()
    await bob.create("wordle", "Bob")
    await ann.join(bob.room, "Ann")
    await bob.send("pass_host", player="p2")
    full = (await ann.send("configure", settings={"words": LIST}))["words"]
    assert len(full["examples"]) == 7
    assert full["accepted"][0] == {
        "word": "CELL WALL",
        "clue": "Zellwand",
        "length": 9,
        "plain": False,
    }
    assert full["kinds"][1] == {"length": 5, "plain": True, "count": 1}
    assert "orbit" not in str(await bob.sync()).lower()

    for words, layout in (LIST, {"column": "1"}), (LIST, []), (LIST, {"row": 1}):
        with pytest.raises(Refused, match="words_layout must be"):
            await ann.send("configure", settings={"words": words, "words_layout": layout})
    for words in "r2d2,1\nc3po,2", "ice cream,1\ncell wall,2":
        with pytest.raises(Refused) as refused:
            await ann.send("configure", settings={"words": words})
        assert len(refused.value.details["words"]["table"]["rows"]) == 2
    with pytest.raises(Refused, match="Put commas between separate words"):
        await ann.send("configure", settings={"words": "cat dog fish bird"})
    assert (await settings_of(bob))["word_count"] == 2


async def test_a_tag_lasts_as_long_as_its_list(hall):
    ann = await hall.connect()
    await ann.create("wordle", "Ann", words=["orbit"], words_tag="first")
    await ann.send("configure", settings={"seconds": 60})
    await ann.send("configure", game="hangman")
    assert (await settings_of(ann))["words_tag"] == "first"
    await ann.send("configure", settings={"words": ["comet"]})
    await ann.send("configure", game="wordle")
    assert "words_tag" not in await settings_of(ann)
    with pytest.raises(Refused, match="words_tag must be"):
        await ann.send("configure", settings={"words": ["comet"], "words_tag": "<b>"})

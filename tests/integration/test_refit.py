async def test_a_refit_a_prediction_and_votes_reach_everyone(hall):
    aino, bo, late, fan, other_fan, tv = [await hall.connect() for _ in range(6)]
    await aino.create("dudes", "Aino", refit=300, pace=0)
    await bo.join(aino.room, "Bo")
    sparred = await bo.send(
        "spar", dude={"class": "druid"}, against={"class": "druid", "tactics": []}
    )
    assert sparred["wins"] == [sparred["runs"], 0]
    await aino.send("start")
    await late.join(aino.room, "Late")
    for spectator, side in ((fan, aino), (other_fan, bo)):
        await spectator.watch(aino.room)
        await spectator.send("predict", player=side.you)
    await tv.watch(aino.room)
    await tv.expect("poll", votes={aino.you: 1, bo.you: 1})
    await other_fan.close()
    await tv.expect("poll", votes={aino.you: 1})

    await aino.send("dude", class_="fighter", loadout=["shield_wall"])
    await late.send("predict", player=bo.you)
    for player in (aino, bo):
        await player.send("ready")
    assert (await tv.expect("round_ended"))["points"] == {aino.you: 0, bo.you: 2, late.you: 1}

from random import Random

from bench.dudes import replies
from bench.dudes.field import equilibrium
from bench.dudes.referee import Referee
from bench.dudes.search import DOUBLE_DOSE, READY_MADE
from playhall.games.dudes.builds.sparring import measure
from playhall.games.dudes.builds.spec import read_spec
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.engine.tactics import shown


def test_a_reply_is_legal_and_counters_the_rogue_that_beats_every_default(monkeypatch):
    monkeypatch.setattr(replies, "CHILDREN", 8)
    monkeypatch.setattr(replies, "TRIMMING_DUELS", 40)
    dice = Random(1)
    reply = replies.Replier(Referee(dice), dice).best(Druid, {DOUBLE_DOSE: 1}, [], generations=1)
    sent = {"class": "druid", "loadout": list(reply.effects), "tactics": shown(reply.rules)}
    assert read_spec(sent) == reply
    assert measure(reply.side("a"), DOUBLE_DOSE.side("b"), map(str, range(300))).share > 0.55


def test_the_field_shares_out_a_circle_of_counters_and_drops_a_loser():
    *circle, loser = builds = READY_MADE[:4]
    rates = {(one, other): 0.5 for one in builds for other in builds}
    for at, build in enumerate(circle):
        for beaten in (circle[at - 1], loser):
            rates[build, beaten], rates[beaten, build] = 0.7, 0.3
    field = equilibrium(builds, rates)
    assert {build: round(weight, 1) for build, weight in field.items()} == dict.fromkeys(
        circle, 0.3
    )

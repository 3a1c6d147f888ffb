"""Trying a Dude out. Nothing here knows of a room, so no rival's secrets can be used."""

from collections.abc import Generator, Sequence
from random import Random

from playhall.game import Json, Refusal, Work
from playhall.games.dudes import dice, roster
from playhall.games.dudes.card import Card
from playhall.games.dudes.design import Design
from playhall.games.dudes.design_reader import read_design
from playhall.games.dudes.facts import shown_dudes
from playhall.games.dudes.fight import Corner, Script
from playhall.games.dudes.moves import Spar
from playhall.games.dudes.odds import Faulty, seeded_fight

OWN, RIVAL = "dude", "against"

RUNS_AGAINST_ONE = 1000
RUNS_AGAINST_EACH = 100
MOST_TURNS_IN_ALL = 40_000  # A build whose duels drag on gets fewer runs, and costs no more.
_TURNS_A_SLICE = 100


def answer(question: Spar, randomness: Random) -> Work[Json]:
    own = _read(question.dude, OWN)
    if question.against is not None:
        rival = _read(question.against, RIVAL)
        if question.practice:
            return _practise(own, rival, dice.new_seed(randomness))
        return _against_one(own, rival)
    if question.practice:
        raise Refusal("bad_message", 'A practice duel needs a Dude to be "against".')
    return _against_ready_made(own)


def _read(sent: object, field: str) -> Design:
    try:
        return read_design(sent)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, field=field, **refusal.details) from None


def _against_one(own: Design, rival: Design) -> Work[Json]:
    runs, (wins,) = yield from _tally(own, [rival], RUNS_AGAINST_ONE)
    return {"runs": runs, "wins": wins}


def _against_ready_made(own: Design) -> Work[Json]:
    builds = [
        (kind, number, build)
        for kind in roster.classes().values()
        for number, build in enumerate(kind.builds)
    ]
    rivals = [Design.of(kind, build) for kind, _, build in builds]
    runs, wins = yield from _tally(own, rivals, RUNS_AGAINST_EACH)
    return {
        "runs": runs * len(rivals),
        "wins": [sum(side) for side in zip(*wins, strict=True)],
        "builds": [
            {"class": kind.name, "build": number, "runs": runs, "wins": each}
            for (kind, number, _), each in zip(builds, wins, strict=True)
        ],
    }


def _tally(
    own: Design, rivals: Sequence[Design], most_runs: int
) -> Generator[None, None, tuple[int, list[list[int]]]]:
    """The dice are always the same, so that only a change in a build changes its result."""
    one, others = own.corner(OWN), [rival.corner(RIVAL) for rival in rivals]
    wins = [[0, 0] for _ in rivals]
    runs = turns = rested = 0
    while runs < most_runs and turns < MOST_TURNS_IN_ALL:
        for other, tally in zip(others, wins, strict=True):
            script = _fight(one, other, f"spar/{runs}")
            turns += len(script.turns)
            if script.winner is not None:
                tally[script.winner == RIVAL] += 1
            if turns - rested >= _TURNS_A_SLICE:
                rested = turns
                yield
        runs += 1
    return runs, wins


def _practise(own: Design, rival: Design, seed: str) -> Work[Json]:
    yield
    script = _fight(own.corner(OWN), rival.corner(RIVAL), seed)
    dudes = {
        player: Card.fresh(design.kind, design.name or design.kind.title["en"])
        for player, design in ((OWN, own), (RIVAL, rival))
    }
    events: list[Json] = []
    for turn, happenings in enumerate(script.turns, 1):
        events.append({"type": "turn_started", "player": script.mover(turn), "turn": turn})
        events += [each.public() | each.private().get(OWN, {}) for each in happenings]
    return {
        "runs": 1,
        "wins": [int(script.winner == player) for player in dudes],
        "practice": {"dudes": shown_dudes(dudes), "seed": seed, "events": events},
    }


def _fight(one: Corner, other: Corner, seed: str) -> Script:
    try:
        return seeded_fight(one, other, seed)
    except Faulty:
        raise Refusal("not_allowed", "One of those classes is broken.", reason="fault") from None

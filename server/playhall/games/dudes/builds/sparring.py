"""Trying a Dude out. Nothing here knows of a room, so no rival's secrets can be used."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from playhall.game import Json, Question, Refusal, Work
from playhall.games.dudes.builds.spec import DudeSpec, read_spec
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine import dice
from playhall.games.dudes.engine.dude import DudeStatus, shown_dudes
from playhall.games.dudes.engine.simulation import Script, Side, simulate

OWN, RIVAL = "dude", "against"

RUNS_AGAINST_ONE = 1000
RUNS_AGAINST_EACH = 100
MOST_TURNS_IN_ALL = 40_000  # A build whose duels drag on gets fewer runs, and costs no more.
_TURNS_A_SLICE = 100


class Spar(Question, frozen=True, kw_only=True, tag="spar"):
    dude: Any
    against: Any = None
    """With none, each of the ready-made builds."""
    practice: bool = False
    """One duel with all its events, in place of many."""


class Odds(Struct, frozen=True):
    """How often one Dude beats another."""

    runs: int
    wins: tuple[int, int]
    draws: int
    turns: int

    @property
    def share(self) -> float:
        """How many of the duels the first won, from 0 to 1."""
        return self.wins[0] / self.runs

    @property
    def mean_turns(self) -> float:
        return self.turns / self.runs


Fight = Callable[[Side, Side, str], Script]


class Faulty(Exception):
    """A class's code failed, so the numbers would mean nothing."""


def simulate_seeded(one: Side, other: Side, seed: str) -> Script:
    """The duel that a room would play with this seed."""
    first, second = (other, one) if dice.coin(seed) else (one, other)
    script = simulate(first, second, dice.rolls(seed))
    if script.fault is not None:
        raise Faulty(script.fault)
    return script


def measure(one: Side, other: Side, seeds: Iterable[str], fight: Fight = simulate_seeded) -> Odds:
    """Fight once with each seed."""
    winners = {one.player: 0, other.player: 0, None: 0}
    turns = 0
    for seed in seeds:
        script = fight(one, other, seed)
        winners[script.winner] += 1
        turns += len(script.turns)
    wins = (winners[one.player], winners[other.player])
    return Odds(sum(winners.values()), wins, winners[None], turns)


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


def _read(sent: object, field: str) -> DudeSpec:
    try:
        return read_spec(sent)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, field=field, **refusal.details) from None


def _against_one(own: DudeSpec, rival: DudeSpec) -> Work[Json]:
    runs, (wins,) = yield from _tally(own, [rival], RUNS_AGAINST_ONE)
    return {"runs": runs, "wins": wins}


def _against_ready_made(own: DudeSpec) -> Work[Json]:
    builds = [
        (kind, number, build)
        for kind in roster.classes().values()
        for number, build in enumerate(kind.builds)
    ]
    rivals = [DudeSpec.of(kind, build) for kind, _, build in builds]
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
    own: DudeSpec, rivals: Sequence[DudeSpec], most_runs: int
) -> Work[tuple[int, list[list[int]]]]:
    """The dice are always the same, so that only a change in a build changes its result."""
    one, others = own.side(OWN), [rival.side(RIVAL) for rival in rivals]
    wins = [[0, 0] for _ in rivals]
    runs = turns = rested = 0
    while runs < most_runs and turns < MOST_TURNS_IN_ALL:
        for other, tally in zip(others, wins, strict=True):
            script = _simulate_or_refuse(one, other, f"spar/{runs}")
            turns += len(script.turns)
            if script.winner is not None:
                tally[script.winner == RIVAL] += 1
            if turns - rested >= _TURNS_A_SLICE:
                rested = turns
                yield
        runs += 1
    return runs, wins


def _practise(own: DudeSpec, rival: DudeSpec, seed: str) -> Work[Json]:
    yield
    script = _simulate_or_refuse(own.side(OWN), rival.side(RIVAL), seed)
    dudes = {
        player: DudeStatus.fresh(spec.kind, spec.name or spec.kind.title["en"])
        for player, spec in ((OWN, own), (RIVAL, rival))
    }
    events: list[Json] = []
    for number, turn in enumerate(script.turns, 1):
        events.append({"type": "turn_started", "player": script.mover(number), "turn": number})
        events += [each.public() | each.private().get(OWN, {}) for each in turn]
    return {
        "runs": 1,
        "wins": [int(script.winner == player) for player in dudes],
        "practice": {"dudes": shown_dudes(dudes), "seed": seed, "events": events},
    }


def _simulate_or_refuse(one: Side, other: Side, seed: str) -> Script:
    try:
        return simulate_seeded(one, other, seed)
    except Faulty:
        raise Refusal("not_allowed", "One of those classes is broken.", reason="fault") from None

"""`playhall duel`: tell one fight, or measure many."""

import argparse
import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import combinations, islice
from pathlib import Path
from random import SystemRandom
from typing import assert_never

import orjson
from tqdm import tqdm

from playhall.cli.flags import UsageError
from playhall.game import Json, Refusal
from playhall.games.dudes.builds.sparring import Faulty, Odds, measure, simulate_seeded
from playhall.games.dudes.builds.spec import DudeSpec, read_spec
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine import dice, events
from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.simulation import MOST_TURNS, Script, Side

TABLE_RUNS = 10_000
LARGEST_FILE = 100_000
QUIET_SECONDS = 1  # A shorter run needs no progress bar.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dudes",
        nargs="*",
        metavar="DUDE",
        help="two, each a class or a JSON file: fighter my-dude.json",
    )
    parser.add_argument("--seed", metavar="N", help="the same seed gives the same result")
    parser.add_argument("--runs", type=int, metavar="N", help="fight N times and give win rates")
    parser.add_argument("--table", action="store_true", help="give every pairing's win rate")
    parser.add_argument("--json", action="store_true", help="give the win rates as JSON")


def run(arguments: argparse.Namespace) -> int:
    if arguments.runs is not None and arguments.runs < 1:
        raise UsageError("--runs must be 1 or more.")
    if len(arguments.dudes) != (0 if arguments.table else 2):
        raise UsageError(
            "Name two classes or files, as in `playhall duel fighter wizard`, or only --table."
        )
    seed = dice.new_seed(SystemRandom()) if arguments.seed is None else arguments.seed
    if not seed.isprintable():
        raise UsageError("--seed must be a number, or other printable text.")
    try:
        if arguments.table:
            _print_table(seed, arguments.runs or TABLE_RUNS, as_json=arguments.json)
        elif arguments.runs or arguments.json:
            _print_odds(_sides(*arguments.dudes), seed, arguments.runs, as_json=arguments.json)
        else:
            _print_transcript(_sides(*arguments.dudes), seed)
    except Faulty as fault:
        raise UsageError(f"A class is broken: {fault}.") from None
    return 0


def _print_transcript(sides: tuple[Side, Side], seed: str) -> None:
    one, other = sides
    script = simulate_seeded(one, other, seed)
    print(f"{one.player} against {other.player}, with the seed {seed}.")
    for turn, happened in enumerate(script.turns, 1):
        print(f"Turn {turn}: {script.mover(turn)}")
        for event in happened:
            own, rival = sides if event.player == one.player else (other, one)
            print(f"  {_sentence(event, own.kind, rival.kind)}")
    print(_verdict(script))


def _sentence(event: events.TurnEvent, kind: type[Dude], rival: type[Dude]) -> str:
    """The players' ids are their Dudes' names."""

    def title(name: str, own: bool) -> str:
        pool = (kind if own else rival).pool
        return next((effect.title["en"] for effect in pool if effect.name == name), name)

    match event:
        case events.Attack(player, _, target, effect, roll, accuracy, armor, hit):
            aim = "itself" if target == player else target
            check = f"{roll} + {accuracy} = {roll + accuracy} against armor {armor}"
            outcome = "hit" if hit else "miss"
            return f"{player} uses {title(effect, own=True)} on {aim}: {check}, a {outcome}."
        case events.Passed(player):
            return f"{player} passes."
        case events.HealthChanged(player, health, change, cause, own):
            return f"{player}: health {change:+} to {health} ({title(cause, own)})."
        case events.ActionPointsChanged(player, points, change, cause, own):
            return f"{player}: action points {change:+} to {points} ({title(cause, own)})."
        case events.EffectApplied(player, effect, own):
            return f"{title(effect, own)} is on {player}."
        case events.EffectExpired(player, effect, own):
            return f"{title(effect, own)} wears off {player}."
        case _:
            assert_never(event)


def _verdict(script: Script) -> str:
    turns = len(script.turns)
    if script.winner is None:
        return f"A draw: after {turns} turns both have the same share of their health."
    last = script.turns[-1][-1]
    if isinstance(last, events.HealthChanged) and not last.health:
        return f"{script.winner} wins in {turns} turns."
    return f"{script.winner} wins with the larger share of health after {MOST_TURNS} turns."


def _print_odds(sides: tuple[Side, Side], seed: str, runs: int | None, *, as_json: bool) -> None:
    (odds,) = _measure_each([sides], seed, runs) if runs else [measure(*sides, [seed])]
    if as_json:
        print(json.dumps(_json(odds)))
        return
    for side, wins in zip(sides, odds.wins, strict=True):
        print(f"{side.player} won {wins:,} of {odds.runs:,} duels ({wins / odds.runs:.1%}).")
    print(f"{odds.draws:,} were drawn. A duel took {odds.mean_turns:.1f} turns on average.")


def _print_table(seed: str, runs: int, *, as_json: bool) -> None:
    names = list(roster.classes())
    pairs = list(combinations(names, 2))
    measured = _measure_each([_sides(*pair) for pair in pairs], seed, runs)
    table = dict(zip(pairs, measured, strict=True))
    if as_json:
        print(json.dumps([{"classes": pair, **_json(odds)} for pair, odds in table.items()]))
        return
    shares = {}
    for (one, other), odds in table.items():
        shares[one, other], shares[other, one] = (f"{wins / runs:.1%}" for wins in odds.wins)
    rows = [["", *names]]
    rows += [[row, *(shares.get((row, column), "-") for column in names)] for row in names]
    print(f"How often the row beats the column, in {runs:,} duels each:")
    print(*_aligned(rows, width=max(len(cell) for row in rows for cell in row)), sep="\n")


def _aligned(rows: list[list[str]], width: int) -> Iterator[str]:
    for label, *cells in rows:
        yield "  ".join([label.ljust(width), *(cell.rjust(width) for cell in cells)])


def _sides(one: str, other: str) -> tuple[Side, Side]:
    first, second = _spec(one), _spec(other)
    one, other = (spec.name or spec.kind.title["en"] for spec in (first, second))
    if one == other:
        one, other = f"{one} 1", f"{other} 2"
    return first.side(one), second.side(other)


def _spec(argument: str) -> DudeSpec:
    """The class of this name, or else the Dude in this file."""
    if kind := roster.classes().get(argument.lower()):
        return DudeSpec(kind)
    try:
        with Path(argument).open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError) and argument.isidentifier():
            raise UsageError(roster.no_such_class(argument)) from None
        raise UsageError(f"Cannot read {argument}: {error.strerror}.") from None
    if len(content) > LARGEST_FILE:
        raise UsageError(f"{argument} is too large to be a Dude.")
    try:
        return read_spec(orjson.loads(content.removeprefix(BOM_UTF8)))
    except orjson.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UsageError(f"{argument} is not JSON: {error.msg} at {place}.") from None
    except Refusal as refusal:
        raise UsageError(f"{argument}: {refusal.message}") from None


def _measure_each(pairings: list[tuple[Side, Side]], seed: str, runs: int) -> list[Odds]:
    with tqdm(range(runs * len(pairings)), unit=" duels", delay=QUIET_SECONDS, leave=False) as bar:
        seeds = (f"{seed}/{number}" for number in bar)
        return [measure(*sides, islice(seeds, runs)) for sides in pairings]


def _json(odds: Odds) -> Json:
    return {
        "runs": odds.runs,
        "wins": odds.wins,
        "draws": odds.draws,
        "mean_turns": round(odds.mean_turns, 2),
    }

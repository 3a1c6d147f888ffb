"""`playhall duel`: tell one fight, or measure many."""

import argparse
import json
import random
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from itertools import combinations, count, islice
from pathlib import Path
from typing import assert_never

import orjson

from playhall.cli import entries
from playhall.cli.flags import UsageError
from playhall.game import Json, Refusal
from playhall.games.dudes.builds.sparring import Faulty, Fight, Odds, measure, simulate_seeded
from playhall.games.dudes.builds.spec import DudeSpec, read_spec
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine import dice, events
from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.simulation import MOST_TURNS, Script, Side
from playhall.league.dude_files import load_dude, try_out
from playhall.league.guard import Guard
from playhall.league.mistakes import Mistake
from playhall.league.referee import Witness
from playhall.league.workers import Workers

TABLE_RUNS = 10_000
LARGEST_FILE = 100_000
_DUELS_A_TICK = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dudes",
        nargs="*",
        metavar="DUDE",
        help="two, each a class, a Python file or a JSON file: mine.py wizard",
    )
    parser.add_argument("--runs", type=int, metavar="N", help="fight N times and give win rates")
    parser.add_argument("--table", action="store_true", help="give every pairing's win rate")
    parser.add_argument("--json", action="store_true", help="give the win rates as JSON")
    entries.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.runs is not None and arguments.runs < 1:
        raise UsageError("--runs must be 1 or more.")
    if len(arguments.dudes) != (0 if arguments.table else 2):
        raise UsageError(
            "Name two classes or files, as in `playhall duel fighter wizard`, or only --table."
        )
    seed, runs, as_json = entries.seed_in(arguments), arguments.runs, arguments.json
    try:
        if arguments.table:
            _print_table(seed, runs or TABLE_RUNS, as_json=as_json)
        elif any(map(_is_python, arguments.dudes)):
            _duel_with_files(arguments, seed)
        else:
            sides = _sides(*map(_spec, arguments.dudes))
            with entries.progress_bar(runs or 1) as bar:
                lines = _report(sides, seed, runs, as_json, simulate_seeded, bar.update)
            print(*lines, sep="\n")
    except Faulty as fault:
        raise UsageError(f"A class is broken: {fault}.") from None
    return 0


def _is_python(argument: str) -> bool:
    return argument.lower().endswith(".py")


def _duel_with_files(arguments: argparse.Namespace, seed: str) -> None:
    """In a worker, so that an endless loop is a mistake like any other."""
    files = [Path(each) for each in arguments.dudes if _is_python(each)]
    specs = [None if _is_python(each) else _spec(each) for each in arguments.dudes]
    budget, runs = entries.budget_in(arguments), arguments.runs
    with Workers(entries.limits_in(arguments, "dudes")) as workers:
        try:
            with entries.progress_bar(runs or 1) as bar:
                given = specs, seed, runs, arguments.json
                lines = workers.run(
                    files, _report_on_files, *given, answer=bar.update, echo=not runs
                )
        except Mistake as mistake:
            raise UsageError(mistake.within(str(files[mistake.entry]))) from None
        print(*lines, sep="\n", flush=True)
        for file in dict.fromkeys(files):
            try:
                workers.run([file], try_out, budget, 0, share_of_memory=0.5)
            except Mistake as mistake:
                print(f"A league would leave out {mistake.within(str(file))}", file=sys.stderr)


def _report_on_files(
    guard: Guard, specs: list[DudeSpec | None], seed: str, runs: int | None, as_json: bool
) -> list[str]:
    """Each of the specs that is `None` stands for the next file."""
    random.seed(seed)
    numbers = count()
    own = [None if spec else next(numbers) for spec in specs]
    loaded = [
        spec or DudeSpec(load_dude(guard, at or 0)) for spec, at in zip(specs, own, strict=True)
    ]
    # A file's Dude chooses in its code, even if it has inherited tactics.
    one, other = (
        side if spec else Side(side.player, side.kind)
        for side, spec in zip(_sides(*loaded), specs, strict=True)
    )
    at_fault = {one.player: own[0] or 0, other.player: own[1] or 0}

    def fight(one: Side, other: Side, seed: str) -> Script:
        guard.step()
        order = (other, one) if dice.coin(seed) else (one, other)
        return Witness(dice.rolls(seed), at_fault, guard.shared).fight(*order)

    return _report((one, other), seed, runs, as_json, fight, guard.ask)


def _report(
    sides: tuple[Side, Side],
    seed: str,
    runs: int | None,
    as_json: bool,
    fight: Fight,
    progress: Callable[[int], object],
) -> list[str]:
    if not (runs or as_json):
        return list(_transcript(sides, seed, fight(*sides, seed)))
    odds = measure(*sides, _seeds(seed, runs, progress) if runs else [seed], fight)
    if as_json:
        return [json.dumps(_json(odds))]
    return [
        *(
            f"{side.player} won {wins:,} of {odds.runs:,} duels ({wins / odds.runs:.1%})."
            for side, wins in zip(sides, odds.wins, strict=True)
        ),
        f"{odds.draws:,} were drawn. A duel took {odds.mean_turns:.1f} turns on average.",
    ]


def _seeds(seed: str, runs: int, progress: Callable[[int], object]) -> Iterator[str]:
    for first in range(0, runs, _DUELS_A_TICK):
        numbers = range(first, min(first + _DUELS_A_TICK, runs))
        yield from (f"{seed}/{number}" for number in numbers)
        progress(len(numbers))


def _transcript(sides: tuple[Side, Side], seed: str, script: Script) -> Iterator[str]:
    one, other = sides
    yield f"{one.player} against {other.player}, with the seed {seed}."
    for turn, happened in enumerate(script.turns, 1):
        yield f"Turn {turn}: {script.mover(turn)}"
        for event in happened:
            own, rival = sides if event.player == one.player else (other, one)
            yield f"  {_sentence(event, own.kind, rival.kind)}"
    yield _verdict(script)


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
    if turns < MOST_TURNS or (isinstance(last, events.HealthChanged) and not last.health):
        return f"{script.winner} wins in {turns} turns."
    return f"{script.winner} wins with the larger share of health after {MOST_TURNS} turns."


def _print_table(seed: str, runs: int, *, as_json: bool) -> None:
    names = list(roster.classes())
    pairs = list(combinations(names, 2))
    measured = _measure_each([_sides(*map(_spec, pair)) for pair in pairs], seed, runs)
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


def _sides(first: DudeSpec, second: DudeSpec) -> tuple[Side, Side]:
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
    with entries.progress_bar(runs * len(pairings)) as bar:
        seeds = _seeds(seed, runs * len(pairings), bar.update)
        return [measure(*sides, islice(seeds, runs)) for sides in pairings]


def _json(odds: Odds) -> Json:
    return {
        "runs": odds.runs,
        "wins": odds.wins,
        "draws": odds.draws,
        "mean_turns": round(odds.mean_turns, 2),
    }

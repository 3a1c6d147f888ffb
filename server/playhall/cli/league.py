"""`playhall league`: rank a folder of Python files."""

import argparse
import asyncio
import json
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import msgspec
from msgspec.structs import replace

from playhall.cli import entries, flags
from playhall.cli.flags import UsageError
from playhall.cli.serve import stop_signal
from playhall.game import Game
from playhall.game.text import LONGEST_NAME, sanitise
from playhall.league import duels, solvers, table, tournament
from playhall.league.budget import Budget
from playhall.league.mistakes import Mistake
from playhall.league.show import seat_of, showing
from playhall.league.table import League, LeftOut, file_name
from playhall.league.tournament import FINALISTS, Finalist
from playhall.league.workers import Workers
from playhall.net.listener import listen
from playhall.words.languages import LANGUAGES
from playhall.words.library import Library

USUAL_RUNS = {"dudes": 1000, "wordle": 200}
_NOT_PYTHON = (".py.txt", ".ipynb")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The files run with your rights. The limits catch mistakes, and are no sandbox."
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="each .py file in it is one entry")
    add("--game", choices=list(USUAL_RUNS), default="dudes", help="(default: dudes)")
    add("--runs", type=int, metavar="N", help="duels a pair (default: 1000), or words (200)")
    add("--language", choices=LANGUAGES, help="of the solvers' words (default: en)")
    entries.add_arguments(parser)
    add("--workers", type=int, metavar="N", help="processes at once (default: one for each core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--csv", type=Path, metavar="FILE", help="also write the table to a file")
    add("--show", action="store_true", help="then serve the result, for a projector")
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="for --show (default: 127.0.0.1)")
    add("--port", type=flags.port, default=0, metavar="N", help="for --show (default: a free one)")


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    files, misnamed = _entries_in(arguments.folder)
    seed, budget = entries.seed_in(arguments), entries.budget_in(arguments)
    limits = entries.limits_in(arguments, arguments.game)
    with ExitStack() as stack:
        # A port that is taken, or a file that cannot be written, must not cost a whole run.
        if arguments.show:
            listener = stack.enter_context(listen(arguments.host, arguments.port))
        if arguments.csv:
            _write(arguments.csv, None)
        workers = stack.enter_context(Workers(limits, arguments.workers or _cores()))
        league = _play(arguments, files, workers, budget, seed)
        league = replace(league, left_out=[*league.left_out, *misnamed])
        as_json = [json.dumps(msgspec.to_builtins(league))]
        print(*(as_json if arguments.json else table.as_text(league)), sep="\n", flush=True)
        if arguments.csv:
            _write(arguments.csv, table.as_csv(league))
        if not league.table:
            raise UsageError("Every entry was left out.")
        if league.table[0].score is None:
            print("playhall: A league of Dudes needs a second entry.", file=sys.stderr)
        if arguments.show:
            game, names = _stage(league, files, workers, budget)
            asyncio.run(_show(listener, league, game, names, to_stderr=arguments.json))
    return 0


def _check(arguments: argparse.Namespace) -> None:
    for name in ("runs", "workers"):
        if (number := getattr(arguments, name)) is not None and number < 1:
            raise UsageError(f"--{name} must be 1 or more.")
    if arguments.game == "wordle" and arguments.budget:
        raise UsageError("--budget is for Dudes.")
    if arguments.game == "dudes" and arguments.language:
        raise UsageError("--language is for --game wordle.")


def _entries_in(folder: Path) -> tuple[list[Path], list[LeftOut]]:
    """The Python files, and those that somebody handed in for one."""
    try:
        found = [it for it in folder.iterdir() if it.name[0] not in "._" and not it.is_dir()]
    except OSError as error:
        raise UsageError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    found.sort(key=lambda file: file.name)
    if not (files := [file for file in found if file.suffix.lower() == ".py"]):
        raise UsageError(f"There are no .py files in {folder}. Its subfolders are not searched.")
    misnamed = [file for file in found if file.name.lower().endswith(_NOT_PYTHON)]
    return files, [LeftOut(file_name(it), "Its name does not end in .py.") for it in misnamed]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _write(file: Path, content: bytes | None) -> None:
    """With no content, only see that it can be written."""
    try:
        with file.open("ab" if content is None else "wb") as opened:
            opened.write(content or b"")
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}.") from None


def _play(
    arguments: argparse.Namespace, files: list[Path], workers: Workers, budget: Budget, seed: str
) -> League:
    runs = arguments.runs or USUAL_RUNS[arguments.game]
    if arguments.game == "wordle":
        pack = Library().pack(arguments.language or "en")
        runs = min(runs, len(solvers.possible_answers(pack)))
        with entries.progress_bar(runs * len(files), "words") as bar:
            return solvers.play(files, workers, pack, seed, runs, bar.update)
    runs += runs % 2  # So that both start equally often.
    with entries.progress_bar(duels.work_in(len(files), runs)) as bar:
        return duels.play(files, workers, budget, seed, runs, bar.update)


def _stage(
    league: League, files: Sequence[Path], workers: Workers, budget: Budget
) -> tuple[type[Game], list[str]]:
    """The game that shows the best Dudes' tournament, and their authors' names: their files'."""
    by_name = {file_name(file): file for file in files}
    finalists, names = {}, []
    for place, row in enumerate(league.table[:FINALISTS] if league.game == "dudes" else [], 1):
        author = sanitise(Path(row.file).stem[:LONGEST_NAME]) or str(place)
        has_namesake = sum(other.name == row.name for other in league.table[:FINALISTS]) > 1
        title = (f"{author}: {row.name}" if has_namesake else row.name)[:LONGEST_NAME]
        try:
            finalists[seat_of(place)] = Finalist.of(by_name[row.file], title, place, workers)
        except Mistake as mistake:
            raise UsageError(mistake.within(row.file)) from None
        names.append(author)
    fought = tournament.fight_out(finalists, workers, budget, league.seed)
    return tournament.exhibition(finalists, fought), names


async def _show(
    listener: socket.socket, league: League, game: type[Game], names: list[str], *, to_stderr: bool
) -> None:
    stop = stop_signal()
    async with showing(listener, league, game, names) as url:
        said = f"\nOpen {url} on the projector. Ctrl+C stops it."
        print(said, file=sys.stderr if to_stderr else sys.stdout, flush=True)
        await stop.wait()

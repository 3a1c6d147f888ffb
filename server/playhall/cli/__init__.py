"""The `playhall` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from playhall.cli import admin, duel, league, new_game, serve, transfer, words
from playhall.cli.flags import UsageError
from playhall.net.listener import CannotListen
from playhall.store.store import StoreError
from playhall.words.reading import WordFileError

_PURPOSES = {
    "serve": "run the server",
    "duel": "tell a fight between two Dudes, or measure many",
    "league": "rank a folder of Python files: Dudes, or Wordle solvers",
    "admin": "list a running hall's rooms, close one, or delete a replay",
    "backup": "copy a hall into a file, even while it is played",
    "restore": "put a backup in a stopped hall's place, and keep the old hall",
    "copy": "copy a SQLite hall into Redis",
    "words": "print the words that the server would read from a file",
    "new-game": "write a small game in a package of its own, to start from",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="playhall", description="A game-night server.")
    parser.add_argument("--version", action="version", version=f"playhall {version('playhall')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, add_arguments, run in [
        ("serve", serve.add_arguments, serve.run),
        ("duel", duel.add_arguments, duel.run),
        ("league", league.add_arguments, league.run),
        ("admin", admin.add_arguments, admin.run),
        ("backup", transfer.add_backup_arguments, transfer.run_backup),
        ("restore", transfer.add_restore_arguments, transfer.run_restore),
        ("copy", transfer.add_copy_arguments, transfer.run_copy),
        ("words", words.add_arguments, words.run),
        ("new-game", new_game.add_arguments, new_game.run),
    ]:
        command = commands.add_parser(name, help=_PURPOSES[name], description=_PURPOSES[name])
        add_arguments(command)
        command.set_defaults(run=run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console must not stop the program.
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except (UsageError, CannotListen, StoreError, WordFileError) as error:
        print(f"playhall: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `playhall words FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status

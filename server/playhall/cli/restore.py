"""`playhall restore`."""

import argparse
from pathlib import Path

from playhall.cli import flags, transfer
from playhall.migration.halls import upgraded
from playhall.store.backup import restore
from playhall.store.sqlite.reader import read_backup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    transfer.add_file_and_store(parser, "a backup of a hall on SQLite or on Redis")


def run(arguments: argparse.Namespace) -> int:
    flags.resolve([transfer.STORE], arguments)
    new = "://" not in arguments.store and not Path(arguments.store).expanduser().exists()
    with transfer.sigterm_as_ctrl_c(), read_backup(arguments.file, transfer.progress) as source:
        tally = restore(
            upgraded(source), arguments.file, arguments.store, transfer.progress, _tell_of
        )
    # A Redis address may hold a password.
    place = "Redis" if "://" in arguments.store else arguments.store
    print(f"Restored {transfer.in_words(tally)} into {place}{', a new file' if new else ''}.")
    return 0


def _tell_of(kept: Path) -> None:
    print(f"The hall that was there is kept as {kept}", flush=True)

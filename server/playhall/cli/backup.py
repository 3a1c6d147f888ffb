"""`playhall backup`."""

import argparse

from playhall.cli import flags, transfer
from playhall.migration.halls import readable
from playhall.store import backup


def add_arguments(parser: argparse.ArgumentParser) -> None:
    transfer.add_file_and_store(parser, "where to write it; replaced once the new backup is whole")


def run(arguments: argparse.Namespace) -> int:
    flags.resolve([transfer.STORE], arguments)
    with transfer.sigterm_as_ctrl_c(), backup.reading(arguments.store, arguments.file) as source:
        tally = backup.save(readable(source), arguments.file, transfer.progress)
    print(f"Backed up {transfer.in_words(tally)} to {arguments.file}.")
    return 0

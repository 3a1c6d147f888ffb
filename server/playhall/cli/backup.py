"""`playhall backup`."""

import argparse

from playhall.cli import flags, transfer
from playhall.store.backup import back_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    transfer.add_file_and_store(parser, "where to write it; replaced once the new backup is whole")


def run(arguments: argparse.Namespace) -> int:
    flags.resolve([transfer.STORE], arguments)
    with transfer.sigterm_as_ctrl_c():
        tally = back_up(arguments.store, arguments.file, transfer.progress)
    print(f"Backed up {transfer.in_words(tally)} to {arguments.file}.")
    return 0

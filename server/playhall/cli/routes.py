"""The system's default routes, read from its routing table without sending anything."""

import os
import re
import subprocess
import sys
from pathlib import Path

_UP_WITH_GATEWAY = 0x3
_WINDOWS_ROW = re.compile(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+) +(\d+)\s*$", re.MULTILINE)


def default_interfaces() -> list[str]:
    """The interfaces that have a default route through a router, the preferred one first.

    They are given by name, or on Windows by address. A tunnel's route usually names no router.
    """
    try:
        if sys.platform == "linux":
            return read_linux(Path("/proc/net/route").read_text(errors="replace"))
        if sys.platform == "win32":
            system = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32")
            return read_windows(_output(str(system / "route.exe"), "print", "-4"))
        return read_macos(_output("/usr/sbin/netstat", "-rn", "-f", "inet"))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []  # The interfaces' names still allow a fair guess.


def read_linux(table: str) -> list[str]:
    found = []
    for row in table.splitlines()[1:]:
        name, _, _, flags, _, _, metric, mask, *_ = row.split()
        if int(mask, 16) == 0 and int(flags, 16) & _UP_WITH_GATEWAY == _UP_WITH_GATEWAY:
            found.append((int(metric), name))
    return [name for _, name in sorted(found)]


def read_macos(table: str) -> list[str]:
    """Older releases have two more columns before the name. `I` marks a route that is second."""
    found = re.findall(r"^default +\S+ +(\w*G\w*) +(?:\d+ +\d+ +)?(\S+)", table, re.MULTILINE)
    return [name for _, name in sorted(found, key=lambda route: "I" in route[0])]


def read_windows(table: str) -> list[str]:
    """Its words are in the system's language, so only the numbers are read."""
    found = _WINDOWS_ROW.findall(table)
    return [address for address, _ in sorted(found, key=lambda route: int(route[1]))]


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=2).stdout.decode("latin-1")

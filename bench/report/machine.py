"""The hardware and the versions behind a figure."""

import platform
import re
import shutil
import sqlite3
import subprocess
from importlib.metadata import version
from pathlib import Path

import psutil

from bench.servers import peers


def describe() -> str:
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    versions = {
        "Linux": platform.release(),
        "Python": platform.python_version(),
        **{package: version(package) for package in ("playhall", "websockets", "uvloop")},
        "SQLite": sqlite3.sqlite_version,
        **_redis(),
        **peers.versions(),
    }
    return (
        f"{model[1] if model else platform.machine()}, {psutil.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB. "
        f"{', '.join(f'{name} {number}' for name, number in versions.items())}."
    )


def _redis() -> dict[str, str]:
    if not shutil.which("redis-server"):
        return {}
    said = subprocess.check_output(["redis-server", "--version"], text=True)
    return {"redis-server": said.partition("v=")[2].split()[0]}

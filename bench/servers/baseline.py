"""Finding the code of an earlier Playhall, which runs on the present libraries."""

import os
import subprocess
import sys
from pathlib import Path

from bench.fault import Fault

RELEASE = "be216f9"
_REPOSITORY = Path(__file__).parents[2]


def source_of(baseline: str, folder: Path) -> Path:
    """What to import it from. `baseline` is a checkout, or a commit to unpack in `folder`."""
    if (Path(baseline) / "server/playhall").is_dir():
        return Path(baseline).resolve() / "server"
    command = ["git", "archive", "--end-of-options", baseline]
    archive = subprocess.run(command, cwd=_REPOSITORY, capture_output=True)
    if archive.returncode:
        raise Fault(f"{baseline} is neither a checkout of Playhall nor a commit of this one")
    checkout = folder / "baseline"
    checkout.mkdir()
    subprocess.run(["tar", "-x"], cwd=checkout, input=archive.stdout, check=True)
    if not (checkout / "server/playhall").is_dir():  # Or the present code would be imported.
        raise Fault(f"the commit {baseline} has no server/playhall")
    return checkout / "server"


def misses_of(source: Path) -> list[str]:
    """Its dictionary may differ from the present one."""
    command = [sys.executable, "-c", "from bench.words import misses; print(*misses())"]
    environment = os.environ | {"PYTHONPATH": str(source)}
    return subprocess.check_output(command, cwd=_REPOSITORY, env=environment, text=True).split()

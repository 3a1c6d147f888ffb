"""Running the client's build."""

import shutil
import subprocess
from pathlib import Path

from tests.client.typescript import CLIENT, ROOT

BUILD: list[str | Path] = ["node", ROOT / "scripts/client/build.js"]


def build(*arguments: str | Path) -> None:
    done = subprocess.run([*BUILD, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def copy_of_the_client(folder: Path) -> tuple[Path, Path]:
    """A source to change, and where to build it."""
    return shutil.copytree(CLIENT, folder / "client_web"), folder / "web"

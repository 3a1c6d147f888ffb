"""Installing Socket.IO, Colyseus and the Node that runs them."""

import shutil
import subprocess
import sys
from pathlib import Path

import orjson

from bench import words
from bench.fault import Fault

PEERS = Path(__file__).parents[1] / "peers"
NODE = PEERS / "node_modules/node/bin/node"
_MANIFEST = PEERS / "package.json"
_INSTALLED = PEERS / "node_modules/.installed.json"


def prepare(folder: Path) -> None:
    """Make ready for a peer to run in `folder`."""
    _install()
    lists = {"answers": list(words.answers()), "guesses": list(words.guesses())}
    (folder / "words.json").write_bytes(orjson.dumps(lists))


def _install() -> None:
    if NODE.exists() and _INSTALLED.exists() and _INSTALLED.read_text() == _MANIFEST.read_text():
        return
    if not shutil.which("npm"):
        raise Fault("the peers are installed with npm, which is not on the PATH")
    command = ["npm", "install", "--no-audit", "--no-fund", "--loglevel=error"]
    if subprocess.run(command, cwd=PEERS, stdout=sys.stderr).returncode or not NODE.exists():
        raise Fault(f"npm could not install the peers and their Node in {PEERS}")
    shutil.copy(_MANIFEST, _INSTALLED)


def versions() -> dict[str, str]:
    """Of what is installed, which may be nothing."""
    packages = ("node", "socket.io", "@colyseus/core", "ws", "bufferutil")
    manifests = {name: PEERS / "node_modules" / name / "package.json" for name in packages}
    return {
        name: orjson.loads(manifest.read_bytes())["version"]
        for name, manifest in manifests.items()
        if manifest.exists()
    }

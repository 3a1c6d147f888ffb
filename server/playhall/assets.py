"""Where the files that ship beside the code are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(name: str) -> Path:
    """Find `web`, `languages` or `words.txt`: in the package, or at the root of a checkout."""
    installed = _PACKAGE / name
    return installed if installed.exists() else _PACKAGE.parent.parent / name

"""Where the files that ship beside the code are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(name: str) -> Path:
    """Find `client_web`, `languages` or `words.txt`: in a wheel, or at the root of a checkout."""
    installed = _PACKAGE / name
    return installed if installed.exists() else _PACKAGE.parent.parent / name

"""How many sockets the system lets this process open."""

import sys
from contextlib import suppress

_KEPT_BACK = 48  # For the store, the word packs and the event loop.
_ENOUGH = 1 << 20


def raise_limit() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS names no hard limit, yet refuses more than it has been set up for.
    for wanted in (_ENOUGH if hard == resource.RLIM_INFINITY else hard, 65_536, 10_240):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def most_sockets() -> int:
    if sys.platform == "win32":
        return _ENOUGH
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _ENOUGH if soft == resource.RLIM_INFINITY else max(soft - _KEPT_BACK, soft // 2)

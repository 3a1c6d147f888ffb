"""Which web pages may open a websocket."""

from collections.abc import Collection, Sequence
from urllib.parse import urlsplit

_USUAL_PORTS = {"http": 80, "https": 443}
_MOST_PROXIES = 16


def normal_origin(text: str) -> str | None:
    """The origin as a browser writes it, or `None` if the text is not one."""
    try:
        parts = urlsplit(text.strip().lower())
        port = parts.port
    except ValueError:
        return None
    if not (parts.scheme and parts.hostname) or "@" in parts.netloc or parts.path not in ("", "/"):
        return None
    usual = port is not None and port == _USUAL_PORTS.get(parts.scheme)
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual else parts.netloc}"


def forwarded_hosts(headers: Sequence[str]) -> list[str]:
    """Each proxy of a chain adds the host that it was asked for. The browser's comes first."""
    return [host.strip() for host in ",".join(headers).split(",")[:_MOST_PROXIES]]


def is_welcome(origins: Sequence[str], hosts: Sequence[str], allowed: Collection[str]) -> bool:
    """Programs send no Origin. A page must be the server's own, under any of its `hosts`."""
    if not origins or "*" in allowed:
        return True
    if len(origins) > 1 or (origin := normal_origin(origins[0])) is None:
        return False
    scheme = origin.partition(":")[0]
    return origin in allowed or any(origin == normal_origin(f"{scheme}://{h}") for h in hosts)

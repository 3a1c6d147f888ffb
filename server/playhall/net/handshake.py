"""The websocket handshake: whether a request is a sound one, and which pages may send it."""

from collections.abc import Collection, Sequence
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from playhall.net.connections import discard
from playhall.net.requests import has_body
from playhall.net.responses import refusal

_LISTS = ("Connection", "Upgrade", "Sec-WebSocket-Protocol")
_MOST_COMMAS = 200  # websockets would take 50 ms over 64 KiB of one-letter items.

_USUAL_PORTS = {"http": 80, "https": 443}
_MOST_PROXIES = 16


def answer(request: Request) -> Response:
    """Status 101, or a refusal. websockets' own refusals are not JSON, and echo the request."""
    if request.method != "GET":
        return refusal(HTTPStatus.METHOD_NOT_ALLOWED, "bad_message", "Use GET.", Allow="GET")
    if has_body(request):  # It would be read as frames.
        return refusal(HTTPStatus.BAD_REQUEST, "bad_message", "A handshake has no body.")
    lists = [value for name in _LISTS for value in request.headers.get_all(name)]
    if sum(value.count(",") for value in lists) > _MOST_COMMAS:
        return refusal(HTTPStatus.BAD_REQUEST, "bad_message", "A header lists too many items.")
    protocol = ServerProtocol()
    response = protocol.accept(request)
    discard(protocol)
    if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
        return response
    return refusal(
        HTTPStatus(response.status_code),
        "bad_message",
        "This address takes a websocket handshake over HTTP/1.1. "
        "A proxy must pass on the Upgrade and Connection headers.",
        Upgrade="websocket",
        Sec_WebSocket_Version="13",
    )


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

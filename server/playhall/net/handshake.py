"""Whether a request is a sound websocket handshake, and the answer to it."""

from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from playhall.net.connections import discard
from playhall.net.requests import has_body
from playhall.net.responses import refusal

_LISTS = ("Connection", "Upgrade", "Sec-WebSocket-Protocol")
_MOST_COMMAS = 200  # websockets would take 50 ms over 64 KiB of one-letter items.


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

"""From a connection's bytes to the head of an HTTP request."""

import re
from http import HTTPStatus

import h11
from websockets.datastructures import Headers
from websockets.http11 import Request

_MOST_HEADERS = 500  # 64 KiB can hold 20,000, which would take the event loop a tenth of a second.

_END_OF_HEAD = re.compile(rb"\n\r?\n")
# h11 lets most of these through, and takes quadratic time to refuse the rest after a run of spaces.
_CONTROL = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]|\r[^\n]")
_ABSOLUTE = re.compile(r"(?:http|ws)s?://(?P<host>[^/?#@]+)(?:/|(?=\?)|$)", re.IGNORECASE)
_NOT_HTTP = "That is not a valid HTTP request."


class BadRequest(Exception):
    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


class RequestReader:
    """Reads one request's head. No route takes a body, so none is read."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._buffer = bytearray()
        self.rest = b""
        """What came after the head."""

    def is_head(self) -> bool:
        """Whether the method is HEAD, even in a request that cannot be read."""
        return self._buffer.startswith(b"HEAD ")

    def feed(self, data: bytes) -> Request | None:
        """Gives the request once its head is whole. Raises `BadRequest`."""
        searched = max(0, len(self._buffer) - 2)
        self._buffer += data if self._buffer else data.lstrip(b"\r\n")
        if _CONTROL.match(self._buffer):  # Such as TLS, whose client would wait for an answer.
            raise BadRequest(_NOT_HTTP)
        # h11's own limit does not hold for a head that arrives whole.
        end = _END_OF_HEAD.search(self._buffer, searched, self._most_bytes)
        if end:
            self.rest = bytes(self._buffer[end.end() :])
            return _parse(bytes(self._buffer[: end.end()]))
        if len(self._buffer) >= self._most_bytes:
            status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
            raise BadRequest("The request is too large.", status)
        return None


def has_body(request: Request) -> bool:
    lengths = request.headers.get_all("Content-Length")
    return "Transfer-Encoding" in request.headers or any(map(int, lengths))


def is_persistent(request: Request) -> bool:
    """Whether the client expects the connection to stay open after the answer (RFC 9112, 9.3)."""
    options = ",".join(request.headers.get_all("Connection")).lower().replace(" ", "").split(",")
    return "close" not in options and (request.protocol != "HTTP/1.0" or "keep-alive" in options)


def _parse(head: bytes) -> Request:
    if head.count(b"\n") - 2 > _MOST_HEADERS:
        status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        raise BadRequest("The request has too many headers.", status)
    if _CONTROL.search(head):
        raise BadRequest(_NOT_HTTP)
    if b"\nhost:" not in head.lower():  # h11 demands one, but hand-written health checks omit it.
        head = head.replace(b"\n", b"\nHost:\r\n", 1)
    parser = h11.Connection(h11.SERVER)
    parser.receive_data(head)
    try:
        event = parser.next_event()
    except h11.RemoteProtocolError as error:
        raise BadRequest(_NOT_HTTP, HTTPStatus(error.error_status_hint)) from None
    assert isinstance(event, h11.Request)
    if not event.http_version.startswith(b"1."):
        raise BadRequest("Use HTTP/1.1.", HTTPStatus.HTTP_VERSION_NOT_SUPPORTED)
    headers = Headers((name.decode(), value.decode("latin-1")) for name, value in event.headers)
    path = event.target.decode()
    if absolute := _ABSOLUTE.match(path):  # Its host overrules the header (RFC 9112, 3.2.2).
        path = "/" + path[absolute.end() :]
        del headers["Host"]
        headers["Host"] = absolute["host"]
    return Request(path, headers, event.method.decode(), f"HTTP/{event.http_version.decode()}")

"""HTTP responses and their headers."""

import gzip
import hashlib
from dataclasses import dataclass
from email.utils import formatdate
from functools import cached_property
from http import HTTPStatus
from typing import Self

import orjson
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from playhall.game import Json

JSON = "application/json"
SVG = "image/svg+xml"
TEXT = "text/plain; charset=utf-8"

_ALWAYS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Connection": "close"}
POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'; manifest-src 'self' data:"
)
_FOR_PAGES = {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer"}
_PAGES = ("text/html", "image/svg")


def respond(body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK, **more: str) -> Response:
    headers = {"Content-Type": kind, "Content-Length": str(len(body)), **_ALWAYS}
    headers["Date"] = formatdate(usegmt=True)
    if kind.startswith(_PAGES):
        headers |= _FOR_PAGES
    headers |= {name.replace("_", "-"): value for name, value in more.items()}
    return Response(status.value, status.phrase, Headers(headers), body)


def refusal(
    status: HTTPStatus, code: str, message: str, details: Json | None = None, **more: str
) -> Response:
    error: Json = {"code": code, "message": message}
    if details:
        error["details"] = details
    return respond(orjson.dumps(error), JSON, status, **more)


@dataclass(frozen=True)
class Document:
    """A body that stays the same while the server runs."""

    kind: str
    body: bytes
    tag: str

    @classmethod
    def of(cls, body: bytes, kind: str) -> Self:
        return cls(kind, body, hashlib.sha256(body).hexdigest()[:16])

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def answer(self, request: Request, *, for_good: bool = False, **more: str) -> Response:
        # With `no-cache` a browser asks each time, so an upgrade never leaves it on old code.
        headers = {
            "ETag": f'W/"{self.tag}"',
            "Cache_Control": "max-age=31536000, immutable" if for_good else "no-cache",
            "Vary": "Accept-Encoding",
            **more,
        }
        body, status = self.body, HTTPStatus.OK
        if _accepts_gzip(request) and len(self.gzipped) < len(body):
            body, headers["Content_Encoding"] = self.gzipped, "gzip"
        known = request.headers.get_all("If-None-Match")
        if any(self.tag in tags or tags == "*" for tags in known):
            status, headers["Content_Length"], body = HTTPStatus.NOT_MODIFIED, str(len(body)), b""
        return respond(body, self.kind, status, **headers)


def _accepts_gzip(request: Request) -> bool:
    for offer in ",".join(request.headers.get_all("Accept-Encoding")).lower().split(","):
        name, _, weight = offer.replace(" ", "").partition(";q=")
        if name == "gzip":
            return not weight or bool(weight.strip("0."))
    return False

"""One HTTP request to a server on this machine."""

import asyncio
from contextlib import closing

from bench.fault import Fault


async def fetch(port: int, path: str, json: bytes = b"") -> bytes:
    """The body of the answer to a GET, or with `json` to a POST."""
    head = (
        f"{'POST' if json else 'GET'} {path} HTTP/1.1\r\n"
        f"Host: 127.0.0.1:{port}\r\n"
        "Connection: close\r\n"
        "Content-Type: application/json\r\n"
        f"Content-Length: {len(json)}\r\n\r\n"
    )
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(head.encode() + json)
        status, _, body = (await reader.read()).partition(b"\r\n\r\n")
    if not status.startswith(b"HTTP/1.1 200"):
        raise Fault(f"{path} answered {status[:30]!r} {body[:200]!r}")
    return body

"""HTTP by hand, so that a test can send what no library would."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @classmethod
    def read(cls, data):
        head, _, body = data.partition(b"\r\n\r\n")
        first, *lines = head.decode().split("\r\n")
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        return cls(int(first.split()[1]), headers, body)

    def json(self):
        return json.loads(self.body)


def request(url, path, *lines, method="GET"):
    head = [f"{method} {path} HTTP/1.1", f"Host: {urlsplit(url).netloc}", *lines]
    return "\r\n".join([*head, "", ""]).encode()


async def exchange(url, data):
    """All that the server sends. Hanging up once it has begun ends a kept connection too."""
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
    try:
        writer.write(data)
        first = await reader.read(1)
        with suppress(OSError):  # The server may have closed the connection already.
            writer.write_eof()
        return Answer.read(first + await reader.read())
    finally:
        writer.close()


async def get(url, path, *lines, method="GET"):
    return await exchange(url, request(url, path, *lines, method=method))


async def status_is(url, path, status):
    return (await get(url, path)).status == status


async def metric(url, name):
    lines = (await get(url, "/metrics")).body.decode().splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))

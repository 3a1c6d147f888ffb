"""QR codes, drawn one at a time and away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import TypeVar

import segno

_MOST_WAITING = 100

_Drawn = TypeVar("_Drawn")


class QrCodes:
    """`svg` and `rows` give `None` while too many codes are waiting."""

    def __init__(self) -> None:
        self._drawing = ThreadPoolExecutor(1, thread_name_prefix="qr")
        self._waiting = 0

    def close(self) -> None:
        self._drawing.shutdown(wait=False, cancel_futures=True)

    async def svg(self, text: str) -> bytes | None:
        return await self._draw(_svg, text)

    async def rows(self, text: str) -> list[str] | None:
        """`1` is a dark module. The text may be a secret, so it is not cached."""
        return await self._draw(_rows, text)

    async def _draw(self, draw: Callable[[str], _Drawn], text: str) -> _Drawn | None:
        if self._waiting >= _MOST_WAITING:
            return None
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._drawing, draw, text)
        finally:
            self._waiting -= 1


@lru_cache(maxsize=64)
def _svg(text: str) -> bytes:
    svg = BytesIO()
    segno.make_qr(text).save(svg, kind="svg", light="#fff", border=3, omitsize=True)
    return svg.getvalue()


def _rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]

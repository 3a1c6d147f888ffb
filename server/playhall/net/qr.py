"""QR codes, drawn one at a time and away from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import TypeVar

import segno

from playhall.runtime.scheduling import Backlog, FairLock

MOST_A_PAYER = 100
_MOST_WAITING = 2_000

_Drawn = TypeVar("_Drawn")


class QrCodes:
    """`svg` and `rows` refuse while too many codes are waiting."""

    def __init__(self) -> None:
        self._drawing = ThreadPoolExecutor(1, thread_name_prefix="qr")
        self._lock = FairLock()
        self._backlog = Backlog(MOST_A_PAYER, _MOST_WAITING, "Try again in a moment.")

    def close(self) -> None:
        self._drawing.shutdown(wait=False, cancel_futures=True)

    async def svg(self, text: str, payer: str) -> bytes:
        return await self._draw(_svg, text, payer)

    async def rows(self, text: str, payer: str) -> list[str]:
        """`1` is a dark module. The text may be a secret, so it is not cached."""
        return await self._draw(_rows, text, payer)

    async def _draw(self, draw: Callable[[str], _Drawn], text: str, payer: str) -> _Drawn:
        with self._backlog.place(payer):
            async with self._lock.turn(payer):
                return await asyncio.get_running_loop().run_in_executor(self._drawing, draw, text)


@lru_cache(maxsize=64)
def _svg(text: str) -> bytes:
    svg = BytesIO()
    segno.make_qr(text).save(svg, kind="svg", light="#fff", border=3, omitsize=True)
    return svg.getvalue()


def _rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]

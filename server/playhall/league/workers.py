"""Running jobs in worker processes. Each job has a new one, so nothing is left for the next."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self, TypeVar

from playhall.league import guard
from playhall.league.guard import AT_WORK, HEARTBEAT, WAITING_FACTOR, Done, Limits, Printed
from playhall.league.mistakes import Mistake

Item = TypeVar("Item")
Result = TypeVar("Result")

_POLL_S = 0.2
_START_S = 60
# The order of a set of strings must not change from run to run, and a random.py in the working
# directory must not be imported in place of Python's.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONSAFEPATH": "1"}

if sys.platform == "win32":
    _context = multiprocessing.get_context("spawn")
else:
    _context = multiprocessing.get_context("forkserver")


class Workers:
    def __init__(self, limits: Limits, at_once: int = 1) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(at_once)
        self._closing = threading.Event()
        self._lock = threading.Lock()  # multiprocessing's list of children is not thread-safe.
        # Imported once, and not again by every worker.
        ours = [name for name in sys.modules if name.startswith("playhall.") and "__" not in name]
        _context.set_forkserver_preload(ours)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """In the items' order, with several at work at once."""
        return self._threads.map(function, items)

    def run(
        self,
        files: Sequence[Path],
        job: Callable[..., Result],
        *arguments: object,
        answer: Callable[[Any], object] = lambda _: None,
        echo: bool = False,
        share_of_memory: float = 1,
    ) -> Result:
        """The result of `job(guard, *arguments)`, or a `Mistake`. `answer` serves `guard.ask`."""
        limits = replace(self._limits, megabytes=int(self._limits.megabytes * share_of_memory))
        files = [file.absolute() for file in files]
        with self._lock, _environment():
            ours, theirs = _context.Pipe()
            shared = _context.RawArray("q", 2)
            given = (files, limits, theirs, shared, echo, job, arguments)
            process = _context.Process(target=guard.work, args=given, daemon=True)
            process.start()
            theirs.close()
        try:
            while not isinstance(message := self._receive(ours, shared), Done | Mistake):
                if isinstance(message, Printed):
                    sys.stderr.write(message.text)
                else:
                    ours.send(answer(message))
        except (EOFError, ConnectionError):
            message = Mistake(shared[AT_WORK], None, "It ends its process, or crashes it.")
        finally:
            with self._lock:
                process.kill()
                process.join()
                process.close()
            ours.close()
        if isinstance(message, Mistake):
            raise message
        return message.result  # type: ignore[return-value]

    def _receive(self, worker: Connection, shared: Sequence[int]) -> object:
        """A worker keeps its own time, unless one operation such as 9**9**9 stops its clock."""
        beat, silence = shared[HEARTBEAT], 0.0
        while not self._closing.is_set():
            if worker.poll(_POLL_S):
                return worker.recv()
            silence = silence + _POLL_S if shared[HEARTBEAT] == beat else 0
            beat = shared[HEARTBEAT]
            if silence > (max(2, WAITING_FACTOR * self._limits.seconds) if beat else _START_S):
                return Mistake(shared[AT_WORK], None, self._limits.overrun())
        raise CancelledError


@contextmanager
def _environment() -> Iterator[None]:
    before = {name: os.environ.get(name) for name in _ENVIRONMENT}
    os.environ.update(_ENVIRONMENT)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value

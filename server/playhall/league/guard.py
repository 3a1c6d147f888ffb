"""The inside of a worker process: loading the entries' files, and holding them to the limits.

This guards against mistakes. It is no sandbox: the code can do whatever its user can.
"""

import gc
import io
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, MutableSequence, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import decode_source
from multiprocessing.connection import Connection
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

from playhall.league.mistakes import (
    Mistake,
    Objection,
    line_defining,
    line_in,
    sentence_for,
    tidy,
)

MOST_PRINTED = 20_000
"""Bytes, in one step."""
LARGEST_FILE = 1_000_000
WAITING_FACTOR = 4
"""Time is the processor's, so a busy machine costs an entry nothing. Waiting counts a quarter."""

AT_WORK, HEARTBEAT = range(2)
"""The places in the numbers that a worker shares with its parent."""

_TICK_S = 0.05
_RESERVE = 8 << 20


@dataclass(frozen=True)
class Limits:
    step: str
    """What an entry does again and again: `duel` or `word`."""
    seconds: float
    """For loading, and for one step."""
    mean_seconds: float
    megabytes: int

    def overrun(self) -> str:
        took = f"It took more than {self.seconds:g} seconds to load or over one {self.step}"
        return f"{took}. Is there an endless loop?"


@dataclass(frozen=True)
class Done:
    result: object


@dataclass(frozen=True)
class Printed:
    text: str


class Guard:
    def __init__(
        self,
        files: Sequence[Path],
        limits: Limits,
        parent: Connection,
        shared: MutableSequence[int],
    ) -> None:
        self.files = files
        self.shared = shared
        """`shared[AT_WORK]` is the number of the file whose code is running."""
        self.echo = False
        """Whether the parent shows the first of what is printed."""
        self._limits, self._parent = limits, parent
        self._steps = self._echoed = 0
        self._printed = [0] * len(files)
        self._sending = threading.RLock()
        self._reserve = bytes(_RESERVE)  # To have the memory for saying that there is none.

    def load(self, entry: int) -> ModuleType:
        """Run a file as a module of its own, whatever it and its classes are called."""
        self.step()
        self.shared[AT_WORK] = entry
        file = self.files[entry]
        module = sys.modules[f"entry_{entry}"] = ModuleType(f"entry_{entry}")
        module.__file__ = str(file)
        sys.path.append(str(file.parent))  # Last, so that somebody's random.py hides nothing.
        exec(compile(_source(file), file, "exec", dont_inherit=True), vars(module))
        return module

    def step(self) -> None:
        """A duel or a word begins."""
        self._steps += 1
        self._printed = [0] * len(self.files)

    def ask(self, question: object) -> Any:
        """Send something to the parent, and wait for its answer."""
        with self._sending:
            self._parent.send(question)
        return self._parent.recv()

    def printed(self, data: bytes) -> None:
        if self.echo and self._echoed < MOST_PRINTED:
            self._echoed += len(data)
            with self._sending:
                self._parent.send(Printed(data[:MOST_PRINTED].decode(errors="replace")))
        entry = self.shared[AT_WORK]
        self._printed[entry] += len(data)
        if self._printed[entry] > MOST_PRINTED:
            step = self._limits.step
            self.stop(f"It prints more than {MOST_PRINTED:,} characters at once, or in one {step}.")

    def stop(
        self, sentence: str, entry: int | None = None, at: FrameType | None = None
    ) -> NoReturn:
        """End the process from within an entry's code, which could catch an exception."""
        entry = self.shared[AT_WORK] if entry is None else entry
        line = line_in(self.files[entry], traceback.extract_stack(at))
        self._finish(Mistake(entry, line, sentence))

    def run(self, job: Callable[..., object], arguments: Sequence[object]) -> NoReturn:
        self.shared[HEARTBEAT] = 1
        threading.Thread(target=self._watch_the_clock, daemon=True).start()
        _limit_memory(self._limits.megabytes)
        try:
            result = job(self, *arguments)
        except BaseException as error:
            del self._reserve
            self._finish(self._mistake(error))
        self._finish(Done(result))

    def _mistake(self, error: BaseException) -> Mistake:
        entry = self.shared[AT_WORK]
        file = self.files[entry]
        line = line_in(file, traceback.extract_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename == str(file):
            line = error.lineno
        if isinstance(error, Objection) and error.owner and (line is None or error.has_returned):
            line = line_defining(file, error.owner, error.member)
        return Mistake(entry, line, tidy(sentence_for(error)))

    def _finish(self, outcome: Done | Mistake) -> NoReturn:
        with self._sending, suppress(OSError):
            self._parent.send(outcome)
        os._exit(0)  # An entry's threads and exit handlers are not waited for.

    def _watch_the_clock(self) -> None:
        """Each tick's time is charged to whoever is then at work."""
        limits, main = self._limits, threading.main_thread().ident or 0
        step, before = 0, time.process_time()
        in_all, in_step = [0.0] * len(self.files), [0.0] * len(self.files)
        pause = threading.Event()
        while not pause.wait(_TICK_S):
            with suppress(MemoryError):
                self.shared[HEARTBEAT] += 1
                entry, now = self.shared[AT_WORK], time.process_time()
                used, before = max(now - before, _TICK_S / WAITING_FACTOR), now
                if step != self._steps:
                    step, in_step = self._steps, [0.0] * len(self.files)
                in_step[entry] += used
                in_all[entry] += used
                if in_step[entry] > limits.seconds:
                    self.stop(limits.overrun(), entry, sys._current_frames()[main])
                if in_all[entry] > 2 * limits.seconds + step * limits.mean_seconds:
                    most = f"{limits.mean_seconds:g} seconds a {limits.step}"
                    sentence = f"It is too slow: it may take {most} on average."
                    self.stop(sentence, entry, sys._current_frames()[main])


class _Console(io.RawIOBase):
    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    def writable(self) -> bool:
        return True

    readable = writable

    def write(self, data: Any) -> int:
        self._guard.printed(bytes(data))
        return len(data)

    def readinto(self, buffer: Any) -> NoReturn:
        self._guard.stop("It waits for input(), but nobody is there to type.")


def work(
    files: Sequence[Path],
    limits: Limits,
    parent: Connection,
    shared: Any,
    echo: bool,
    job: Callable[..., object],
    arguments: Sequence[object],
) -> NoReturn:
    """A worker's whole life: `job(guard, *arguments)`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers.
    guard = Guard(files, limits, parent, memoryview(shared).cast("B").cast("q"))  # type: ignore[arg-type]
    guard.echo = echo
    for descriptor in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    sys.stdin, sys.stdout, sys.stderr = (
        io.TextIOWrapper(_Console(guard), "utf-8", "replace", write_through=True)  # type: ignore[type-var]
        for _ in range(3)
    )
    gc.freeze()  # The collector need not walk, and so copy, all that has been imported.
    sys.argv, sys.dont_write_bytecode = [""], True
    time.sleep = lambda _: None  # A pause for effect has no audience here.
    guard.run(job, arguments)


def _limit_memory(megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS refuses, and so does a system with a lower limit.
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def _source(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            content = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Objection(f"It cannot be read: {error.strerror}.") from None
    if len(content) > LARGEST_FILE:
        raise Objection(f"It is larger than {LARGEST_FILE // 1000:,} kB.")
    with suppress(SyntaxError, UnicodeError):
        if b"\0" not in content:
            return decode_source(content)
    raise Objection("It is not saved as UTF-8 text. Save it again with that encoding.")

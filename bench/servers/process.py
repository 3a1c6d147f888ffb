"""A server's process: pinned to a core, with its own CPU time and memory to read."""

import asyncio
import os
import signal
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path
from time import clock_gettime, monotonic

import psutil

from bench.fault import Fault

_PATIENCE_S = 30


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Process:
    """Runs `command --port N` in `folder`, and is up once it has logged `ready`."""

    def __init__(
        self, command: Sequence[str | Path], folder: Path, core: int, ready: str = "http://"
    ) -> None:
        self.port = free_port()
        self._command = [*command, "--port", str(self.port)]
        self._folder = folder
        self._log = folder / f"{self.port}.log"  # A file, because a full pipe would block it.
        self._core = core
        self._ready = ready
        self._child: psutil.Popen | None = None

    async def start(self) -> None:
        self._child = child = self._spawn()
        deadline = monotonic() + _PATIENCE_S
        while self._ready not in self.log():
            if child.poll() is not None or monotonic() > deadline:
                raise Fault(f"{self._command[0]} did not start")
            await asyncio.sleep(0.01)

    def _spawn(self) -> psutil.Popen:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PLAYHALL_")}
        with self._log.open("w") as log:
            return psutil.Popen(
                self._command,
                cwd=self._folder,
                env=inherited | {"NODE_ENV": "production"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # Before the program runs, so that every thread that it starts is pinned too.
                preexec_fn=lambda: os.sched_setaffinity(0, {self._core}),
            )

    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def cpu_seconds(self) -> float:
        assert self._child
        # The clock that clock_getcpuclockid(3) gives, of all threads. /proc counts only to 10 ms.
        return clock_gettime(~self._child.pid << 3 | 2)

    def resident_bytes(self) -> int:
        assert self._child
        return self._child.memory_info().rss

    def send(self, number: signal.Signals) -> None:
        assert self._child
        self._child.send_signal(number)

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self._child and self._child.poll() is None:
            self._child.send_signal(how)
            try:
                self._child.wait(_PATIENCE_S)
            except psutil.TimeoutExpired:
                self.stop()
        self._child = None

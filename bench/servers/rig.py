"""One run's processes, files and clients, all of which are gone when it ends."""

import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from types import TracebackType

from bench import words
from bench.load.visitors import Visitors
from bench.plan import Plan
from bench.servers import baseline, peers
from bench.servers.contenders import BASELINE, Contender
from bench.servers.process import Process

_LOG_TAIL = 2000


class Rig:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._ending = ExitStack()
        self._processes: list[Process] = []
        self._misses = words.misses()
        plan.folder.mkdir(parents=True, exist_ok=True)
        self.folder = Path(self._ending.enter_context(TemporaryDirectory(dir=plan.folder)))

    def __enter__(self) -> "Rig":
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        with self._ending:
            if isinstance(error, Exception):
                for process in self._processes:
                    error.add_note(process.log()[-_LOG_TAIL:])

    async def run(self, process: Process, ended_by: signal.Signals = signal.SIGKILL) -> Process:
        self._processes.append(process)
        self._ending.callback(process.stop, ended_by)
        await process.start()
        return process

    async def serve(self, contender: Contender) -> Process:
        command, ended_by = contender.command, signal.SIGKILL
        if contender.is_peer:
            peers.prepare(self.folder)
        elif contender is BASELINE:
            source = baseline.source_of(self.plan.baseline, self.folder)
            command = ("env", f"PYTHONPATH={source}", *command)
            self._misses = baseline.misses_of(source)
        elif contender.is_playhall and self.plan.profile:
            command = (sys.executable, "-m", "cProfile", "-o", self.plan.profile, *command[1:])
            ended_by = signal.SIGTERM  # The profile is written on the way out.
        return await self.run(Process(command, self.folder, self.plan.server_core), ended_by)

    def visit(self, contender: Contender, server: Process) -> Visitors:
        visitors = Visitors(contender.dialect, server.port, self._misses)
        self._ending.callback(visitors.close)
        return visitors

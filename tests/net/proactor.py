"""Windows' event loop on any system: asyncio's own code, with `select` for the completion port."""

import asyncio
import select
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress


class WindowsSocket(socket.socket):
    def shutdown(self, how):
        """The loop calls this on a connection that both ends have closed, which Linux refuses."""
        with suppress(OSError):
            super().shutdown(how)


class Proactor:
    def __init__(self):
        self.faults = []
        """Errors for the next accepts. Each loses its client, as an early reset does on Windows."""
        self._waiting = {}

    def set_loop(self, loop):
        self._loop = loop

    def _when_readable(self, sock, operation):
        future = self._loop.create_future()
        self._waiting[future] = sock, operation
        return future

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            if self.faults:
                connection.close()
                raise self.faults.pop()
            return WindowsSocket(fileno=connection.detach()), address

        return self._when_readable(listener, finish)

    def recv(self, sock, size):
        return self._when_readable(sock, lambda: sock.recv(size))

    def recv_into(self, sock, buffer):
        return self._when_readable(sock, lambda: sock.recv_into(buffer))

    def send(self, sock, data):
        future = self._loop.create_future()
        sock.sendall(data)
        future.set_result(len(data))
        return future

    def select(self, timeout):
        self._waiting = {key: each for key, each in self._waiting.items() if not key.done()}
        ready, _, _ = select.select([sock for sock, _ in self._waiting.values()], [], [], timeout)
        for future, (sock, operation) in self._waiting.items():
            if sock in ready:
                try:
                    future.set_result(operation())
                except OSError as error:
                    future.set_exception(error)
        return []

    def close(self):
        pass


class ProactorLoop(BaseProactorEventLoop):
    def run_forever(self):
        self.call_soon(self._loop_self_reading)
        super().run_forever()


async def on_windows_loop(scenario):
    """Run `scenario(faults)` on such a loop, in a thread of its own."""

    def run():
        proactor = Proactor()
        with asyncio.Runner(loop_factory=lambda: ProactorLoop(proactor)) as runner:
            runner.run(scenario(proactor.faults))

    await asyncio.to_thread(run)

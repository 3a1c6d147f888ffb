"""A bad network between one page and the server."""

import asyncio
import json

HELD = "Your move will be sent as soon as the server is back."


class BadNetwork:
    def __init__(self):
        self.sent = []
        self.tamper = lambda message: message
        self.refusal = None
        """An error code with which to answer every command in the server's stead."""
        self._held = None
        self._down = False
        self._ends = ()
        self._traffic = asyncio.Event()

    @classmethod
    async def to(cls, page):
        """Set it up before the page loads."""
        network = cls()
        await page.route_web_socket("**/ws", network._connect)
        return network

    def hold(self):
        """Let commands through, and keep back what the server says."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for text in held:
            self._ends[0].send(text)

    async def cut(self):
        """Lose the connection and all that was held, and let no new one through."""
        self._down = True
        self._held = None
        for end in self._ends:
            await end.close()

    def mend(self):
        self._down = False

    def commands(self, kind):
        return [command for command in self.sent if command["type"] == kind]

    async def carries(self, kind, count=1):
        async with asyncio.timeout(30):
            while len(self.commands(kind)) < count:
                self._traffic.clear()
                await self._traffic.wait()

    async def _connect(self, page_end):
        if self._down:
            await page_end.close()
            return
        server_end = page_end.connect_to_server()
        self._ends = page_end, server_end

        def upward(text):
            self.sent.append(json.loads(text))
            self._traffic.set()
            if self.refusal and "id" in self.sent[-1]:
                error = {"type": "error", "code": self.refusal, "id": self.sent[-1]["id"]}
                page_end.send(json.dumps(error))
            else:
                server_end.send(text)

        def downward(text):
            if (message := self.tamper(json.loads(text))) is None or self._down:
                return
            if self._held is None:
                page_end.send(json.dumps(message))
            else:
                self._held.append(json.dumps(message))

        page_end.on_message(upward)
        server_end.on_message(downward)


async def on_a_wire(hall, game, **settings):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    _, bea = await hall.playing(game, page, words=["shake"], **settings)
    return page, network, bea

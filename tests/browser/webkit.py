"""WebKitGTK, which has Safari's engine, driven over WebDriver. Without it the test fails."""

import asyncio
import json
import os
import signal
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http.client import HTTPConnection

from tests.support.processes import free_port
from tests.support.waiting import until

ENTER = "\ue007"
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length &&
  (text === null || [element.ariaLabel, element.textContent.trim()].includes(text))) ?? null"""


class WebDriverError(Exception):
    pass


class WebKitPage:
    def __init__(self, port):
        self._port = port
        self._session = "/session"

    async def start(self):
        async def listening():
            with suppress(ConnectionError):
                return await self.command("", capabilities={})

        self._session += f"/{(await until(listening))['sessionId']}"

    async def command(self, path, method="POST", **fields):
        return await asyncio.to_thread(self._request, method, self._session + path, fields)

    async def open(self, url):
        await self.command("/url", url=url)

    async def run(self, script, *arguments):
        return await self.command("/execute/sync", script=script, args=arguments)

    async def find(self, selector, text=None):
        """Wait for an element that is drawn, and has this text or label if one is given."""
        try:
            found = await until(lambda: self.run(FIND, selector, text))
        except TimeoutError:
            shown = await self.run("return document.body.innerText")
            raise AssertionError(f"No {selector} {text or ''} in:\n{shown}") from None
        return {ELEMENT: found[ELEMENT]}

    async def click(self, selector, text=None):
        element = await self.find(selector, text)
        await self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        await self.command(f"/element/{element[ELEMENT]}/click")

    async def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self.command("/actions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    def _request(self, method, path, fields):
        driver = HTTPConnection("127.0.0.1", self._port, timeout=60)
        try:
            driver.request(method, path, json.dumps(fields) if method == "POST" else None)
            response = driver.getresponse()
            value = json.load(response)["value"]
        finally:
            driver.close()
        if response.status != 200:
            raise WebDriverError(path, value)
        return value


@asynccontextmanager
async def running(*command, **options):
    """A program that ends together with all that it has started."""
    process = await asyncio.create_subprocess_exec(*command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


@asynccontextmanager
async def webkit_page():
    async with AsyncExitStack() as cleanup:
        home = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        xvfb = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp")
        screen = await cleanup.enter_async_context(running(*xvfb, stdout=asyncio.subprocess.PIPE))
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "LANG": "C.UTF-8",
            "DISPLAY": f":{int(await screen.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Without a GPU it is slow.
        }
        port = free_port()
        driver = running("WebKitWebDriver", f"--port={port}", "--host=127.0.0.1", env=environment)
        await cleanup.enter_async_context(driver)
        page = WebKitPage(port)
        await page.start()
        yield page

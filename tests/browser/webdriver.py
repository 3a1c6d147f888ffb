"""WebKitGTK, which has Safari's engine, and Firefox 100. Without one, its tests fail."""

import asyncio
import base64
import json
import os
import shutil
import signal
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import patch

from playhall.assets import bundled
from tests.support.processes import reserved_port
from tests.support.waiting import until

ENTER = "\ue007"
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length &&
  [null, element.getAttribute("aria-label"), element.textContent.trim()].includes(text)) ?? null"""

ROOT = Path(__file__).parents[2]
# These drivers tell nothing of a page's errors, so the page keeps them, across reloads too.
NOTE_FAULTS = b"""{
  const note = (fault) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}; `; };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = note;
}"""


class WebDriverError(Exception):
    pass


class DrivenPage:
    def __init__(self, port):
        self._port = port
        self._session = "/session"

    async def start(self, capabilities):
        async def listening():
            with suppress(ConnectionError):
                return await self.command("", capabilities={"alwaysMatch": capabilities})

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

    async def open_at_size(self, url, width, height):
        """In a window without a toolbar, which can be as narrow as a phone."""
        before = await self.command("/window/handles", "GET")
        await self.run("open(...arguments)", url, "_blank", f"width={width},height={height}")

        async def opened():
            return set(await self.command("/window/handles", "GET")) - set(before)

        await self.command("/window", handle=(await until(opened)).pop())
        await until(lambda: self.run(f"return innerWidth === {width} && innerHeight === {height}"))

    async def throw_in_the_client(self):
        """A browser hides an error in a driver's own script."""
        await self.find("h1")
        await self.run("window.scrollTo = null; dispatchEvent(new PopStateEvent('popstate'))")

    async def screenshot(self):
        return base64.b64decode(await self.command("/screenshot", "GET"))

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
async def driven(driver, capabilities):
    """A browser on a screen of its own. An error in its page fails the test."""
    async with AsyncExitStack() as cleanup:
        home = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        client = shutil.copytree(bundled("web"), Path(home, "web"))
        (client / "main.js").write_bytes(NOTE_FAULTS + (client / "main.js").read_bytes())
        cleanup.enter_context(patch("playhall.net.client_files.bundled", lambda _: client))
        xvfb = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1024x24", "-nolisten", "tcp")
        screen = await cleanup.enter_async_context(running(*xvfb, stdout=asyncio.subprocess.PIPE))
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "TMPDIR": home,
            "LANG": "C.UTF-8",
            "DISPLAY": f":{int(await screen.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Without a GPU it is slow.
        }
        port = cleanup.enter_context(reserved_port())
        command = (*driver, f"--port={port}", "--host=127.0.0.1")
        await cleanup.enter_async_context(running(*command, env=environment))
        page = DrivenPage(port)
        await page.start(capabilities)
        yield page
        faults = await page.run("return sessionStorage.faults")
        assert faults is None, f"A page threw an error, or logged one: {faults}"


def webkit_page(*more_arguments):
    arguments = ["--automation", *more_arguments]
    [browser, *_] = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": arguments}}
    return driven(["WebKitWebDriver"], options)


@asynccontextmanager
async def firefox_page():
    tools = ROOT / ".tools/firefox/bin"
    preferences = {"ui.prefersReducedMotion": 1, "browser.link.open_newwindow.restriction": 2}
    options = {"binary": str(tools / "FirefoxApp/firefox"), "prefs": preferences}
    with reserved_port() as port:
        driver = [tools / "geckodriver", "--websocket-port=0", f"--marionette-port={port}"]
        async with driven(driver, {"moz:firefoxOptions": options}) as page:
            yield page

"""Finding a browser. Without one the tests fail; they never skip."""

import os
import shutil

from playwright.async_api import Browser, Playwright

# The headless shell is the same engine without windows, so each of its pages costs less.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
# Each window would start renderers for an address bar that nobody sees, which doubles its cost.
UNUSED = [
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]


async def launch(playwright: Playwright) -> Browser:
    installed = map(shutil.which, PROGRAMS)
    path = os.environ.get("PLAYHALL_CHROMIUM") or next(filter(None, installed), None)
    flags = [*QUIET, f"--disable-features={','.join(UNUSED)}"]
    return await playwright.chromium.launch(executable_path=path, args=flags)

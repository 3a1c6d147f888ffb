"""Finding a browser. Without one the tests fail; they never skip."""

import os
import shutil

from playwright.async_api import Browser, Playwright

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
    installed = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    path = os.environ.get("PLAYHALL_CHROMIUM") or next(filter(None, installed), None)
    flags = [*QUIET, f"--disable-features={','.join(UNUSED)}"]
    return await playwright.chromium.launch(executable_path=path, args=flags)

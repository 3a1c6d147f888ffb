"""Draw the home screen's icons from client_web/app/icon.svg. Phones take only PNG there.

Needs the `test` extra, and Chromium on PATH or named by PLAYHALL_CHROMIUM.
"""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

CLIENT = Path(__file__).parent.parent / "client_web/app"
SIZES = (180, 192, 512)
# Android may cut the icon to a circle, so the picture keeps clear of the corners.
STYLE = "<style>body { margin: 17vw; background: #fbf1de } svg { display: block }</style>"


def main() -> None:
    with sync_playwright() as playwright:
        chromium = os.environ.get("PLAYHALL_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(STYLE + (CLIENT / "icon.svg").read_text())
            page.screenshot(path=CLIENT / "icons" / f"{size}.png")


if __name__ == "__main__":
    main()

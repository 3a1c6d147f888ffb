"""The examples in the docs, so that tests can run them."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def example(page, heading, language="python"):
    """The first block of code in this language after the heading."""
    _, section = (DOCS / page).read_text(encoding="utf-8").split(f"{heading}\n")
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]

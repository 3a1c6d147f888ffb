import re
from collections import defaultdict

from tests.client.typescript import CLIENT

WHOLE_SELECTOR = re.compile(r"^\.([\w-]+)(?: \{|,)$", re.MULTILINE)


def test_no_two_folders_style_the_same_class():
    """A stylesheet stays once it is loaded, so a club's look would reach into a game."""
    folders = defaultdict(set)
    for path in CLIENT.rglob("*.css"):
        for name in WHOLE_SELECTOR.findall(path.read_text(encoding="utf-8")):
            layer, folder, *_ = path.relative_to(CLIENT).parts
            folders[name].add(folder if layer in ("modes", "screens", "games") else "page")
    assert "card" in folders
    assert {name: where for name, where in folders.items() if len(where) > 1} == {}

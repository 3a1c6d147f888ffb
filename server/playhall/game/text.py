"""Making users' text safe to keep and show, and wording refusals."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from playhall.game.messages import Refusal

LONGEST_NAME = 24

_MOST_MARKS = 3  # More than any script stacks on a letter; a tower of them covers other lines.
_JOINERS = "\u200c\u200d"  # Persian and emoji need these.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
_UNSEEN = {"Cc", "Cf", "Cs", "Co"}
# Flags such as Scotland's are a black flag and a short code of characters that draw nothing.
_FLAG = re.compile("(\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f)")
# Unicode promises that nothing visible will ever be put in these places.
_NEVER_VISIBLE = re.compile("[\u2065\ufdd0-\ufdef\ufff0-\uffff\U00040000-\U0010ffff]")


def sanitise(text: str) -> str:
    """One line of the text, without control or direction-override characters."""
    pieces = _FLAG.split(unicodedata.normalize("NFC", text))
    pieces[::2] = map(_without_unseen, pieces[::2])
    line = " ".join("".join(pieces).split())
    return line if any(map(_is_visible, line)) else ""


def _without_unseen(text: str) -> str:
    kept = []
    marks = 0
    for character in text:
        category = unicodedata.category(character)
        if character.isspace() or character in _BLANKS:
            character = " "
        elif category in _UNSEEN and character not in _JOINERS:
            continue
        marks = marks + 1 if category in ("Mn", "Me", "Cf") else 0
        if marks <= _MOST_MARKS:
            kept.append(character)
    return "".join(kept)


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    if category == "Cn":  # Newer than this Python's Unicode, as recent emoji are.
        return not _NEVER_VISIBLE.match(character)
    return category[0] in "LNPS"


def sanitise_within(text: str, longest: int) -> str | None:
    """The sanitised text, unless it is then empty or too long. A flood is not even sanitised."""
    line = sanitise(text) if len(text) <= 10 * longest else ""
    return line if 1 <= len(line) <= longest else None


def read_name(text: str) -> str:
    """The name of a player or a Dude, or a refusal."""
    if (name := sanitise_within(text, LONGEST_NAME)) is None:
        raise Refusal("bad_name", f"A name has 1 to {LONGEST_NAME} characters.", most=LONGEST_NAME)
    return name


@lru_cache(maxsize=4096)  # A newcomer's name is compared with each of a crowd's.
def likeness(name: str) -> str:
    """Two names look alike if this is the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if unicodedata.category(c) not in ("Cf", "Mn"))


def quoted(text: str) -> str:
    """Enough of a client's text for an error to point at it."""
    return f'"{sanitise(text[:32])}{"…" if len(text) > 32 else ""}"'


def listed(names: Sequence[str], conjunction: str) -> str:
    """Names as a sentence has them: `a, b or c`."""
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last

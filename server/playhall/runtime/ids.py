"""Room codes, seat tokens and replay names, all of which are hard to guess."""

import hashlib
import re
import secrets

from playhall.runtime.messages import no_such_room

# No 0, 1, I, L or O to mistake for one another, and no vowels to spell a word with.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ"
_CODE = re.compile(f"[{_ALPHABET}]{{6}}")
_REPLAY = re.compile("[0-9a-f]{32}")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(6))


def read_code(text: str) -> str:
    code = text.strip().upper()
    if not _CODE.fullmatch(code):
        raise no_such_room()
    return code


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """All that is kept of a token. Tokens are random, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode()).hexdigest()


def is_replay_name(text: str) -> bool:
    return _REPLAY.fullmatch(text) is not None

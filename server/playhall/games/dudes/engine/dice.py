"""Dice that anyone can check. docs/games.md tells how, so the construction must never change."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random


def new_seed(dice: Random) -> str:
    """128 bits: too many to find from their commitment."""
    return f"{dice.getrandbits(128):032x}"


def commitment(seed: str) -> str:
    """What is published before a duel, to bind the server to the seed."""
    return sha256(seed.encode()).hexdigest()


def coin(seed: str) -> int:
    """Which of the two starts: 0 or 1."""
    return _number(seed, "coin") % 2


def rolls(seed: str) -> Iterator[int]:
    """The d20, once for each attack of the duel."""
    return (_number(seed, attack) % 20 + 1 for attack in count())


def _number(seed: str, label: str | int) -> int:
    return int.from_bytes(sha256(f"{seed}:{label}".encode()).digest())

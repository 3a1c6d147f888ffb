"""Flags that are also `PLAYHALL_*` variables, and the kinds of value that they take."""

import argparse
import math
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from ipaddress import ip_network

from playhall.net.addresses import Network
from playhall.net.handshake import normal_origin


class UsageError(Exception):
    """What the person at the terminal got wrong, in one sentence. It prints no traceback."""


@dataclass(frozen=True)
class Flag:
    name: str
    metavar: str
    read: Callable[[str], object]
    """Raises `ValueError` with what the value should have been."""
    default: object
    """A list makes the flag repeatable, and `False` makes it a switch."""
    help: str

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")

    def add_to(self, parser: argparse.ArgumentParser, *, again: bool = False) -> None:
        """`again` is for a subcommand, which must not unset what was given before its name."""
        flag = f"--{self.name}"
        if self.default is False:
            parser.add_argument(flag, action="append_const", const="true", help=self.help)
            return
        usual = f" (default: {self.default})".replace("%", "%%") if self.default else ""
        unset = argparse.SUPPRESS if again else None
        parser.add_argument(
            flag, action="append", default=unset, metavar=self.metavar, help=self.help + usual
        )

    def value(self, given: list[str] | None) -> object:
        """From the command line, or else the environment, or else the default."""
        source, repeatable = f"--{self.name}", isinstance(self.default, list)
        if given is None:
            source = f"PLAYHALL_{self.attribute.upper()}"
            if not (text := os.environ.get(source, "").strip()):
                return self.default
            given = text.replace(",", " ").split() if repeatable else [text]
        try:
            return [self.read(text) for text in given] if repeatable else self.read(given[-1])
        except ValueError as wanted:
            raise UsageError(f"{source} must be {wanted}.") from None


def resolve(flags: Sequence[Flag], arguments: argparse.Namespace) -> None:
    for flag in flags:
        setattr(arguments, flag.attribute, flag.value(getattr(arguments, flag.attribute)))


def text(value: str) -> str:
    if not value.strip():
        raise ValueError("more than an empty text")
    return value


def switch(value: str) -> bool:
    if value.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ValueError("true or false")
    return value.lower() in ("1", "true", "yes", "on")


def limit(value: str) -> int:
    if not (value.isdecimal() and len(value) < 10):
        raise ValueError("a whole number, or 0 for no limit")
    return int(value)


def port(value: str) -> int:
    if not (value.isdecimal() and len(value) < 6 and int(value) <= 65535):
        raise ValueError("a number from 0 to 65535")
    return int(value)


def days(value: str) -> float:
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not 0 < number <= 36_500:
        raise ValueError("a number of days above 0, up to 36500")
    return number


def network(value: str) -> Network:
    try:
        return ip_network(value, strict=False)
    except ValueError:
        raise ValueError("an address or a network, such as 127.0.0.1 or 10.0.0.0/8") from None


def origin(value: str) -> str:
    if (normal := "*" if value == "*" else normal_origin(value)) is None:
        raise ValueError("a site such as https://example.org, or *")
    return normal

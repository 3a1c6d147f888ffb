"""Checking another package's class once, as it is loaded, rather than in somebody's duel."""

import re
from collections.abc import Collection

import msgspec

from playhall.game import Refusal
from playhall.games.dudes import catalogue, tactics
from playhall.games.dudes.dude import Dude, pool_of
from playhall.games.dudes.effect import Effect
from playhall.games.dudes.loadouts import slots
from playhall.games.dudes.named import Named, Text
from playhall.games.dudes.ring import LARGEST_NUMBER
from playhall.games.dudes.tactics import Tactics
from playhall.games.dudes.tactics_reader import read_tactics

_NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")
_RESERVED_NAMES = (tactics.PASS, "regeneration")
_LEAST = {"max_health": 1, "max_action_points": 1, "regeneration": 0, "accuracy": 0, "armor": 0}
_SEALED = ("take_turn", "is_alive", "enter", "health", "action_points", "effects")


class Unfit(Exception):
    """Why a class cannot be offered to players."""


def vetted(
    kind: object, beside: Collection[type[Dude]], yielding: Collection[type[Dude]] = ()
) -> type[Dude]:
    """The class, if it can join those others. Otherwise `Unfit`, or whatever its code raises.

    Those that are `yielding` lay claim only to the names in their repertoires.
    """
    if not (isinstance(kind, type) and issubclass(kind, Dude)):
        raise Unfit("it is not a subclass of Dude")
    _check_names(kind, beside)
    for member in _SEALED:
        if getattr(kind, member) is not getattr(Dude, member):
            raise Unfit(f"{member} belongs to Dude, and a class may not replace it")
    for number, least in _LEAST.items():
        _check_number(number, getattr(kind, number, None), least)
    if not getattr(kind, "repertoire", ()):
        raise Unfit("it has no repertoire")
    if not set(kind.repertoire) <= set(pool_of(kind)):
        raise Unfit("its pool lacks some of its repertoire")
    claims = [other.repertoire if other in yielding else pool_of(other) for other in beside]
    for effect in pool_of(kind):
        _check_effect(effect, [known for claim in (*claims, pool_of(kind)) for known in claim])
    _check_tactics(kind, (*beside, kind))
    # Whatever else is amiss, such as a lost drawing or an abstract method, shows when it is used.
    msgspec.json.encode(catalogue.describe([kind]))
    kind()
    return kind


def _check_tactics(kind: type[Dude], classes: Collection[type[Dude]]) -> None:
    def check(what: str, rules: Tactics | None, effects: Collection[type[Effect]]) -> None:
        try:
            read_tactics(tactics.shown(rules or ()), tuple(each.name for each in effects), classes)
        except Refusal as refusal:
            raise Unfit(f"{what}: {refusal.message}") from None

    check("default_tactics", kind.default_tactics, kind.repertoire)
    check("pool_tactics", kind.pool_tactics, pool_of(kind))
    for build in kind.builds:
        _check_texts(build.title, build.about, of="a build")
        check("builds", build.tactics, pool_of(kind))
        if len(build.loadout) > slots(kind):
            raise Unfit(f"a build uses more than {slots(kind)} effects")


def _check_effect(effect: object, known: Collection[type[Effect]]) -> None:
    if not (isinstance(effect, type) and issubclass(effect, Effect)):
        raise Unfit(f"{effect!r} is not a subclass of Effect")
    _check_names(effect, [other for other in known if other is not effect])
    _check_number(f"the cost of {effect.name}", effect().required_action_points(), least=0)


def _check_names(named: type[Named], others: Collection[type[Named]]) -> None:
    if not _NAME.fullmatch(named.name):
        raise Unfit(f"the name {named.name} is not 1 to 32 of a-z, 0-9 and _")
    if named.name in _RESERVED_NAMES or any(other.name == named.name for other in others):
        raise Unfit(f"the name {named.name} is taken")
    _check_texts(named.title, named.about, of=named.name)


def _check_texts(*texts: Text, of: str) -> None:
    for text in texts:
        if "en" not in msgspec.convert(text, dict[str, str]):
            raise Unfit(f"a text of {of} has no English")


def _check_number(what: str, number: object, least: int) -> None:
    if type(number) is not int or not least <= number <= LARGEST_NUMBER:
        raise Unfit(f"{what} must be a whole number from {least} to {LARGEST_NUMBER}")

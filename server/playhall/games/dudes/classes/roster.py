"""The classes that players can choose from: ours, and those of other installed packages."""

import logging
import re
from collections.abc import Collection, Mapping
from functools import cache
from importlib.metadata import entry_points

import msgspec

from playhall.game import Refusal, listed, quoted
from playhall.games.dudes.classes import catalogue
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.wizard import Wizard
from playhall.games.dudes.engine import tactics
from playhall.games.dudes.engine.dude import Dude, slots
from playhall.games.dudes.engine.effect import Effect
from playhall.games.dudes.engine.named import Named, Text
from playhall.games.dudes.engine.simulation import LARGEST_NUMBER
from playhall.games.dudes.engine.tactics import Tactics
from playhall.games.dudes.engine.tactics_reader import read_tactics

BUILT_IN: tuple[type[Dude], ...] = (Fighter, Wizard, Rogue, Druid)
ENTRY_POINT_GROUP = "playhall.dudes"

_NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")
_RESERVED_NAMES = (tactics.PASS, "regeneration")
_LEAST = {"max_health": 1, "max_action_points": 1, "regeneration": 0, "accuracy": 0, "armor": 0}
_SEALED = ("take_turn", "is_alive", "enter", "health", "action_points", "effects")

log = logging.getLogger(__name__)


@cache
def classes() -> Mapping[str, type[Dude]]:
    """Every class by name, ours first."""
    kinds = list(BUILT_IN)
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            kinds.append(vetted(entry.load(), beside=kinds))
        except (Exception, SystemExit) as error:  # Another's package must not stop the server.
            log.warning("Skipped the Dude %s (%s): %r", entry.name, entry.value, error)
    return {kind.name: kind for kind in kinds}


def no_such_class(name: str) -> str:
    return f"There is no class {quoted(name)}. Choose {listed(list(classes()), 'or')}."


class Unfit(Exception):
    """Why a class cannot be offered to players."""


def vetted(kind: object, beside: Collection[type[Dude]]) -> type[Dude]:
    """The class, if it can join those others. Otherwise `Unfit`, or whatever its code raises."""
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
    if not isinstance(kind.pool, tuple | list):
        raise Unfit("its pool must be a tuple of effects")
    if not set(kind.repertoire) <= set(kind.pool):
        raise Unfit("its pool lacks some of its repertoire")
    for effect in kind.pool:
        _check_effect(effect, kind.pool)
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
    check("pool_tactics", kind.pool_tactics, kind.pool)
    for build in kind.builds:
        _check_texts(build.title, build.about, of="a build")
        check("builds", build.tactics, kind.pool)
        if len(build.loadout) > slots(kind):
            raise Unfit(f"a build uses more than {slots(kind)} effects")


def _check_effect(effect: object, pool: Collection[type[Effect]]) -> None:
    if not (isinstance(effect, type) and issubclass(effect, Effect)):
        raise Unfit(f"{effect!r} is not a subclass of Effect")
    _check_names(effect, [other for other in pool if other is not effect])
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

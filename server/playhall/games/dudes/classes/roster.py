"""The classes that players can choose from: ours, and those of other installed packages."""

import logging
import re
from collections.abc import Collection, Mapping
from functools import cache
from importlib.metadata import entry_points
from inspect import signature

import msgspec

from playhall.game import Refusal, listed, quoted
from playhall.games.dudes.classes import catalogue
from playhall.games.dudes.classes.druid import Druid
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.wizard import Wizard
from playhall.games.dudes.engine import tactics
from playhall.games.dudes.engine.dude import Dude, slots
from playhall.games.dudes.engine.effect import Effect, TimedEffect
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
    """Why a class cannot be offered to players, and in which member of which class the fault is."""

    def __init__(self, why: str, owner: type | None = None, member: str | None = None) -> None:
        super().__init__(why)
        self.owner, self.member = owner, member


def vetted(kind: object, beside: Collection[type[Dude]]) -> type[Dude]:
    """The class, if it can join those others. Otherwise `Unfit`, or whatever its code raises."""
    if not (isinstance(kind, type) and issubclass(kind, Dude)):
        raise Unfit("it is not a subclass of Dude")
    _check_names(kind, beside)
    for member in _SEALED:
        if getattr(kind, member) is not getattr(Dude, member):
            hint = f". Did you mean max_{member}?" if f"max_{member}" in _LEAST else ""
            why = f"{member} belongs to Dude, and a class may not replace it{hint}"
            raise Unfit(why, kind, member)
    for number, least in _LEAST.items():
        _check_number(number, getattr(kind, number, None), least, kind, number)
    _check_whole(kind)
    if not getattr(kind, "repertoire", ()):
        raise Unfit("it has no repertoire", kind, "repertoire")
    for member in ("repertoire", "pool"):
        if not isinstance(effects := getattr(kind, member), tuple | list):
            why = f"its {member} must be a tuple of effects. A tuple of one needs a comma: (Club,)"
            raise Unfit(why, kind, member)
        for effect in effects:
            if not (isinstance(effect, type) and issubclass(effect, Effect)):
                found = f"{type(effect).__name__}()" if isinstance(effect, Effect) else repr(effect)
                raise Unfit(f"{found} in its {member} is not a subclass of Effect", kind, member)
    if not set(kind.repertoire) <= set(kind.pool):
        raise Unfit("its pool lacks some of its repertoire", kind, "pool")
    for effect in kind.pool:
        _check_effect(effect, kind.pool)
    _check_tactics(kind, (*beside, kind))
    # Whatever else is amiss, such as a lost drawing, shows when it is used.
    msgspec.json.encode(catalogue.describe([kind]))
    kind()
    return kind


def _check_tactics(kind: type[Dude], classes: Collection[type[Dude]]) -> None:
    def check(what: str, rules: Tactics | None, effects: Collection[type[Effect]]) -> None:
        try:
            read_tactics(tactics.shown(rules or ()), tuple(each.name for each in effects), classes)
        except Refusal as refusal:
            raise Unfit(f"{what}: {refusal.message}", kind, what) from None

    check("default_tactics", kind.default_tactics, kind.repertoire)
    check("pool_tactics", kind.pool_tactics, kind.pool)
    for build in kind.builds:
        _check_text(build.title, "the title of a build", kind, "builds")
        _check_text(build.about, "the about of a build", kind, "builds")
        check("builds", build.tactics, kind.pool)
        if len(build.loadout) > slots(kind):
            raise Unfit(f"a build uses more than {slots(kind)} effects", kind, "builds")


def _check_effect(effect: type[Effect], pool: Collection[type[Effect]]) -> None:
    _check_names(effect, [other for other in pool if other is not effect])
    _check_whole(effect)
    try:
        signature(effect).bind()
    except TypeError:
        hint = "It finds the Dude who used it in self.caster"
        why = f"{effect.__name__} must be made with no arguments. {hint}"
        raise Unfit(why, effect, "__init__") from None
    made = effect()
    is_timed = effect.required_action_points is TimedEffect.required_action_points
    cost = getattr(made, "cost", None) if is_timed else made.required_action_points()
    member = "cost" if is_timed else "required_action_points"
    _check_number(f"the cost of {effect.name}", cost, 0, effect, member)
    if effect.is_expired is TimedEffect.is_expired and not hasattr(made, "turns_left"):
        raise Unfit(f"{effect.__name__}.__init__ must call super().__init__()", effect, "__init__")


def _check_whole(kind: type[Dude | Effect]) -> None:
    if missing := sorted(kind.__abstractmethods__):
        raise Unfit(f"{kind.__name__} must define {listed(missing, 'and')}", kind)


def _check_names(named: type[Named], others: Collection[type[Named]]) -> None:
    if not (isinstance(named.name, str) and _NAME.fullmatch(named.name)):
        hint = 'Give it a plain name, and what people are to read as title = {"en": "..."}'
        why = f"the name {named.name} is not 1 to 32 of a-z, 0-9 and _. {hint}"
        raise Unfit(why, named, "name")
    if named.name in _RESERVED_NAMES or any(other.name == named.name for other in others):
        raise Unfit(f"the name {named.name} is taken", named, "name")
    for member in ("title", "about"):
        _check_text(getattr(named, member), f"the {member} of {named.name}", named, member)


def _check_text(text: Text, what: str, owner: type, member: str) -> None:
    try:
        languages = msgspec.convert(text, dict[str, str])
    except msgspec.ValidationError:
        raise Unfit(f'{what} must be written as {{"en": "..."}}', owner, member) from None
    if "en" not in languages:
        raise Unfit(f"{what} has no English", owner, member)


def _check_number(what: str, number: object, least: int, owner: type, member: str) -> None:
    if type(number) is not int or not least <= number <= LARGEST_NUMBER:
        why = f"{what} must be a whole number from {least} to {LARGEST_NUMBER}"
        raise Unfit(why, owner, member)

"""A Dude as a player describes it: in the `dude` command, a question or a file."""

from typing import Self

from msgspec import Struct

from playhall.game import GameCode, PlayerId, Refusal, listed, quoted, read_name
from playhall.games.dudes.classes import roster
from playhall.games.dudes.engine import tactics
from playhall.games.dudes.engine.dude import Dude, slots
from playhall.games.dudes.engine.simulation import Side
from playhall.games.dudes.engine.tactics import Build, Loadout, Tactics
from playhall.games.dudes.engine.tactics_reader import read_tactics

BAD_LOADOUT = GameCode("bad_loadout")

_FIELDS = ("class", "name", "look", "loadout", "tactics")
_LOOKS = range(10_000)


class DudeSpec(Struct, frozen=True):
    """Whatever is `None` is as the class comes."""

    kind: type[Dude]
    loadout: Loadout | None = None
    tactics: Tactics | None = None
    name: str | None = None

    @classmethod
    def of(cls, kind: type[Dude], build: Build) -> Self:
        return cls(kind, build.loadout, build.tactics, build.title["en"])

    @property
    def effects(self) -> Loadout:
        """What it takes into a duel."""
        if self.loadout is None:
            return tuple(effect.name for effect in self.kind.repertoire)
        return self.loadout

    @property
    def rules(self) -> Tactics | None:
        """What it follows in a duel. There are none where the class chooses in code."""
        if self.tactics is not None:
            return self.tactics
        if self.loadout is None or self.kind.pool_tactics is None:
            return self.kind.default_tactics
        return tactics.fitted(self.kind.pool_tactics, self.loadout)

    def side(self, player: PlayerId) -> Side:
        return Side(player, self.kind, self.rules, self.loadout)


def read_spec(sent: object) -> DudeSpec:
    """An object with the fields of the `dude` command, or a refusal that names its fault."""
    if not isinstance(sent, dict):
        raise Refusal("bad_message", f"A Dude is an object with {listed(_FIELDS, 'and')}.")
    for field in sent:
        if field not in (*_FIELDS, "type"):
            raise Refusal("bad_message", f"A Dude has no field {quoted(field)}.")
    kind, name = sent.get("class"), sent.get("name")
    if not isinstance(kind, str):
        raise Refusal("bad_message", 'A Dude needs a "class", such as "fighter".')
    if not isinstance(name, str | None):
        raise Refusal("bad_name", 'The "name" of a Dude must be text.')
    read_look(sent.get("look"))
    return checked_spec(kind, name, sent.get("loadout"), sent.get("tactics"))


def checked_spec(class_name: str, name: str | None, loadout: object, tactics: object) -> DudeSpec:
    classes = roster.classes()
    if (kind := classes.get(class_name)) is None:
        raise Refusal("bad_message", roster.no_such_class(class_name))
    name = None if name is None else read_name(name)
    taken: Loadout | None = None if loadout is None else _read_loadout(loadout, kind)
    effects = DudeSpec(kind, taken).effects
    rules = None if tactics is None else read_tactics(tactics, effects, classes.values())
    return DudeSpec(kind, taken, rules, name)


def read_look(sent: object) -> int | None:
    """A look changes nothing in a duel. Only a page knows what its digits stand for."""
    if sent is None or (type(sent) is int and sent in _LOOKS):
        return sent
    raise Refusal("bad_message", f'A "look" is a whole number from 0 to {_LOOKS[-1]}.')


def _read_loadout(sent: object, kind: type[Dude]) -> Loadout:
    most, pool = slots(kind), [effect.name for effect in kind.pool]
    if (
        not isinstance(sent, list)
        or not 1 <= len(sent) <= most
        or not all(type(one) is str for one in sent)
    ):
        raise Refusal(BAD_LOADOUT, f"A loadout is a list of 1 to {most} names of effects.")
    for name in sent:
        if name not in pool:
            offer = f"The {kind.name} has {listed(pool, 'and')}"
            raise Refusal(BAD_LOADOUT, f"The loadout cannot have {quoted(name)}. {offer}.")
        if sent.count(name) > 1:
            raise Refusal(BAD_LOADOUT, f"The loadout has {name} more than once.")
    return tuple(sent)

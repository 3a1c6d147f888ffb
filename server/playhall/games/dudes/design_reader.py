"""Reading a Dude that a player sent, with a refusal that names any fault."""

from playhall.game import Refusal, listed, quoted, read_name
from playhall.games.dudes import roster
from playhall.games.dudes.build import Loadout
from playhall.games.dudes.design import Design
from playhall.games.dudes.loadouts import read_loadout
from playhall.games.dudes.tactics_reader import read_tactics

_FIELDS = ("class", "name", "loadout", "tactics")


def read_design(sent: object) -> Design:
    """An object with the fields of the `dude` command."""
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
    return checked(kind, name, sent.get("loadout"), sent.get("tactics"))


def checked(class_name: str, name: str | None, loadout: object, tactics: object) -> Design:
    classes = roster.classes()
    if (kind := classes.get(class_name)) is None:
        raise Refusal("bad_message", roster.no_such_class(class_name))
    name = None if name is None else read_name(name)
    taken: Loadout | None = None if loadout is None else read_loadout(loadout, kind)
    effects = Design(kind, taken).effects
    rules = None if tactics is None else read_tactics(tactics, effects, classes.values())
    return Design(kind, taken, rules, name)

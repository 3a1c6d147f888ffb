"""Finding the games of other installed packages, and leaving out those that would not work."""

import inspect
import logging
import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import entry_points
from pathlib import Path

import msgspec
import orjson
from msgspec import Struct

from playhall.game import Fact, Game, Move, Preparation, Settings, tag_of
from playhall.game.settings import kinds_in
from playhall.games.registry import GAMES
from playhall.modes import MODES
from playhall.net.game_pages import GamePage, read_page
from playhall.room import configuring, views
from playhall.room.games import Games
from playhall.room.mode import Rulebook
from playhall.room.settings import RoomSettings
from playhall.runtime.codec import Codec, encode_checkpoint
from playhall.runtime.messages import for_clients
from playhall.words.library import Library

ENTRY_POINT_GROUP = "playhall.games"
MOST_SEATS = 50

_NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")
_ROOMS_SETTINGS = {*RoomSettings.__struct_fields__, *MODES.shown_settings(()), "minutes"}
_ROOMS_SETTINGS |= {"words", "words_file", "words_layout", "words_tag", "first_words", "skip"}

log = logging.getLogger(__name__)


class Installed(Struct, frozen=True):
    games: tuple[type[Game], ...]
    pages: tuple[GamePage, ...]

    @property
    def pageless(self) -> set[str]:
        return set(map(tag_of, self.games)) - {page.name for page in self.pages}


def installed() -> Installed:
    """This blocks the first time."""
    return _installed_on(tuple(sys.path))


@lru_cache(maxsize=1)
def _installed_on(path: tuple[str, ...]) -> Installed:
    games: list[type[Game]] = []
    pages, library = [], Library()
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            game = entry.load()
            page = vet(game, games, library)
        except (Exception, SystemExit) as error:  # Another's package must not stop the server.
            log.warning("Left out the game %s (%s): %s", entry.name, entry.value, _told(error))
        else:
            games.append(game)
            pages += [page] if page else []
    return Installed(tuple(games), tuple(pages))


def _told(error: BaseException) -> str:
    """In one line, with the place in the package's own code if it was raised there."""
    if type(error) is ValueError:
        return " ".join(str(error).split())
    frames = inspect.getinnerframes(error.__traceback__, 0) if error.__traceback__ else []
    ours = ("playhall", "importlib", "msgspec")
    theirs = [
        f for f in frames if f.frame.f_globals.get("__name__", "").partition(".")[0] not in ours
    ]
    place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return " ".join(f"{type(error).__name__}: {error}{place}".split())


def require_free_name(name: str, beside: Sequence[type[Game]] = ()) -> None:
    if not _NAME.fullmatch(name):
        raise ValueError(f"a game's name is 1 to 32 of a-z, 0-9 and _ from a letter on, not {name}")
    if name in map(tag_of, (*GAMES, *beside)) or GamePage.is_taken(name):
        raise ValueError(f"the name {name} is taken")


def vet(game: type[Game], beside: Sequence[type[Game]], library: Library) -> GamePage | None:
    """Its page, if it has one. Raises `ValueError`, or whatever the game's own code raises."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise ValueError("it is not a subclass of playhall.game.Game")
    require_free_name(name := tag_of(game), beside)
    _check_members(game)
    rulebook = Rulebook(Games([game]), MODES, library)
    state = configuring.new_room(configuring.plan(game, {}, rulebook), rulebook)
    Codec(rulebook).restore(encode_checkpoint(state), [])
    for_clients(views.game_settings(state))
    orjson.dumps(game.catalogue() if issubclass(game, Preparation) else None)
    folder = Path(inspect.getfile(game)).with_name("client")
    return read_page(name, folder) if folder.is_dir() else None


def _check_members(game: type[Game]) -> None:
    if type(seats := getattr(game, "seats", None)) is not int or not 1 <= seats <= MOST_SEATS:
        raise ValueError(f"its seats must be a whole number from 1 to {MOST_SEATS}")
    for member, base in (("moves", Move), ("facts", Fact)):
        kinds = getattr(game, member, None)
        if not (isinstance(kinds, tuple) and all(issubclass(kind, base) for kind in kinds)):
            raise ValueError(f"its {member} must be a tuple of subclasses of {base.__name__}")
        for kind in kinds:
            msgspec.json.Decoder(kind)  # A type that cannot be read raises here, and not in play.
    if not isinstance(settings := game().settings, Settings):
        raise ValueError("its settings must be a subclass of Settings")
    if taken := _ROOMS_SETTINGS & kinds_in(type(settings)).keys():
        raise ValueError(f"its setting {min(taken)} has a name that every room uses")

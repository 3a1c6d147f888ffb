"""A player's choice of a Dude."""

from collections.abc import Mapping
from typing import Any

from msgspec import field

from playhall.game import NOBODY, Event, Json, Move, PlayerId
from playhall.games.dudes.builds.spec import checked_spec, read_look
from playhall.games.dudes.engine import tactics
from playhall.games.dudes.engine.tactics import Loadout, Tactics


class ChooseDude(Move, frozen=True, kw_only=True, tag="dude"):
    """The loadout and the tactics come as sent, so that a refusal can name the fault in them."""

    kind: str = field(name="class")
    name: str | None = None
    tactics: Any = None
    loadout: Any = None
    look: Any = None

    between_rounds = True

    @property
    def given_name(self) -> str | None:
        return self.name


class DudeChosen(Event, frozen=True, tag="dude_chosen"):
    player: PlayerId
    kind: str = field(name="class")
    name: str
    tactics: Tactics | None
    loadout: Loadout | None
    look: int | None = None

    def public(self) -> Json:
        return {
            **super().public(),
            "player": self.player,
            **outward(self.kind, self.name, self.look),
        }

    def private(self) -> Mapping[PlayerId, Json]:
        secrets: Json = {}
        if self.tactics is not None:
            secrets["tactics"] = tactics.shown(self.tactics)
        if self.loadout is not None:
            secrets["loadout"] = list(self.loadout)
        return {self.player: secrets} if secrets else NOBODY


def choose(player: PlayerId, own_name: str, move: ChooseDude) -> DudeChosen:
    spec = checked_spec(move.kind, move.name, move.loadout, move.tactics)
    name = spec.name or own_name
    return DudeChosen(
        player, spec.kind.name, name, spec.tactics, spec.loadout, read_look(move.look)
    )


def shown(choice: DudeChosen, viewer: PlayerId | None) -> Json:
    secret = choice.private().get(choice.player, {}) if viewer == choice.player else {}
    return {**outward(choice.kind, choice.name, choice.look), **secret}


def outward(kind: str, name: str, look: int | None) -> Json:
    """What everyone may know of a Dude."""
    return {"class": kind, "name": name} | ({} if look is None else {"look": look})

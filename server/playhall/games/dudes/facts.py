"""The facts of Dudes, apart from what happens within a turn."""

from collections.abc import Mapping

from msgspec import Struct, field

from playhall.game import NOBODY, Event, Fact, Json, PlayerId
from playhall.games.dudes import bracket, tactics
from playhall.games.dudes.bracket import Bracket, Place
from playhall.games.dudes.build import Loadout
from playhall.games.dudes.card import Card
from playhall.games.dudes.fight import Script
from playhall.games.dudes.record import Record
from playhall.games.dudes.refit import Refit
from playhall.games.dudes.tactics import Tactics

Disclosed = dict[PlayerId, Tactics]
"""Tactics that are no longer secret."""

Fired = dict[str, int]
"""The number of the rule that fired, by the number of the turn."""


class DudeChosen(Event, frozen=True, tag="dude_chosen"):
    player: PlayerId
    kind: str = field(name="class")
    name: str
    tactics: Tactics | None = None
    loadout: Loadout | None = None

    def public(self) -> Json:
        return {**super().public(), "player": self.player, "class": self.kind, "name": self.name}

    def private(self) -> Mapping[PlayerId, Json]:
        secrets: Json = {}
        if self.tactics is not None:
            secrets["tactics"] = tactics.shown(self.tactics)
        if self.loadout is not None:
            secrets["loadout"] = list(self.loadout)
        return {self.player: secrets} if secrets else NOBODY


class Entrant(Struct, frozen=True):
    """A player's Dude as it was when the round began, or after its last refit."""

    card: Card
    tactics: Tactics | None
    """The player's or the class's. There are none where the class chooses in code."""
    loadout: Loadout | None = None


class BracketDrawn(Fact, frozen=True, tag="bracket_drawn"):
    entrants: dict[PlayerId, Entrant]
    bracket: Bracket


class DuelScripted(Fact, frozen=True, tag="duel_scripted"):
    """A duel's whole future."""

    place: Place
    dudes: dict[PlayerId, Card]
    seed: str
    script: Script
    now: int


class RefitBegan(Fact, frozen=True, tag="refit_began"):
    """A duel whose dice are settled, but which cannot be fought until its Dudes are."""

    place: Place
    dudes: dict[PlayerId, Card]
    seed: str
    order: tuple[PlayerId, PlayerId]
    refit: Refit
    now: int


class Refitted(Fact, frozen=True, tag="refitted"):
    player: PlayerId
    entrant: Entrant


class RefitReadied(Event, frozen=True, tag="refit_ready"):
    player: PlayerId
    ready: bool

    shown = ("player", "ready")


class Predicted(Event, frozen=True, tag="predicted"):
    player: PlayerId
    backs: PlayerId

    shown = ("player", "backs")


class RefitScripted(Fact, frozen=True, tag="refit_scripted"):
    """The whole future of a duel that began with a refit."""

    script: Script


class RefitEnded(Event, frozen=True, tag="refit_ended"):
    now: int


class DuelStarted(Event, frozen=True, tag="duel_started"):
    place: Place
    dudes: dict[PlayerId, Card]
    commitment: str
    refit: Refit | None = None

    shown = ("commitment",)

    def public(self) -> Json:
        return {
            **super().public(),
            "duel": list(self.place),
            "dudes": shown_dudes(self.dudes),
            "refit": self.refit and self.refit.shown(),
        }


class TurnStarted(Event, frozen=True, tag="turn_started"):
    player: PlayerId
    turn: int
    now: int

    shown = ("player", "turn")


class DuelEnded(Event, frozen=True, tag="duel_ended"):
    winner: PlayerId | None
    forfeit: bool
    fault: bool
    seed: str
    bracket: Bracket
    tactics: Disclosed
    now: int
    record: Record | None = None
    fired: Fired = field(default_factory=dict)
    """In the turns of whoever's tactics are now disclosed."""

    shown = ("winner", "forfeit", "fault", "seed")

    def public(self) -> Json:
        return {
            **super().public(),
            "bracket": bracket.shown(self.bracket),
            "tactics": shown_tactics(self.tactics),
            "record": self.record and self.record.shown(),
            "fired": dict(self.fired),
        }


def shown_dudes(dudes: Mapping[PlayerId, Card]) -> Json:
    return {player: card.shown() for player, card in dudes.items()}


def shown_tactics(disclosed: Disclosed) -> Json:
    return {player: tactics.shown(rules) for player, rules in disclosed.items()}

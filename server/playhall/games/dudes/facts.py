"""The move and the facts of Dudes, apart from what happens within a turn."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from playhall.games.dudes import bracket, tactics
from playhall.games.dudes.bracket import Bracket, Place
from playhall.games.dudes.card import Card
from playhall.games.dudes.fight import Script
from playhall.games.dudes.tactics import Tactics
from playhall.games.messages import NOBODY, Event, Fact, Json, Move, PlayerId

Disclosed = dict[PlayerId, Tactics]
"""Tactics that are no longer secret."""


class ChooseDude(Move, frozen=True, kw_only=True, tag="dude"):
    kind: str = field(name="class")
    name: str | None = None
    tactics: Any = None  # As sent, so that a fault is `bad_tactics` and names its rule.

    between_rounds = True


class DudeChosen(Event, frozen=True, tag="dude_chosen"):
    player: PlayerId
    kind: str = field(name="class")
    name: str
    tactics: Tactics | None = None

    def public(self) -> Json:
        return {**super().public(), "player": self.player, "class": self.kind, "name": self.name}

    def private(self) -> Mapping[PlayerId, Json]:
        if self.tactics is None:
            return NOBODY
        return {self.player: {"tactics": tactics.shown(self.tactics)}}


class Entrant(Struct, frozen=True):
    """A player's Dude as it was when the round began."""

    card: Card
    tactics: Tactics | None
    """The player's or the class's. There are none where the class chooses in code."""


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


class DuelStarted(Event, frozen=True, tag="duel_started"):
    place: Place
    dudes: dict[PlayerId, Card]
    commitment: str

    shown = ("commitment",)

    def public(self) -> Json:
        return {**super().public(), "duel": list(self.place), "dudes": shown_dudes(self.dudes)}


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

    shown = ("winner", "forfeit", "fault", "seed")

    def public(self) -> Json:
        return {
            **super().public(),
            "bracket": bracket.shown(self.bracket),
            "tactics": shown_tactics(self.tactics),
        }


def shown_dudes(dudes: Mapping[PlayerId, Card]) -> Json:
    return {player: card.shown() for player, card in dudes.items()}


def shown_tactics(disclosed: Disclosed) -> Json:
    return {player: tactics.shown(rules) for player, rules in disclosed.items()}

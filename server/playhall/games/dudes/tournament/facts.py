"""The facts of a round, apart from what happens within a turn."""

from typing import Self

from msgspec import Struct, to_builtins

from playhall.game import Event, Fact, Json, PlayerId
from playhall.games.dudes.builds.choosing import DudeChosen
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.classes import roster
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.engine import dice, tactics
from playhall.games.dudes.engine.dude import DudeStatus, shown_dudes
from playhall.games.dudes.engine.simulation import Script
from playhall.games.dudes.engine.tactics import Loadout, Tactics
from playhall.games.dudes.tournament import bracket
from playhall.games.dudes.tournament.bracket import Bracket, Place
from playhall.games.dudes.tournament.highlights import Highlights
from playhall.games.dudes.tournament.refit import Refit
from playhall.games.dudes.tournament.squads import SideId, Squads

Disclosed = dict[PlayerId, Tactics]
"""Tactics that are no longer secret."""

Fired = dict[str, int]
"""The number of the rule that fired, by the number of the turn."""


class Entrant(Struct, frozen=True):
    """A player's Dude as it was when the round began, or after its last refit."""

    status: DudeStatus
    tactics: Tactics | None
    """The player's or the class's. There are none where the class chooses in code."""
    loadout: Loadout | None
    look: int | None = None

    @classmethod
    def of(cls, choice: DudeChosen | None, own_name: str) -> Self:
        """The chosen Dude, or a Fighter where there is no choice or its class is not installed."""
        if choice is None or choice.kind not in roster.classes():
            return cls(DudeStatus.fresh(Fighter, own_name), Fighter.default_tactics, None)
        spec = DudeSpec(roster.classes()[choice.kind], choice.loadout, choice.tactics)
        return cls(
            DudeStatus.fresh(spec.kind, choice.name), spec.rules, choice.loadout, choice.look
        )


class FinishedDuel(Struct, frozen=True):
    """A duel that is over. Nothing in it is secret."""

    place: Place
    loadouts: dict[PlayerId, Loadout]
    winner: PlayerId | None
    seed: str
    rolls: tuple[int, ...]
    seers: tuple[PlayerId, ...]
    """Who predicted the winner."""
    highlights: Highlights | None
    """A duel that was not fought to its end has none."""

    def shown(self) -> Json:
        return {
            "duel": list(self.place),
            "loadouts": {player: list(loadout) for player, loadout in self.loadouts.items()},
            "winner": self.winner,
            "commitment": dice.commitment(self.seed),
            "seed": self.seed,
            "rolls": list(self.rolls),
            "seers": list(self.seers),
            "tale": to_builtins(self.highlights),
        }


class BracketDrawn(Fact, frozen=True, tag="bracket_drawn"):
    entrants: dict[PlayerId, Entrant]
    bracket: Bracket
    squads: Squads | None = None


class Enlisted(Fact, frozen=True, tag="enlisted"):
    """A team's member who was not there at the draw has taken part since."""

    player: PlayerId
    side: SideId


class DuelScripted(Fact, frozen=True, tag="duel_scripted"):
    """A duel's whole future."""

    place: Place
    dudes: dict[PlayerId, DudeStatus]
    seed: str
    script: Script
    now: int


class RefitBegan(Fact, frozen=True, tag="refit_began"):
    """A duel whose dice are settled, but which cannot be fought until its Dudes are."""

    place: Place
    dudes: dict[PlayerId, DudeStatus]
    seed: str
    order: tuple[PlayerId, PlayerId]
    refit: Refit
    now: int


class Refitted(Fact, frozen=True, tag="refitted"):
    player: PlayerId
    entrant: Entrant


class RefitVoted(Fact, frozen=True, tag="refit_voted"):
    player: PlayerId
    entrant: Entrant
    """What the player would have their team's Dude be."""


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
    dudes: dict[PlayerId, DudeStatus]
    commitment: str
    refit: Refit | None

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
    finished: FinishedDuel
    fired: Fired
    """In the turns of whoever's tactics are now disclosed."""

    shown = ("winner", "forfeit", "fault", "seed")

    def public(self) -> Json:
        return {
            **super().public(),
            "bracket": bracket.shown(self.bracket),
            "tactics": shown_tactics(self.tactics),
            "record": self.finished.shown(),
            "fired": dict(self.fired),
        }


def shown_tactics(disclosed: Disclosed) -> Json:
    return {player: tactics.shown(rules) for player, rules in disclosed.items()}

"""What a client can send. Dudes come as sent, so that a refusal can name the fault in one."""

from typing import Any

from msgspec import field

from playhall.game import Move, PlayerId, Question


class ChooseDude(Move, frozen=True, kw_only=True, tag="dude"):
    kind: str = field(name="class")
    name: str | None = None
    tactics: Any = None
    loadout: Any = None

    between_rounds = True


class Predict(Move, frozen=True, kw_only=True, tag="predict"):
    player: PlayerId

    is_vote = True
    repeatable = True


class Spar(Question, frozen=True, kw_only=True, tag="spar"):
    dude: Any
    against: Any = None
    """With none, each of the ready-made builds."""
    practice: bool = False
    """One duel with all its events, in place of many."""

"""A duel in plain English, for a terminal."""

from collections.abc import Iterator, Mapping
from typing import assert_never

from playhall.games.dudes.fight import MOST_TURNS, Script
from playhall.games.dudes.happenings import (
    ActionPointsChanged,
    Attack,
    EffectApplied,
    EffectExpired,
    Happening,
    HealthChanged,
    Passed,
)


def tell(script: Script, titles: Mapping[str, str]) -> Iterator[str]:
    """The lines of a duel whose players' ids are names. `titles` are those of the effects."""
    for turn, happenings in enumerate(script.turns, 1):
        yield f"Turn {turn}: {script.mover(turn)}"
        for happening in happenings:
            yield f"  {_sentence(happening, titles)}"
    yield _verdict(script)


def _sentence(happening: Happening, titles: Mapping[str, str]) -> str:
    match happening:
        case Attack(player, target, effect, roll, accuracy, armor, hit):
            aim = "itself" if target == player else target
            check = f"{roll} + {accuracy} = {roll + accuracy} against armor {armor}"
            return (
                f"{player} uses {titles[effect]} on {aim}: {check}, a {'hit' if hit else 'miss'}."
            )
        case Passed(player):
            return f"{player} passes."
        case HealthChanged(player, health, change, cause):
            return f"{player}: health {change:+} to {health} ({titles.get(cause, cause)})."
        case ActionPointsChanged(player, points, change, cause):
            return f"{player}: action points {change:+} to {points} ({titles.get(cause, cause)})."
        case EffectApplied(player, effect):
            return f"{titles[effect]} is on {player}."
        case EffectExpired(player, effect):
            return f"{titles[effect]} wears off {player}."
        case _:
            assert_never(happening)


def _verdict(script: Script) -> str:
    turns = len(script.turns)
    if script.winner is None:
        return f"A draw: after {turns} turns both have the same share of their health."
    last = script.turns[-1][-1]
    if isinstance(last, HealthChanged) and not last.health:
        return f"{script.winner} wins in {turns} turns."
    return f"{script.winner} wins with the larger share of health after {MOST_TURNS} turns."

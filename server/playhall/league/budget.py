"""What a Dude may be, and what its effects may do for their cost. docs/league.md states it."""

import sys
import tomllib
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from playhall.games.dudes.engine.dude import Dude
from playhall.league.mistakes import Objection

Amount = Annotated[float, Meta(ge=0, le=sys.float_info.max)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Prices(_Table, frozen=True):
    """In points, for each one of a class's numbers."""

    max_health: Amount = 1
    accuracy: Amount = 2
    armor: Amount = 2
    max_action_points: Amount = 1
    regeneration: Amount = 6


class Highest(_Table, frozen=True):
    max_health: Amount = 60
    accuracy: Amount = 12
    armor: Amount = 16
    max_action_points: Amount = 15
    regeneration: Amount = 6


class Worth(_Table, frozen=True):
    """Of one of each thing that an effect can do."""

    damage: Amount = 1
    healing: Amount = 1
    stopped: Amount = 0.5
    action_point: Amount = 1
    dispel: Amount = 2
    # For each round in which the change lasts.
    accuracy: Amount = 0.25
    armor: Amount = 0.25
    regeneration: Amount = 1


class Budget(_Table, frozen=True):
    points: Amount = 110
    hit: Amount = 3
    hit_per_cost: Amount = 1.75
    burst: Annotated[float, Meta(ge=1)] = 3
    most_stopped: Annotated[float, Meta(ge=0, le=1)] = 0.5
    prices: Prices = Prices()
    highest: Highest = Highest()
    worth: Worth = Worth()

    def allowance(self, cost: int) -> float:
        """What a hit may be worth on average."""
        return self.hit + self.hit_per_cost * cost

    def check_numbers(self, kind: type[Dude]) -> None:
        for name, highest in asdict(self.highest).items():
            if (number := getattr(kind, name)) > highest:
                why = f"{name} is {number}, and may be at most {highest:g}"
                raise Objection(f"It is over the budget: {why}.", kind, name)
        spent = {name: getattr(kind, name) * each for name, each in asdict(self.prices).items()}
        if (total := sum(spent.values())) > self.points:
            parts = ", ".join(f"{name} {points:g}" for name, points in spent.items())
            why = f"its numbers cost {total:g} points ({parts}), and may cost {self.points:g}"
            raise Objection(f"It is over the budget: {why}.", kind)


def read_budget(file: Path) -> Budget:
    """What the file leaves out stays as usual. Raises `ValueError` with a sentence."""
    try:
        return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8-sig")), Budget)
    except OSError as error:
        raise ValueError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeError:
        raise ValueError(f"{file} is not saved as UTF-8 text.") from None
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ValueError(f"{file} is not a budget: {str(error).replace('$.', '')}.") from None

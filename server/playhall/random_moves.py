"""Making up a move from its fields' types, with values that a board shows or that are near them."""

from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_lowercase

from msgspec import inspect

from playhall.game import Json, Move, PlayerId

_SMALL = (-1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10)


def random_move(
    kind: type[Move], board: Json | None, players: Sequence[PlayerId], dice: Random
) -> Json:
    move = _Maker([*_values_in(board), *players], dice).make(inspect.type_info(kind))
    assert isinstance(move, dict)
    return {name: value for name, value in move.items() if name != "round"}


def _values_in(part: object) -> Iterator[object]:
    """A list's places count too, because a move often names one."""
    if isinstance(part, dict):
        yield from part
        part = list(part.values())
    elif isinstance(part, list | tuple):
        yield from range(len(part))
    if isinstance(part, list | tuple):
        for each in part:
            yield from _values_in(each)
    else:
        yield part


class _Maker:
    def __init__(self, seen: Sequence[object], dice: Random) -> None:
        self._numbers = [value for value in seen if type(value) is int]
        self._texts = [value for value in seen if type(value) is str]
        self._dice = dice

    def make(self, kind: inspect.Type) -> object:
        dice = self._dice
        match kind:
            case inspect.StructType(fields=fields, tag_field=tag_field, tag=tag):
                given = (field for field in fields if field.required or dice.random() < 0.5)
                made = {field.encode_name: self.make(field.type) for field in given}
                return {tag_field: tag} | made if tag_field else made
            case inspect.Metadata(type=inner):
                return self.make(inner)
            case inspect.UnionType(types=types):
                return self.make(dice.choice(types))
            case inspect.LiteralType(values=values):
                return dice.choice(values)
            case inspect.EnumType(cls=members):
                return dice.choice(list(members)).value
            case inspect.BoolType():
                return dice.random() < 0.5
            case inspect.IntType(ge=int(least), le=int(most)):
                return dice.randint(least, most)
            case inspect.IntType() | inspect.FloatType():
                return dice.choice(dice.choice([self._numbers or _SMALL, _SMALL]))
            case inspect.StrType():
                letters = dice.choices(ascii_lowercase, k=dice.choice([0, 1, 1, 1, 3, 4, 5, 5, 6]))
                return dice.choice(dice.choice([self._texts, ["".join(letters)]]))
            case inspect.TupleType(item_types=items):
                return list(map(self.make, items))
            case inspect.CollectionType(item_type=item, min_length=least):
                return [self.make(item) for _ in range((least or 0) + dice.randrange(4))]
            case inspect.DictType(key_type=key, value_type=value):
                return {str(self.make(key)): self.make(value) for _ in range(dice.randrange(3))}
        return None

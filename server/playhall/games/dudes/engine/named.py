"""How a class of Dude, or an effect, presents itself."""

import re
from collections.abc import Mapping
from typing import ClassVar

Text = Mapping[str, str]
"""The same words by language. There is always `en`."""


def english(words: str) -> Text:
    """Our own texts are translated in `languages/`."""
    return {"en": words}


class Named:
    """Something that the catalogue lists."""

    name: ClassVar[str]
    """What the protocol calls it. `WeaponAttack` is `weapon_attack` unless it says otherwise."""
    title: ClassVar[Text]
    """What players call it: by default `Weapon attack`."""
    about: ClassVar[Text] = english("")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower()
        if "title" not in vars(cls):
            cls.title = english(cls.name.replace("_", " ").capitalize())

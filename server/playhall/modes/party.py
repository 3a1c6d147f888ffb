"""A room of friends, in which nobody waits long with nothing to do."""

from playhall.game import Json
from playhall.modes.plain import Plain

_RULES: dict[str, Json] = {"wordle": {"grace": 60, "peek": True}, "dudes": {"refit": 20}}


def party_rules(game: str, *, has_list: bool) -> Json:
    # A host's list may have words that no dictionary has, so then any letters make a guess.
    return _RULES.get(game, {}) | ({"dictionary": False} if has_list and game == "wordle" else {})


class Party(Plain, tag="party"):
    setting = "party"

    def game_defaults(self, game: str, *, has_list: bool) -> Json:
        return party_rules(game, has_list=has_list)

"""A player's choice of a Dude, from the move to the entry in a round."""

from playhall.games.dudes import roster
from playhall.games.dudes.card import Card
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.facts import ChooseDude, DudeChosen, Entrant
from playhall.games.dudes.tactics_reader import read_tactics
from playhall.games.messages import Json, PlayerId, Refusal
from playhall.games.text import read_name


def choose(player: PlayerId, own_name: str, move: ChooseDude) -> DudeChosen:
    kind = roster.classes().get(move.kind)
    if kind is None:
        raise Refusal("bad_message", roster.no_such_class(move.kind))
    name = own_name if move.name is None else read_name(move.name)
    tactics = None if move.tactics is None else read_tactics(move.tactics, kind)
    return DudeChosen(player, kind.name, name, tactics)


def shown(choice: DudeChosen, viewer: PlayerId | None) -> Json:
    secret = choice.private().get(choice.player, {}) if viewer == choice.player else {}
    return {"class": choice.kind, "name": choice.name, **secret}


def entrant(choice: DudeChosen | None, own_name: str) -> Entrant:
    """The chosen Dude, or a Fighter where there is no choice or its class has been uninstalled."""
    if choice is None or choice.kind not in roster.classes():
        return Entrant(Card.fresh(Fighter, own_name), Fighter.default_tactics)
    kind = roster.classes()[choice.kind]
    tactics = kind.default_tactics if choice.tactics is None else choice.tactics
    return Entrant(Card.fresh(kind, choice.name), tactics)

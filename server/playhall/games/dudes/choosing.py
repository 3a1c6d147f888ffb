"""A player's choice of a Dude, from the move to the entry in a round."""

from msgspec.structs import replace

from playhall.game import Fact, Json, PlayerId, Refusal
from playhall.games.dudes import design_reader, roster
from playhall.games.dudes.card import Card
from playhall.games.dudes.classes.fighter import Fighter
from playhall.games.dudes.design import Design
from playhall.games.dudes.facts import DudeChosen, Entrant, Refitted
from playhall.games.dudes.moves import ChooseDude


def choose(player: PlayerId, own_name: str, move: ChooseDude) -> DudeChosen:
    design = design_reader.checked(move.kind, move.name, move.loadout, move.tactics)
    name = design.name or own_name
    return DudeChosen(player, design.kind.name, name, design.tactics, design.loadout)


def refit(player: PlayerId, present: Entrant, move: ChooseDude) -> list[Fact]:
    """A new loadout and new tactics, for the coming duel and from then on."""
    card = present.card
    choice = choose(player, card.name, move)
    if choice.kind != card.kind:
        message = f"Your Dude stays a {card.kind} until the round is over."
        raise Refusal("not_allowed", message, reason="class")
    return [choice, Refitted(player, replace(entrant(choice, card.name), card=card))]


def shown(choice: DudeChosen, viewer: PlayerId | None) -> Json:
    secret = choice.private().get(choice.player, {}) if viewer == choice.player else {}
    return {"class": choice.kind, "name": choice.name, **secret}


def entrant(choice: DudeChosen | None, own_name: str) -> Entrant:
    """The chosen Dude, or a Fighter where there is no choice or its class has been uninstalled."""
    if choice is None or choice.kind not in roster.classes():
        return Entrant(Card.fresh(Fighter, own_name), Fighter.default_tactics)
    design = Design(roster.classes()[choice.kind], choice.loadout, choice.tactics)
    return Entrant(Card.fresh(design.kind, choice.name), design.rules, choice.loadout)

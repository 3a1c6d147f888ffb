"""The Druid: easy to hit, but heals."""

from pathlib import Path

from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, use


class Thorns(TimedEffect):
    title = text(en="Thorns", fi="Piikit", et="Okkad")
    about = text(en="Deals 6 damage.", fi="Tekee 6 vahinkoa.", et="Teeb 6 punkti kahju.")
    icon = "🌵"
    cost = 2

    def on_hit(self, target: Dude) -> None:
        target.health -= 6


class Regrowth(TimedEffect):
    title = text(en="Regrowth", fi="Elpyminen", et="Taastumine")
    about = text(
        en="Heals the Druid by 4 at the end of this turn and of its next two.",
        fi="Parantaa druidia 4 pistettä tämän ja kahden seuraavan oman vuoron lopussa.",
        et="Ravib druiidi selle ja kahe järgmise oma käigu lõpus 4 punkti võrra.",
    )
    icon = "🌿"
    helps_caster = True
    cost = 8
    turns = 3

    def on_turn_end(self, target: Dude) -> None:
        target.health += 4
        super().on_turn_end(target)


class Druid(Dude):
    title = text(en="Druid", fi="Druidi", et="Druiid")
    about = text(
        en="Easy to hit, hard to finish. Lashes out with thorns and heals its own wounds.",
        fi="Helppo maali, vaikea kaataa. Sivaltaa piikeillä ja parantaa omat haavansa.",
        et="Kerge tabada, raske murda. Nüpeldab okastega ja ravib ise oma haavu.",
    )
    art = Path(__file__).with_suffix(".svg")
    max_health = 36
    accuracy = 4
    armor = 10
    max_action_points = 12
    regeneration = 3
    repertoire = (Thorns, Regrowth)
    default_tactics = (use("regrowth", ("me", "health", "at_most", 16)), use("thorns"))

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

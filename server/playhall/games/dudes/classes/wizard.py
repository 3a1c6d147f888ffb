"""The Wizard: frail, but hits hard and seldom misses."""

from pathlib import Path

from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, use


class Firebolt(TimedEffect):
    title = text(en="Firebolt", fi="Tulinuoli", et="Tulenool")
    about = text(
        en="Deals 8 damage at the end of the enemy's next turn.",
        fi="Tekee 8 vahinkoa vastustajan seuraavan vuoron lopussa.",
        et="Teeb vastase järgmise käigu lõpus 8 punkti kahju.",
    )
    icon = "🔥"
    cost = 5
    turns = 1

    def on_turn_end(self, target: Dude) -> None:
        target.health -= 8
        super().on_turn_end(target)


class Spiderweb(TimedEffect):
    title = text(en="Spiderweb", fi="Seitti", et="Ämblikuvõrk")
    about = text(
        en="The enemy loses 1 action point at the start of each of its next two turns.",
        fi="Vastustaja menettää yhden toimintapisteen kahden seuraavan vuoronsa alussa.",
        et="Vastane kaotab kahe järgmise käigu alguses ühe tegevuspunkti.",
    )
    icon = "🕸️"
    cost = 1
    turns = 2

    def on_turn_start(self, target: Dude) -> None:
        target.action_points -= 1


class Wizard(Dude):
    title = text(en="Wizard", fi="Velho", et="Võlur")
    about = text(
        en="Frail, but seldom misses. Sets enemies alight and slows them with webs.",
        fi="Hento, mutta osuu lähes aina. Sytyttää vastustajan ja hidastaa sitä seiteillä.",
        et="Habras, kuid tabab peaaegu alati. Süütab vastase ja aeglustab teda võrkudega.",
    )
    art = Path(__file__).with_suffix(".svg")
    max_health = 28
    accuracy = 9
    armor = 11
    max_action_points = 7
    regeneration = 4
    repertoire = (Firebolt, Spiderweb)
    default_tactics = (use("firebolt"), use("spiderweb"))

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

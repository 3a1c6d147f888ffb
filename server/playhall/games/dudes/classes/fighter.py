"""The Fighter: steady blows, and a shove that spoils the enemy's plans."""

from pathlib import Path

from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, use


class WeaponAttack(TimedEffect):
    title = text(en="Weapon attack", fi="Miekanisku", et="Mõõgahoop")
    about = text(en="Deals 4 damage.", fi="Tekee 4 vahinkoa.", et="Teeb 4 punkti kahju.")
    icon = "⚔️"
    cost = 2

    def on_hit(self, target: Dude) -> None:
        target.health -= 4


class Knockdown(TimedEffect):
    title = text(en="Knockdown", fi="Kaato", et="Pikalilöök")
    about = text(
        en="The enemy loses all its action points.",
        fi="Vastustaja menettää kaikki toimintapisteensä.",
        et="Vastane kaotab kõik tegevuspunktid.",
    )
    icon = "💥"
    cost = 8

    def on_hit(self, target: Dude) -> None:
        target.action_points = 0


class Fighter(Dude):
    title = text(en="Fighter", fi="Soturi", et="Sõdalane")
    about = text(
        en="Tough and steady. Knocks down anyone who is saving up for something big.",
        fi="Sitkeä ja varma. Kaataa jokaisen, joka kerää voimia suureen iskuun.",
        et="Sitke ja kindel. Lööb pikali igaühe, kes suureks löögiks jõudu kogub.",
    )
    art = Path(__file__).with_suffix(".svg")
    max_health = 40
    accuracy = 6
    armor = 13
    max_action_points = 8
    regeneration = 3
    repertoire = (WeaponAttack, Knockdown)
    default_tactics = (
        use(
            "knockdown",
            ("enemy", "action_points", "at_least", 5),
            ("enemy", "health", "at_least", 5),
        ),
        use("weapon_attack"),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

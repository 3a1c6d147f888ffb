"""The Rogue: hard to hit, and patient enough to let poison do the work."""

from pathlib import Path

from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, use


class Stab(TimedEffect):
    title = text(en="Stab", fi="Pisto", et="Torge")
    about = text(
        en="Deals 4 damage, and 2 more for each effect on the enemy.",
        fi="Tekee 4 vahinkoa ja 2 lisää jokaisesta vastustajaan kohdistuvasta vaikutuksesta.",
        et="Teeb 4 punkti kahju ja 2 lisaks iga vastasel oleva mõju eest.",
    )
    icon = "🗡️"
    cost = 3

    def on_hit(self, target: Dude) -> None:
        target.health -= 4 + 2 * len(target.effects)


class Poison(TimedEffect):
    title = text(en="Poison", fi="Myrkky", et="Mürk")
    about = text(
        en="Deals 1 damage at the start of each of the enemy's next four turns.",
        fi="Tekee 1 vahingon vastustajan neljän seuraavan vuoron alussa.",
        et="Teeb vastase nelja järgmise käigu alguses 1 punkti kahju.",
    )
    icon = "🧪"
    cost = 3
    turns = 4

    def on_turn_start(self, target: Dude) -> None:
        target.health -= 1


class Rogue(Dude):
    title = text(en="Rogue", fi="Rosvo", et="Röövel")
    about = text(
        en="Hard to hit. Poisons first, then stabs where it hurts.",
        fi="Vaikea maali. Myrkyttää ensin ja pistää sitten kipeään paikkaan.",
        et="Raske tabada. Esmalt mürgitab, siis torkab valusasse kohta.",
    )
    art = Path(__file__).with_suffix(".svg")
    max_health = 26
    accuracy = 7
    armor = 14
    max_action_points = 7
    regeneration = 3
    repertoire = (Stab, Poison)
    default_tactics = (use("poison", ("enemy", "effects", "at_most", 0)), use("stab"))

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

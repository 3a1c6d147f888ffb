"""The Rogue: hard to hit, and patient enough to let poison do the work."""

from pathlib import Path

from playhall.games.dudes.build import Build
from playhall.games.dudes.classes.cleansing import strip
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, lacks, use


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
    animation = "throw"
    removable = True
    cost = 3
    turns = 4

    def on_turn_start(self, target: Dude) -> None:
        target.health -= 1


class DeepCut(TimedEffect):
    title = text(en="Deep cut", fi="Syvä haava", et="Sügav haav")
    about = text(
        en="Deals 4 damage, and the enemy cannot heal in its next two turns.",
        fi="Tekee 4 vahinkoa, eikä vastustaja parane kahdella seuraavalla vuorollaan.",
        et="Teeb 4 punkti kahju ja vastane ei parane kahel järgmisel käigul.",
    )
    icon = "🩸"
    animation = "slash"
    removable = True
    cost = 3
    turns = 2

    def on_hit(self, target: Dude) -> None:
        target.health -= 4

    def on_health_change(self, target: Dude, change: int) -> int:
        return min(0, change)


class SmokeBomb(TimedEffect):
    title = text(en="Smoke bomb", fi="Savupommi", et="Suitsupomm")
    about = text(
        en="The enemy has 6 less accuracy in its next three turns.",
        fi="Vastustajan tarkkuus on 6 pienempi sen kolmella seuraavalla vuorolla.",
        et="Vastase täpsus on tema kolmel järgmisel käigul 6 võrra väiksem.",
    )
    icon = "💨"
    animation = "spread"
    removable = True
    cost = 4
    turns = 3

    def on_hit(self, target: Dude) -> None:
        target.accuracy -= 6

    def on_removed(self, target: Dude) -> None:
        target.accuracy += 6


class SlipAway(TimedEffect):
    title = text(en="Slip away", fi="Livahdus", et="Äralipsamine")
    about = text(
        en="Ends the Rogue's harmful effects, and gives 5 armor for the enemy's next three turns.",
        fi="Poistaa rosvon haittavaikutukset ja antaa 5 panssaria vastustajan kolmeksi vuoroksi.",
        et="Lõpetab röövli kahjulikud mõjud ja annab vastase kolmeks käiguks 5 soomust.",
    )
    icon = "🌀"
    animation = "spin"
    helps_caster = True
    removable = True
    cost = 3
    turns = 4

    def on_hit(self, target: Dude) -> None:
        strip(target, helpful=False)
        target.armor += 5

    def on_removed(self, target: Dude) -> None:
        target.armor -= 5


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
    pool = (*repertoire, DeepCut, SmokeBomb, SlipAway)
    pool_tactics = (
        use("slip_away", ("me", "effects", "at_least", 1), lacks("me", "slip_away")),
        use("smoke_bomb", lacks("enemy", "smoke_bomb"), ("enemy", "health", "at_least", 12)),
        use("deep_cut", lacks("enemy", "deep_cut"), ("enemy", "health", "at_least", 12)),
        *default_tactics,
        use("deep_cut"),
        use("poison"),
    )
    builds = (
        Build(
            text(en="Ghost", fi="Aave", et="Vaim"),
            text(
                en="Hides in smoke and shakes off curses.",
                fi="Piiloutuu savuun ja karistaa kiroukset.",
                et="Peitub suitsu ja raputab needused maha.",
            ),
            (
                use("slip_away", ("me", "effects", "at_least", 1), lacks("me", "slip_away")),
                use("smoke_bomb", lacks("enemy", "smoke_bomb"), ("enemy", "health", "at_least", 9)),
                use("stab"),
            ),
        ),
        Build(
            text(en="Cutthroat", fi="Kurkunleikkaaja", et="Kõrilõikaja"),
            text(
                en="Blinds, cuts deep and stabs.",
                fi="Sokaisee, viiltää ja pistää.",
                et="Pimestab, lõikab ja torkab.",
            ),
            (
                use(
                    "smoke_bomb", lacks("enemy", "smoke_bomb"), ("enemy", "health", "at_least", 12)
                ),
                use("deep_cut", lacks("enemy", "deep_cut"), ("enemy", "health", "at_least", 9)),
                use("stab"),
            ),
        ),
        Build(
            text(en="Viper", fi="Kyy", et="Rästik"),
            text(
                en="Poisons, and lets no wound heal.",
                fi="Myrkyttää eikä anna haavojen parantua.",
                et="Mürgitab ega lase haavadel paraneda.",
            ),
            (
                use("poison", lacks("enemy", "poison"), ("enemy", "health", "at_least", 13)),
                use("deep_cut", lacks("enemy", "deep_cut"), ("enemy", "health", "at_least", 9)),
                use("stab"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

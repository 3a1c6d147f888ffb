"""The Druid: easy to hit, but heals."""

from pathlib import Path

from playhall.games.dudes.build import Build
from playhall.games.dudes.classes.cleansing import strip
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, has, lacks, use


class Thorns(TimedEffect):
    title = text(en="Thorns", fi="Piikit", et="Okkad")
    about = text(en="Deals 6 damage.", fi="Tekee 6 vahinkoa.", et="Teeb 6 punkti kahju.")
    icon = "🌵"
    animation = "rise"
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
    animation = "rise"
    helps_caster = True
    removable = True
    cost = 8
    turns = 3

    def on_turn_end(self, target: Dude) -> None:
        target.health += 4
        super().on_turn_end(target)


class CleansingRain(TimedEffect):
    title = text(en="Cleansing rain", fi="Puhdistava sade", et="Puhastav vihm")
    about = text(
        en="Ends the Druid's harmful effects, and heals 2 for each.",
        fi="Poistaa druidin haittavaikutukset ja parantaa 2 pistettä kustakin.",
        et="Lõpetab druiidi kahjulikud mõjud ja ravib igaühe eest 2 punkti.",
    )
    icon = "🌧️"
    animation = "rain"
    helps_caster = True
    cost = 3

    def on_hit(self, target: Dude) -> None:
        washed = strip(target, helpful=False)
        target.health += 2 * washed


class OakSkin(TimedEffect):
    title = text(en="Oak skin", fi="Tammikaarna", et="Tammekoor")
    about = text(
        en="Gives 7 armor for the enemy's next four turns.",
        fi="Antaa 7 panssaria vastustajan neljäksi vuoroksi.",
        et="Annab vastase neljaks käiguks 7 soomust.",
    )
    icon = "🌳"
    animation = "guard"
    helps_caster = True
    removable = True
    cost = 3
    turns = 5

    def on_hit(self, target: Dude) -> None:
        target.armor += 7

    def on_removed(self, target: Dude) -> None:
        target.armor -= 7


class Landslide(TimedEffect):
    title = text(en="Landslide", fi="Maanvyöry", et="Maalihe")
    about = text(
        en="Deals 12 damage.",
        fi="Tekee 12 vahinkoa.",
        et="Teeb 12 punkti kahju.",
    )
    icon = "⛰️"
    animation = "smash"
    cost = 9

    def on_hit(self, target: Dude) -> None:
        target.health -= 12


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
    pool = (*repertoire, CleansingRain, OakSkin, Landslide)
    pool_tactics = (
        use("cleansing_rain", ("me", "effects", "at_least", 2)),
        use("landslide"),
        use("oak_skin", lacks("me", "oak_skin")),
        *default_tactics,
    )
    builds = (
        Build(
            text(en="Mountain", fi="Vuori", et="Mägi"),
            text(
                en="Saves up behind bark for a landslide.",
                fi="Kerää kaarnan suojassa voimia maanvyöryyn.",
                et="Kogub koore varjus jõudu maaliheks.",
            ),
            (
                use("landslide"),
                use("oak_skin", lacks("me", "oak_skin"), ("enemy", "health", "at_least", 18)),
                use("thorns"),
            ),
        ),
        Build(
            text(en="Healer", fi="Parantaja", et="Ravitseja"),
            text(
                en="Puts out fires and grows back.",
                fi="Sammuttaa tulen ja elpyy.",
                et="Kustutab tule ja taastub.",
            ),
            (
                use("cleansing_rain", has("me", "firebolt")),
                use("regrowth", lacks("me", "regrowth"), ("me", "health", "at_most", 28)),
                use("thorns"),
            ),
        ),
        Build(
            text(en="Storm", fi="Myrsky", et="Torm"),
            text(
                en="Hits hard and washes off what piles up.",
                fi="Iskee lujaa ja huuhtoo kertyneet haitat.",
                et="Lööb kõvasti ja uhub kogunenud hädad maha.",
            ),
            (
                use("cleansing_rain", ("me", "effects", "at_least", 2)),
                use("landslide"),
                use("thorns"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

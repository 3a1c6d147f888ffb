"""The Fighter: steady blows, and a shove that spoils the enemy's plans."""

from pathlib import Path

from playhall.games.dudes.build import Build
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, has, lacks, use


class WeaponAttack(TimedEffect):
    title = text(en="Weapon attack", fi="Miekanisku", et="Mõõgahoop")
    about = text(en="Deals 4 damage.", fi="Tekee 4 vahinkoa.", et="Teeb 4 punkti kahju.")
    icon = "⚔️"
    animation = "slash"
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


class ShieldWall(TimedEffect):
    title = text(en="Shield wall", fi="Kilpimuuri", et="Kilbimüür")
    about = text(
        en="Every wound is 2 smaller, though at least 1, during the enemy's next six turns.",
        fi="Jokainen haava on 2 pienempi, mutta vähintään 1, vastustajan kuuden vuoron ajan.",
        et="Iga haav on vastase kuue käigu jooksul 2 võrra väiksem, kuid vähemalt 1.",
    )
    icon = "🛡️"
    animation = "guard"
    helps_caster = True
    removable = True
    cost = 5
    turns = 7

    def on_health_change(self, target: Dude, change: int) -> int:
        return min(-1, change + 2) if change < 0 else change


class ArmorBreak(TimedEffect):
    title = text(en="Armor break", fi="Panssarinmurto", et="Turvisemurd")
    about = text(
        en="Deals 2 damage, and the enemy has 2 less armor for three of its turns.",
        fi="Tekee 2 vahinkoa, ja vastustajan panssari on 2 pienempi kolmen sen vuoron ajan.",
        et="Teeb 2 punkti kahju ja vastase soomus on tema kolme käigu jooksul 2 võrra väiksem.",
    )
    icon = "🪓"
    animation = "shatter"
    removable = True
    cost = 3
    turns = 3

    def on_hit(self, target: Dude) -> None:
        target.health -= 2
        target.armor -= 2

    def on_removed(self, target: Dude) -> None:
        target.armor += 2


class CrushingBlow(TimedEffect):
    title = text(en="Crushing blow", fi="Murskaisku", et="Purustav hoop")
    about = text(
        en="Deals 10 damage while Armor break is on the enemy, and otherwise 4.",
        fi="Tekee 10 vahinkoa, jos vastustajassa on Panssarinmurto, ja muuten 4.",
        et="Teeb 10 punkti kahju, kui vastasel on Turvisemurd, muidu 4.",
    )
    icon = "🔨"
    animation = "smash"
    cost = 6

    def on_hit(self, target: Dude) -> None:
        broken = any(isinstance(effect, ArmorBreak) for effect in target.effects)
        target.health -= 10 if broken else 4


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
    pool = (*repertoire, ShieldWall, ArmorBreak, CrushingBlow)
    pool_tactics = (
        use("crushing_blow", has("enemy", "armor_break")),
        use("armor_break", lacks("enemy", "armor_break"), ("me", "action_points", "at_least", 5)),
        use("shield_wall", lacks("me", "shield_wall")),
        *default_tactics,
        use("crushing_blow"),
        use("armor_break"),
    )
    builds = (
        Build(
            text(en="Breaker", fi="Murtaja", et="Murdja"),
            text(
                en="Cracks the armor, then crushes.",
                fi="Murtaa panssarin ja murskaa.",
                et="Murrab turvise, siis purustab.",
            ),
            (
                use("crushing_blow", has("enemy", "armor_break")),
                use(
                    "armor_break",
                    lacks("enemy", "armor_break"),
                    ("me", "action_points", "at_least", 5),
                ),
                use("weapon_attack"),
            ),
        ),
        Build(
            text(en="Bulwark", fi="Linnake", et="Kants"),
            text(
                en="Outlasts small blows behind a shield.",
                fi="Kestää pienet iskut kilven takana.",
                et="Peab kilbi taga väikestele löökidele vastu.",
            ),
            (
                use(
                    "shield_wall",
                    ("enemy", "action_points", "at_most", 3),
                    ("enemy", "health", "at_least", 24),
                ),
                use("knockdown", ("enemy", "action_points", "at_least", 6)),
                use("weapon_attack"),
            ),
        ),
        Build(
            text(en="Bully", fi="Öykkäri", et="Kiusaja"),
            text(
                en="Never lets the enemy save up.",
                fi="Ei anna vastustajan kerätä voimia.",
                et="Ei lase vastasel jõudu koguda.",
            ),
            (
                use("knockdown", ("enemy", "health", "at_least", 11)),
                use(
                    "armor_break",
                    lacks("enemy", "armor_break"),
                    ("enemy", "action_points", "at_most", 3),
                    ("enemy", "health", "at_least", 24),
                ),
                use("weapon_attack"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

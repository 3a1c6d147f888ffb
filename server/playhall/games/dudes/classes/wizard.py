"""The Wizard: frail, but hits hard and seldom misses."""

from pathlib import Path

from playhall.games.dudes.build import Build
from playhall.games.dudes.classes.cleansing import strip
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.effect import Effect, TimedEffect
from playhall.games.dudes.named import text
from playhall.games.dudes.tactics import follow, lacks, use


class Firebolt(TimedEffect):
    title = text(en="Firebolt", fi="Tulinuoli", et="Tulenool")
    about = text(
        en="Deals 8 damage at the end of the enemy's next turn.",
        fi="Tekee 8 vahinkoa vastustajan seuraavan vuoron lopussa.",
        et="Teeb vastase järgmise käigu lõpus 8 punkti kahju.",
    )
    icon = "🔥"
    animation = "throw"
    removable = True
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
    animation = "spread"
    removable = True
    cost = 1
    turns = 2

    def on_turn_start(self, target: Dude) -> None:
        target.action_points -= 1


class MirrorImage(TimedEffect):
    title = text(en="Mirror image", fi="Peilikuva", et="Peegelpilt")
    about = text(
        en="No wound is larger than 4 during the enemy's next four turns.",
        fi="Mikään haava ei ole suurempi kuin 4 vastustajan neljän vuoron ajan.",
        et="Ükski haav pole vastase nelja käigu jooksul suurem kui 4.",
    )
    icon = "🪞"
    animation = "guard"
    helps_caster = True
    removable = True
    cost = 2
    turns = 5

    def on_health_change(self, target: Dude, change: int) -> int:
        return max(-4, change)


class Spellbreak(TimedEffect):
    title = text(en="Spellbreak", fi="Loitsunmurto", et="Loitsumurd")
    about = text(
        en="Ends the enemy's helpful effects, and deals 3 damage and 4 more for each.",
        fi="Lopettaa vastustajan hyödylliset vaikutukset ja tekee 3 vahinkoa ja 4 lisää kustakin.",
        et="Lõpetab vastase kasulikud mõjud ning teeb 3 punkti kahju ja 4 lisaks igaühe eest.",
    )
    icon = "⚡"
    animation = "shatter"
    cost = 3

    def on_hit(self, target: Dude) -> None:
        broken = strip(target, helpful=True)
        target.health -= 3 + 4 * broken


class DoomRune(TimedEffect):
    title = text(en="Doom rune", fi="Tuomion riimu", et="Hukatuse ruun")
    about = text(
        en="Deals 12 damage at the end of the enemy's third turn from now.",
        fi="Tekee 12 vahinkoa vastustajan kolmannen vuoron lopussa.",
        et="Teeb vastase kolmanda käigu lõpus 12 punkti kahju.",
    )
    icon = "💀"
    animation = "spin"
    removable = True
    cost = 7
    turns = 3

    def on_turn_end(self, target: Dude) -> None:
        super().on_turn_end(target)
        if self.is_expired():
            target.health -= 12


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
    pool = (*repertoire, MirrorImage, Spellbreak, DoomRune)
    pool_tactics = (
        use("doom_rune", lacks("enemy", "doom_rune"), ("enemy", "health", "at_least", 17)),
        use("firebolt"),
        use("mirror_image", lacks("me", "mirror_image")),
        use("spellbreak"),
        use("spiderweb"),
        use("doom_rune"),
    )
    builds = (
        Build(
            text(en="Illusionist", fi="Silmänkääntäjä", et="Silmamoondaja"),
            text(
                en="Blunts heavy blows with mirrors.",
                fi="Vaimentaa kovat iskut peileillä.",
                et="Pehmendab raskeid lööke peeglitega.",
            ),
            (
                use("spellbreak", ("enemy", "health", "at_most", 6)),
                use("firebolt"),
                use("mirror_image", lacks("me", "mirror_image")),
                use("spellbreak"),
            ),
        ),
        Build(
            text(en="Doomsayer", fi="Tuomion airut", et="Hukukuulutaja"),
            text(
                en="Lights a slow fuse, then stalls with webs.",
                fi="Sytyttää hitaan langan ja viivyttää seiteillä.",
                et="Süütab aeglase nööri ja viivitab võrkudega.",
            ),
            (
                use("doom_rune", lacks("enemy", "doom_rune"), ("enemy", "health", "at_least", 24)),
                use("firebolt"),
                use("spiderweb"),
            ),
        ),
        Build(
            text(en="Unraveller", fi="Purkaja", et="Harutaja"),
            text(
                en="Turns shields and healing into wounds.",
                fi="Kääntää suojat ja parannukset haavoiksi.",
                et="Pöörab kaitsed ja ravi haavadeks.",
            ),
            (
                use("doom_rune", ("me", "turn", "at_most", 2)),
                use(
                    "firebolt",
                    ("enemy", "effects", "at_most", 0),
                    ("enemy", "health", "at_least", 6),
                ),
                use("spellbreak"),
            ),
        ),
    )

    def choose_effect(self, target: Dude) -> Effect | None:
        return follow(self.default_tactics, self, target)

"""Dudes, as a room drives it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from playhall.games.dudes import bots, bracket, catalogue, choosing, dice, roster
from playhall.games.dudes.duel import Duel
from playhall.games.dudes.facts import (
    BracketDrawn,
    ChooseDude,
    DudeChosen,
    DuelEnded,
    DuelScripted,
    DuelStarted,
    TurnStarted,
    shown_tactics,
)
from playhall.games.dudes.feats import feats_in
from playhall.games.dudes.happenings import Happening
from playhall.games.dudes.tactics_reader import BAD_TACTICS
from playhall.games.dudes.tournament import Tournament
from playhall.games.game import BotView, Context, Feat, Game, Level, Outcome, Prepared, Thought
from playhall.games.messages import Fact, Json, Move, PlayerId
from playhall.games.settings import Countdown, changed
from playhall.words.library import Library

# Both in turns' worth of the pace.
PAUSE_BEFORE_DUEL = 1.5
PAUSE_AFTER_DUEL = 3


class Settings(Struct, frozen=True):
    countdown: Countdown = 0
    pace: Annotated[int, Meta(ge=0, le=10_000, description="0 to 10,000 milliseconds")] = 1200


class Dudes(Game, kw_only=True, tag="dudes"):
    settings: Settings = Settings()
    choices: dict[PlayerId, DudeChosen] = field(default_factory=dict)
    tournament: Tournament | None = None
    duel: Duel | None = None

    seats = 16
    choosing_ms = 15_000
    moves = (ChooseDude,)
    facts = (
        *(DudeChosen, BracketDrawn, DuelScripted, DuelStarted, TurnStarted, DuelEnded),
        *get_args(Happening),
    )
    errors = (BAD_TACTICS,)

    @classmethod
    def catalogue(cls) -> Json:
        return catalogue.describe(roster.classes().values())

    @classmethod
    def prepare(cls, changes: Json, library: Library) -> Prepared:
        roster.classes()  # The first call imports other packages.
        return Prepared(changes)

    def configured(self, changes: Json, library: Library) -> Self:
        return replace(self, settings=changed(self.settings, changes))

    def resumed(self, since: Sequence[Game], changes: Json, library: Library) -> Self:
        return self.configured({"countdown": since[0].countdown} | changes, library)

    def shown_settings(self) -> Json:
        return asdict(self.settings)

    @property
    def countdown(self) -> int:
        return self.settings.countdown

    @property
    def fewest_players(self) -> int:
        return 2

    def deal(self, context: Context) -> Sequence[Fact]:
        entrants = {
            player: choosing.entrant(self.choices.get(player), name)
            for player, name in context.players.items()
        }
        players = list(entrants)
        if len(players) > 2:
            context.dice.shuffle(players)
        drawn = BracketDrawn(entrants, bracket.draw(players))
        return [drawn, Tournament(entrants, drawn.bracket).script_next(context, self.duel)]

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        assert isinstance(move, ChooseDude)
        return [choosing.choose(player, (context.seated or context.players)[player], move)]

    def due(self, context: Context) -> int | None:
        tournament, duel = self._round()
        pace = self.settings.pace
        if duel.ended:
            return None if tournament.is_final(duel) else duel.since + PAUSE_AFTER_DUEL * pace
        if tournament.is_forfeited(duel):
            return context.now
        return duel.since + (pace if duel.turn else round(PAUSE_BEFORE_DUEL * pace))

    def advance(self, context: Context) -> Sequence[Fact]:
        tournament, duel = self._round()
        if (due := self.due(context)) is None or due > context.now:
            return ()
        if not duel.ended:
            return tournament.continue_duel(duel, context.now)
        scripted = tournament.script_next(context, duel)
        commitment = dice.commitment(scripted.seed)
        return [scripted, DuelStarted(scripted.place, scripted.dudes, commitment)]

    def is_over(self, context: Context) -> bool:
        tournament, duel = self._round()
        return duel.ended and tournament.is_final(duel)

    def outcome(self) -> Outcome:
        tournament, _ = self._round()
        return tournament.outcome()

    def apply(self, fact: Fact) -> None:
        match fact:
            case DudeChosen():
                self.choices[fact.player] = fact
            case BracketDrawn():
                self.tournament = Tournament(fact.entrants, fact.bracket)
            case DuelScripted():
                self.duel = Duel.of(fact)
            case _:
                tournament, duel = self._round()
                duel.apply(fact)
                if isinstance(fact, DuelEnded):
                    tournament.bracket, tournament.disclosed = fact.bracket, fact.tactics

    def left_round(self, player: PlayerId) -> None:
        tournament, _ = self._round()
        if player in tournament.entrants and player not in tournament.left:
            tournament.left.append(player)

    def left_room(self, player: PlayerId) -> None:
        self.choices.pop(player, None)

    def board(self, viewer: PlayerId | None) -> Json:
        tournament, duel = self._round()
        return duel.shown() | tournament.shown()

    def final_board(self) -> Json:
        tournament, duel = self._round()
        tactics = tournament.tactics_of(tournament.entrants)
        return self.board(None) | {"seed": duel.seed, "tactics": shown_tactics(tactics)}

    def about(self, player: PlayerId, viewer: PlayerId | None) -> Json:
        choice = self.choices.get(player)
        return {"dude": None if choice is None else choosing.shown(choice, viewer)}

    @classmethod
    def feats(cls, events: Sequence[Json]) -> Iterable[Feat]:
        return feats_in(events)

    def bot_pause(self, bot: PlayerId, level: Level, *, playing: bool) -> int | None:
        return None if playing or bot in self.choices else 0

    @classmethod
    def think(cls, view: BotView) -> Thought:
        yield from ()  # Too quick to need a pause.
        return bots.choose(view.level, view.dice)

    def _round(self) -> tuple[Tournament, Duel]:
        assert self.tournament is not None
        assert self.duel is not None
        return self.tournament, self.duel

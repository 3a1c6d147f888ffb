"""Dudes, as a room drives it."""

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, get_args

from msgspec import Meta, field

from playhall.game import (
    Awards,
    Bots,
    BotView,
    Context,
    Fact,
    Feat,
    Game,
    Joined,
    Json,
    Level,
    Move,
    Outcome,
    PlayerId,
    Polls,
    Preparation,
    Question,
    Questions,
    Refusal,
    Settings,
    Thought,
    Vote,
    Withdrew,
    Work,
)
from playhall.games.dudes.builds import bots, choosing, sparring
from playhall.games.dudes.builds.choosing import ChooseDude, DudeChosen
from playhall.games.dudes.builds.sparring import Spar
from playhall.games.dudes.builds.spec import BAD_LOADOUT
from playhall.games.dudes.classes import catalogue, roster
from playhall.games.dudes.engine import dice
from playhall.games.dudes.engine.events import TurnEvent
from playhall.games.dudes.engine.tactics_reader import BAD_TACTICS
from playhall.games.dudes.tournament import bracket
from playhall.games.dudes.tournament.duel import Duel
from playhall.games.dudes.tournament.facts import (
    BracketDrawn,
    DuelEnded,
    DuelScripted,
    DuelStarted,
    Entrant,
    FinishedDuel,
    Predicted,
    RefitBegan,
    RefitEnded,
    RefitReadied,
    RefitScripted,
    Refitted,
    TurnStarted,
    shown_tactics,
)
from playhall.games.dudes.tournament.highlights import feats_in
from playhall.games.dudes.tournament.refit import Predict, Showing
from playhall.games.dudes.tournament.tournament import Tournament

# All in turns' worth of the pace.
PAUSE_BEFORE_DUEL = 1.5
PAUSE_AFTER_DUEL = 3
PAUSE_FOR_HIGHLIGHTS = 6

SHOWINGS_KEPT = 3
DUEL_POINTS_WITH_REFIT = 2  # Or whoever is out first, and predicts the most, would lead.


class DudesSettings(Settings, frozen=True, kw_only=True):
    pace: Annotated[int, Meta(ge=0, le=10_000, description="0 to 10,000 milliseconds")] = 2000
    refit: Annotated[int, Meta(ge=0, le=300, description="0 to 300 seconds")] = 0

    @property
    def fewest_players(self) -> int:
        return 2


class Dudes(Game, Awards, Bots, Polls, Preparation, Questions, kw_only=True, tag="dudes"):
    settings: DudesSettings = DudesSettings()
    choices: dict[PlayerId, DudeChosen] = field(default_factory=dict)
    tournament: Tournament | None = None
    duel: Duel | None = None
    showings: dict[PlayerId, tuple[Showing, ...]] = field(default_factory=dict)
    """Each player's last few duels, of this round or an earlier one."""

    seats = 16
    choosing_ms = 15_000
    moves = (ChooseDude, Predict, Spar)
    facts = (
        *(DudeChosen, BracketDrawn, DuelScripted, DuelStarted, TurnStarted, DuelEnded),
        *(RefitBegan, Refitted, RefitReadied, Predicted, RefitScripted, RefitEnded),
        *get_args(TurnEvent),
    )
    errors = (BAD_TACTICS, BAD_LOADOUT)

    @classmethod
    def catalogue(cls) -> Json:
        return catalogue.describe(roster.classes().values())

    def deal(self, context: Context) -> Sequence[Fact]:
        entrants = {
            player: Entrant.of(self.choices.get(player), name)
            for player, name in context.players.items()
        }
        players = list(entrants)
        if len(players) > 2:
            context.dice.shuffle(players)
        drawn = BracketDrawn(entrants, bracket.draw(players))
        return [drawn, self._begin_next(Tournament(entrants, drawn.bracket), context)]

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        if isinstance(move, ChooseDude):
            return [choosing.choose(player, (context.seated or context.players)[player], move)]
        _, duel = self._round()
        backed = self.vote_in(move).option
        if player in duel.dudes:
            raise Refusal("not_allowed", "You cannot predict your own duel.", reason="fighting")
        return [] if duel.predictions.get(player) == backed else [Predicted(player, backed)]

    def vote_in(self, move: Move) -> Vote:
        assert isinstance(move, Predict)
        _, duel = self._round()
        if duel.refit is None:
            raise Refusal("wrong_phase", "Predictions are closed.", reason="closed")
        if move.player not in duel.dudes:
            raise Refusal("not_allowed", "Back one of the two who fight next.", reason="side")
        return Vote("{}.{}".format(*duel.place), move.player)

    def reconsider(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        tournament, duel = self._round()
        if duel.refit is None or player not in duel.dudes or not isinstance(move, ChooseDude):
            return super().reconsider(player, move, context)
        return tournament.refit(player, move)

    def get_ready(self, player: PlayerId, ready: bool) -> Sequence[Fact]:
        _, duel = self._round()
        if duel.refit is None:
            return super().get_ready(player, ready)
        return [] if ready == (player in duel.refit.ready) else [RefitReadied(player, ready)]

    def answer(
        self, viewer: PlayerId | None, question: Question, context: Context, *, playing: bool
    ) -> Work[Json]:
        assert isinstance(question, Spar)
        return sparring.answer(question, context.dice)

    def due(self, context: Context) -> int | None:
        tournament, duel = self._round()
        pace = self.settings.pace
        if duel.ended:
            pause = PAUSE_FOR_HIGHLIGHTS if self.settings.refit else PAUSE_AFTER_DUEL
            return None if tournament.is_final(duel) else duel.since + pause * pace
        if tournament.is_forfeited(duel):
            return context.now
        if duel.refit:
            return duel.refit.due(duel.predictions, context)
        return duel.since + (pace if duel.turn else round(PAUSE_BEFORE_DUEL * pace))

    def advance(self, context: Context) -> Sequence[Fact]:
        tournament, duel = self._round()
        if (due := self.due(context)) is None or due > context.now:
            return ()
        if duel.refit and not tournament.is_forfeited(duel):
            script = tournament.script(duel.script.order, duel.seed)
            return [RefitScripted(script), RefitEnded(context.now)]
        if not duel.ended:
            return tournament.continue_duel(duel, context.now)
        begun = self._begin_next(tournament, context)
        refit = begun.refit if isinstance(begun, RefitBegan) else None
        return [begun, DuelStarted(begun.place, begun.dudes, dice.commitment(begun.seed), refit)]

    def is_over(self, context: Context) -> bool:
        tournament, duel = self._round()
        return duel.ended and tournament.is_final(duel)

    def outcome(self, *, stopped: bool = False) -> Outcome:
        tournament, _ = self._round()
        return tournament.outcome(DUEL_POINTS_WITH_REFIT if self.settings.refit else 1)

    def apply(self, fact: Fact) -> None:
        match fact:
            case DudeChosen():
                self.choices[fact.player] = fact
            case BracketDrawn():
                self.tournament = Tournament(fact.entrants, fact.bracket)
            case DuelScripted():
                self.duel = Duel.of(fact)
            case RefitBegan():
                self.duel = Duel.unfought(fact)
            case Refitted(player, entrant):
                tournament, _ = self._round()
                tournament.entrants = tournament.entrants | {player: entrant}
            case Joined(player):
                self._come_back(player)
            case Withdrew(player, erased):
                self._withdraw(player, erased=erased)
            case _:
                tournament, duel = self._round()
                duel.apply(fact)
                if isinstance(fact, DuelEnded):
                    tournament.bracket, tournament.disclosed = fact.bracket, fact.tactics
                    tournament.finished.append(fact.finished)
                    self._remember(duel, fact.finished)

    def _come_back(self, player: PlayerId) -> None:
        tournament, _ = self._round()
        tournament.absent = [other for other in tournament.absent if other != player]
        tournament.left = [other for other in tournament.left if other != player]

    def _withdraw(self, player: PlayerId, *, erased: bool) -> None:
        tournament, duel = self._round()
        if erased and player in tournament.entrants:
            tournament.removed.append(player)
        if player in tournament.entrants and player not in tournament.left:
            tournament.left.append(player)
        if player in duel.predictions or any(player in each.seers for each in tournament.finished):
            tournament.absent.append(player)

    def forget_all_but(self, seated: Container[PlayerId]) -> None:
        self.choices = {player: each for player, each in self.choices.items() if player in seated}
        self.showings = {player: each for player, each in self.showings.items() if player in seated}

    def board(self, viewer: PlayerId | None, *, over: bool = False) -> Json:
        if over:
            return self._final_board()
        tournament, duel = self._round()
        return duel.shown({viewer, *tournament.disclosed}) | tournament.shown()

    def _final_board(self) -> Json:
        tournament, duel = self._round()
        board = duel.shown(duel.dudes) | tournament.shown()
        if not duel.ended:
            given_up = tournament.summarise(duel, duel.turns_shown, None, fought_out=False)
            board["records"].append(given_up.shown())
        tactics = shown_tactics(tournament.tactics_of(tournament.entrants))
        return board | {"seed": duel.seed, "tactics": tactics, "refit": None}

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

    def _begin_next(self, tournament: Tournament, context: Context) -> DuelScripted | RefitBegan:
        return tournament.begin_next(context, self.duel, self.settings.refit * 1000, self.showings)

    def _remember(self, duel: Duel, finished: FinishedDuel) -> None:
        if finished.highlights is None:
            return
        for player, rival in (duel.script.order, duel.script.order[::-1]):
            own, other = duel.dudes[player].kind, duel.dudes[rival].kind
            won = player == finished.winner
            new = Showing(own, finished.loadouts[player], other, won, duel.turn)
            self.showings[player] = (*self.showings.get(player, ()), new)[-SHOWINGS_KEPT:]

    def _round(self) -> tuple[Tournament, Duel]:
        assert self.tournament is not None
        assert self.duel is not None
        return self.tournament, self.duel

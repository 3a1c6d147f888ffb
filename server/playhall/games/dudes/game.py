"""Dudes, as a room drives it."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from copy import deepcopy
from typing import Annotated, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from playhall.game import (
    Awards,
    Bots,
    BotView,
    Context,
    Crowds,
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
from playhall.games.dudes.tournament import bracket, crowd, squads
from playhall.games.dudes.tournament.duel import Duel
from playhall.games.dudes.tournament.facts import (
    BracketDrawn,
    DuelEnded,
    DuelScripted,
    DuelStarted,
    Enlisted,
    Entrant,
    FinishedDuel,
    Predicted,
    RefitBegan,
    RefitEnded,
    RefitReadied,
    RefitScripted,
    Refitted,
    RefitVoted,
    TurnStarted,
    shown_tactics,
)
from playhall.games.dudes.tournament.highlights import feats_in
from playhall.games.dudes.tournament.refit import Predict, Showing
from playhall.games.dudes.tournament.squads import SideId, Squads
from playhall.games.dudes.tournament.tournament import Tournament

# All in turns' worth of the pace.
PAUSE_BEFORE_DUEL = 1.5
PAUSE_AFTER_DUEL = 3
PAUSE_FOR_HIGHLIGHTS = 6

CROWD_REFIT_S = 20  # Most of a crowd takes part only by predicting.
SHOWINGS_KEPT = 3
DUEL_POINTS_WITH_REFIT = 2  # Or whoever is out first, and predicts the most, would lead.


class DudesSettings(Settings, frozen=True, kw_only=True):
    pace: Annotated[int, Meta(ge=0, le=10_000, description="0 to 10,000 milliseconds")] = 2000
    refit: Annotated[int, Meta(ge=0, le=300, description="0 to 300 seconds")] = 0

    @property
    def fewest_players(self) -> int:
        return 2


class Dudes(Game, Awards, Bots, Crowds, Polls, Preparation, Questions, kw_only=True, tag="dudes"):
    settings: DudesSettings = DudesSettings()
    choices: dict[PlayerId, DudeChosen] = field(default_factory=dict)
    tournament: Tournament | None = None
    duel: Duel | None = None
    showings: dict[PlayerId, tuple[Showing, ...]] = field(default_factory=dict)
    """Each player's or team's last few duels, of this round or an earlier one."""

    seats = squads.MOST_ENTRANTS
    has_reducer = True
    choosing_ms = 15_000
    moves = (ChooseDude, Predict, Spar)
    facts = (
        *(DudeChosen, BracketDrawn, DuelScripted, DuelStarted, TurnStarted, DuelEnded),
        *(RefitBegan, Refitted, RefitReadied, Predicted, RefitScripted, RefitEnded),
        *(Enlisted, RefitVoted),
        *get_args(TurnEvent),
    )
    errors = (BAD_TACTICS, BAD_LOADOUT)
    personal = (DudeChosen, Predicted, RefitReadied)

    @classmethod
    def catalogue(cls) -> Json:
        return catalogue.describe(roster.classes().values())

    def deal(self, context: Context) -> Sequence[Fact]:
        teams = squads.members_by_team(context)
        entrants, of_teams = self._teams(teams, context) if len(teams) > 1 else ({}, None)
        for player in () if of_teams else squads.leaders(context):
            entrants[player] = Entrant.of(self.choices.get(player), context.players[player])
        players = list(entrants)
        if len(players) > 2:
            context.dice.shuffle(players)
        drawn = BracketDrawn(entrants, bracket.draw(players), of_teams)
        tournament = Tournament(entrants, drawn.bracket, squads=of_teams)
        return [drawn, self._begin_next(tournament, context)]

    def _teams(
        self, teams: dict[int, list[PlayerId]], context: Context
    ) -> tuple[dict[PlayerId, Entrant], Squads]:
        ids = {squads.side_of(team): each for team, each in enumerate(context.team_ids)}
        entrants, taking_part = {}, Squads({}, [], ids)
        for team, members in teams.items():
            name, side = context.team_names[team], squads.side_of(team)
            votes = [self.choices[who] for who in members if who in self.choices]
            entrants[side] = Entrant.of(squads.elected(votes, name, context.dice), name)
            # A team that is all offline, as just after a restart, still earns what its Dude wins.
            present = [who for who in members if who not in context.away] or members
            taking_part.sides |= dict.fromkeys(present, side)
            taking_part.absent += [who for who in members if who not in taking_part.sides]
        return entrants, taking_part

    def play(self, player: PlayerId, move: Move, context: Context) -> Sequence[Fact]:
        if isinstance(move, ChooseDude):
            return [choosing.choose(player, (context.seated or context.players)[player], move)]
        tournament, duel = self._round()
        backed = self.vote_in(move).option
        if tournament.side_of(player, context) in duel.dudes:
            raise Refusal("not_allowed", "You cannot predict your own duel.", reason="fighting")
        if duel.predictions.get(player) == backed:
            return []
        return [*tournament.enlisting(player, context), Predicted(player, backed)]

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
        may_refit = duel.refit and (not tournament.squads or player in context.players)
        fights = may_refit and tournament.side_of(player, context) in duel.dudes
        if not (fights and isinstance(move, ChooseDude)):
            return super().reconsider(player, move, context)
        return tournament.refit(player, move, context)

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
            refits = tournament.voted_refits(duel, context.dice)
            entrants = tournament.entrants | {each.player: each.entrant for each in refits}
            script = replace(tournament, entrants=entrants).script(duel.script.order, duel.seed)
            return [*refits, RefitScripted(script), RefitEnded(context.now)]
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
                of_teams = deepcopy(fact.squads)
                self.tournament = Tournament(fact.entrants, fact.bracket, squads=of_teams)
            case Enlisted(player, side):
                self._enlist(player, side)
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
                    if not tournament.squads:
                        seers = set(fact.finished.seers)
                        tournament.mistaken |= {p: None for p in duel.predictions if p not in seers}
                    self._remember(tournament, duel, fact.finished)

    def _come_back(self, player: PlayerId) -> None:
        tournament, _ = self._round()
        tournament.absent = [other for other in tournament.absent if other != player]
        tournament.left = [other for other in tournament.left if other != player]
        if tournament.squads and player in tournament.squads.sides:
            self._enlist(player, tournament.squads.sides[player])

    def _enlist(self, player: PlayerId, side: SideId) -> None:
        tournament, _ = self._round()
        assert tournament.squads is not None
        tournament.squads.enlist(player, side)
        tournament.left = [other for other in tournament.left if other != side]

    def _withdraw(self, player: PlayerId, *, erased: bool) -> None:
        tournament, duel = self._round()
        if of_teams := tournament.squads:  # A team's Dude fights on for as long as it has a player.
            side = of_teams.sides.get(player)
            of_teams.withdraw(player, erased=erased)
            if side and side not in tournament.left and of_teams.is_deserted(side):
                tournament.left.append(side)
            return
        if erased and player in tournament.entrants:
            tournament.removed.append(player)
        if player in tournament.entrants and player not in tournament.left:
            tournament.left.append(player)
        was_right = any(player in each.seers for each in tournament.finished)
        if was_right or player in tournament.mistaken or player in duel.predictions:
            tournament.absent.append(player)

    def forget_all_but(self, seated: Container[PlayerId]) -> None:
        self.choices = {player: each for player, each in self.choices.items() if player in seated}
        of_teams = self.tournament and self.tournament.squads
        teams = of_teams.team_ids.values() if of_teams else ()
        self.showings = {
            who: each for who, each in self.showings.items() if who in seated or who in teams
        }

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

    @classmethod
    def for_crowds(cls, settings: Json) -> Json:
        return {"refit": CROWD_REFIT_S} | settings

    def crowd_boards(self, *, over: bool) -> Callable[[PlayerId | None], Json]:
        return crowd.boards(self.board(None, over=over), *self._round())

    def crowd_event(self, message: Json, viewer: PlayerId | None) -> Json:
        if message["type"] != "duel_ended" or self._round()[0].squads:
            return message
        whole = message["record"]
        return message | {"record": crowd.record(whole, whole["seers"], viewer)}

    def round_counts(self, context: Context) -> Json:
        return crowd.counts(self._round()[1])

    def choice_counts(self, context: Context) -> Json:
        """Each team's votes, by class."""
        votes: list[Counter[str]] = [Counter() for _ in context.team_names]
        for player, choice in self.choices.items() if votes else ():
            if player in context.players:
                votes[context.teams[player]][choice.kind] += 1
        return {"classes": votes}

    def featured(self) -> Iterable[PlayerId]:
        return self._round()[0].entrants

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

    def _remember(self, tournament: Tournament, duel: Duel, finished: FinishedDuel) -> None:
        if finished.highlights is None:
            return
        for player, rival in (duel.script.order, duel.script.order[::-1]):
            own, other = duel.dudes[player].kind, duel.dudes[rival].kind
            won = player == finished.winner
            new = Showing(own, finished.loadouts[player], other, won, duel.turn)
            who = tournament.lasting_id(player)
            self.showings[who] = (*self.showings.get(who, ()), new)[-SHOWINGS_KEPT:]

    def _round(self) -> tuple[Tournament, Duel]:
        assert self.tournament is not None
        assert self.duel is not None
        return self.tournament, self.duel

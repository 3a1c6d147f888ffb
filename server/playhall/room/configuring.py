"""Making a room, and changing its settings, its game or its mode."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import UNSET
from msgspec.structs import replace

from playhall.game import Fact, Game, Json, PlayerId, Refusal, Settings, tag_of
from playhall.game.settings import changed, impossible
from playhall.game.words import WordSettings
from playhall.game.words.dealer import DEFAULT_LANGUAGE
from playhall.game.words.deck import Deck
from playhall.room import facts, results, teaming
from playhall.room.apply import apply
from playhall.room.mode import AnyMode, Rulebook, Setup
from playhall.room.plan import Plan
from playhall.room.room import Room
from playhall.room.settings import (
    AT_ANY_TIME,
    CROWD_DEFAULTS,
    USUAL_SEATS,
    Choices,
    RoomSettings,
    most_seats,
    without,
)
from playhall.room.state import MOST_OVER_CAPACITY, State
from playhall.room.words import OWN, Words, dealer_of, deck_skipping


def plan(game: type[Game] | None, changes: Json, rulebook: Rulebook) -> Plan:
    """This blocks, and touches no room, so it runs in a thread."""
    plan = Plan(game, dict(changes))
    plan.read_room_settings()
    for mode in rulebook.modes:
        mode.read(plan, rulebook.games, rulebook.library)
    plan.read_words(rulebook.library)
    return plan


def rehearse(plan: Plan, state: State | None, rulebook: Rulebook) -> None:
    """Check a change in a thread first. Lists remember what that works out, for the event loop.

    The room goes on meanwhile, so this reads only those parts of it that are replaced whole.
    """
    with suppress(Refusal):
        if state is None:
            new_room(plan, rulebook)
        else:
            like = State(
                state.game, state.mode, choices=state.choices, words=Words(state.words.own)
            )
            _Change(like, plan, rulebook, is_new=True)


def new_room(plan: Plan, rulebook: Rulebook) -> State:
    """The state of a room that nobody has entered yet."""
    assert plan.game is not None
    state = State(plan.game(), rulebook.modes.among(())())
    change = _Change(state, plan, rulebook, is_new=True)
    for fact in change.facts():
        apply(state, fact, 0, rulebook.games)
    for fact in teaming.following_settings(state):
        apply(state, fact, 0, rulebook.games)
    state.game.settings = change.game_settings or state.game.settings
    return state


def configure(room: Room, player: PlayerId, plan: Plan) -> None:
    room.require_host(player)
    room.require_floor()
    state, rounds_before = room.state, room.state.settings.rounds
    if state.absent_host and "host_role" in plan.room:
        raise Refusal("not_allowed", "A stand-in cannot change the host's role.", reason="stand_in")
    change = _Change(state, plan, room.rulebook)
    state.mode.before_change(room, change.mode)
    filtered = state.mode.filters, state.settings.is_crowd
    room.emit(*change.facts())
    state.mode.take_up(room, change.setup.game if change.game_settings else None)
    room.emit(*teaming.following_settings(state))
    if (state.mode.filters, state.settings.is_crowd) != filtered:
        room.refresh()
    # A match that has ended keeps its podium until the rematch starts.
    if state.settings.rounds not in (None, rounds_before) and state.played and not state.podium:
        if rounds_before is None:
            room.emit(facts.MatchStarted())  # Casual rounds do not count toward a match.
        elif not state.rounds_left:
            results.end_match(room)


def warm_up(state: State, rulebook: Rulebook) -> None:
    """Do in a thread, when a stored room wakes, what would be slow on the event loop."""
    language, settings = state.choices.shared.get("language", DEFAULT_LANGUAGE), state.game.settings
    rulebook.library.load(language)
    for words in filter(None, (state.words.own, state.words.present)):
        words.warm_up(language)
    if isinstance(settings, WordSettings):
        dealer = state.words.dealer(state.game_name, rulebook.library)
        settings.dealable(dealer)
        dealer.keys(settings)
    state.mode.warm_up(rulebook.library)


class _Change:
    """What a plan would make of a room. Making one changes nothing, and may raise a refusal."""

    def __init__(self, state: State, plan: Plan, rulebook: Rulebook, is_new: bool = False) -> None:
        self._state, self._plan, self._rulebook = state, plan, rulebook
        self._game = plan.game or rulebook.games.get(state.game_name)
        self._words = state.words.own if plan.words is UNSET else plan.words
        asked = dict.fromkeys(state.choices.modes, True) | plan.asks
        self._choices = replace(state.choices, modes=tuple(filter(asked.get, asked)))
        self.mode = self._next_mode()
        self._deck: Deck | None = None
        self.game_settings: Settings | None = None
        """Only if the change touches the game."""

        is_crowd = replace(state.choices, room=state.choices.room | plan.room).is_crowd
        changes_mode = (self._choices.modes, is_crowd) != (
            state.choices.modes,
            state.choices.is_crowd,
        )
        is_switch = plan.game not in (None, type(state.game))
        touches_game = is_new or is_switch or plan.changes or plan.changes_words or changes_mode
        is_harmless = not (touches_game or plan.asks) and AT_ANY_TIME.issuperset(plan.room)
        if not (is_harmless or is_new or state.mode.may_configure(state)):
            raise Refusal("wrong_phase", "Settings change between rounds.")
        self._give_way_to_new_defaults()
        self._choices = replace(self._choices, room=self._choices.room | plan.room)
        if touches_game:
            self._choose_for_game()
        defaults = self.mode.defaults() | (CROWD_DEFAULTS if is_crowd else {})
        settings = changed(RoomSettings(), defaults | self._choices.room)
        self.setup = Setup(self._game, self._choices, settings, self._words)
        self.mode = self.mode.accepting(state, self.setup, rulebook.games, rulebook.library)
        self._require_seats(settings)

    def facts(self) -> Iterator[Fact]:
        if self.mode != self._state.mode:
            yield facts.ModeChanged(self.mode)
        yield facts.Chosen(self.setup.choices, self.setup.settings)
        if self._words != self._state.words.own:
            yield facts.ListChanged(self._words)
        if self._plan.first_words:
            yield facts.WordsPutFirst(self._plan.first_words)
        if self._game and self._deck is not None:
            yield facts.DeckChanged(OWN if self._words else tag_of(self._game), self._deck)

    def _next_mode(self) -> AnyMode:
        before, kind = self._state.mode, self._rulebook.modes.among(self._choices.modes)
        if before.is_lasting and type(before) is not kind:
            raise impossible(before.setting or "mode", "cannot be removed")
        return kind.following(before, self._plan, self._choices.modes)

    def _give_way_to_new_defaults(self) -> None:
        """Earlier choices do, so that asking for a mode gives all of it."""
        old, new, choices, has_list = self._state.mode, self.mode, self._choices, bool(self._words)
        games, shared = {}, choices.shared
        for game, chosen in choices.games.items():
            names = _changed(*(mode.game_defaults(game, has_list=has_list) for mode in (old, new)))
            games[game], shared = without(chosen, names), without(shared, names)
        room = without(choices.room, _changed(old.defaults(), new.defaults()))
        self._choices = replace(choices, room=room, games=games, shared=shared)

    def _choose_for_game(self) -> None:
        game, plan, library = self._game, self._plan, self._rulebook.library
        if game is None:
            message = f"The game {self._state.game_name} is no longer installed. Choose another."
            raise Refusal("bad_settings", message, setting="game")
        choices, changes = self._choices, plan.changes
        if "language" in changes and not isinstance(game().settings, WordSettings):
            language = changed(WordSettings(), {"language": changes["language"]}).language
            choices = replace(choices, shared=choices.shared | {"language": language})
            changes = without(changes, ["language"])
        if self._state.words.own and not self._words:
            choices = self._without_the_lists_order(choices)
        chosen = choices.of(game, changes)
        try:
            settings = self.mode.game_settings(game, choices, self._words, library, changes)
        except Refusal as refusal:
            refusal.details |= plan.report  # Perhaps only the wrong column was read.
            raise
        dealer = dealer_of(self._words, library)
        if isinstance(settings, WordSettings) and settings.length == settings.usual_length(dealer):
            chosen = without(chosen, ["length"])  # So that it follows the list from now on.
        if plan.skip is not None:
            self._deck = deck_skipping(plan.skip, settings, dealer)
        elif self._pile(chosen) != self._pile(self._choices.of(game, {})):
            self._deck = Deck()
        tag = choices.words_tag if plan.words_tag is UNSET else plan.words_tag
        choices = replace(choices, words_tag=tag if self._words else None)
        self._choices = choices.with_game(game, chosen, has_list=bool(self._words))
        self.game_settings = settings

    def _without_the_lists_order(self, choices: Choices) -> Choices:
        """The language's list is public, so dealing it in order gives every word away."""
        games = {}
        for name, chosen in choices.games.items():
            game = self._rulebook.games.get(name)
            by_its_rules = game and type(game().settings).implied_by(chosen).get("order")
            games[name] = chosen if by_its_rules else without(chosen, ["order"])
        return replace(choices, games=games, shared=without(choices.shared, ["order"]))

    def _pile(self, chosen: Json) -> object:
        """The choices on which the place in a list depends."""
        language = None if self._words else chosen.get("language", DEFAULT_LANGUAGE)
        return language, chosen.get("order", "shuffled"), chosen.get("length")

    def _require_seats(self, own: RoomSettings) -> None:
        game, seated = self._game or type(self._state.game), len(self._state.players)
        most = most_seats(game)
        if self._game and seated > most:
            message = f"{tag_of(game).title()} seats at most {most} players."
            raise Refusal("bad_settings", message, setting="game")
        fewest = max(seated, (self.game_settings or self._state.game.settings).fewest_players)
        too_many = "seats" in self._plan.room and (own.seats or 0) > most
        if max(seated, len(self._state.seats) - MOST_OVER_CAPACITY) > USUAL_SEATS:
            if (own.seats or 0) < (fewest := max(fewest, USUAL_SEATS + 1)):
                raise impossible("seats", f"must be {fewest} to {most} here")
        elif own.seats is not None and (own.seats < fewest or too_many):
            raise impossible("seats", f"must be {fewest} to {most} here, or null")


def _changed(before: Json, after: Json) -> set[str]:
    return {name for name, value in after.items() if before.get(name, UNSET) != value}

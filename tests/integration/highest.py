"""A game with hidden hands. Each holds three cards and plays one, and the highest wins.

It takes tags that Wordle also has, with other fields: the move `guess` and the fact `guessed`.
"""

from playhall.game import Event, Fact, Game, GameCode, Move, Outcome, Question, Questions, Refusal

NOT_IN_HAND = GameCode("not_in_hand")


class Play(Move, frozen=True, tag="guess"):
    card: int


class Count(Question, frozen=True, tag="count"):
    """What one's cards add up to. It takes so many slices of work."""

    slices: int = 1


def add_up(hand, slices):
    for _ in range(slices):
        yield
    return {"total": sum(hand)}


class Dealt(Fact, frozen=True, tag="lined_up"):
    hands: dict[str, list[int]]


class Played(Event, frozen=True, tag="guessed"):
    player: str
    card: int

    shown = ("player",)

    def private(self):
        return {self.player: {"card": self.card}}


class Drawn(Event, frozen=True, tag="drawn"):
    """After the first card is played, everyone draws one more."""

    cards: dict[str, int]

    def private(self):
        return {player: {"card": card} for player, card in self.cards.items()}


class Highest(Game, Questions, kw_only=True, tag="highest"):
    hands: dict[str, list[int]] = {}  # noqa: RUF012
    played: dict[str, int] = {}  # noqa: RUF012

    seats = 4
    has_reducer = True
    moves = (Play, Count)
    facts = (Dealt, Played, Drawn)
    errors = (NOT_IN_HAND,)

    def deal(self, context):
        deck = iter(context.dice.sample(range(1, 100), 3 * len(context.players)))
        return [Dealt({player: [next(deck) for _ in range(3)] for player in context.players})]

    def play(self, player, move, context):
        if player in self.played or move.card not in self.hands.get(player, ()):
            raise Refusal(NOT_IN_HAND, "You cannot play that card.", card=move.card)
        if self.played:
            return [Played(player, move.card)]
        cards = context.dice.sample(range(100, 200), len(self.hands))
        return [Played(player, move.card), Drawn(dict(zip(self.hands, cards, strict=True)))]

    def answer(self, viewer, question, context, *, playing):
        if not playing:
            raise Refusal("wrong_phase", "No cards have been dealt.")
        return add_up([*self.hands.get(viewer, ())], question.slices)

    def apply(self, fact):
        match fact:
            case Dealt(hands):
                self.hands, self.played = {player: [*hands[player]] for player in hands}, {}
            case Played(player, card):
                self.played[player] = card
            case Drawn(cards):
                for player, card in cards.items():
                    self.hands[player].append(card)

    def is_over(self, context):
        return self.played.keys() >= self.hands.keys() & context.players.keys()

    def outcome(self, *, stopped=False):
        winners = sorted(self.played, key=self.played.get)[-1:]
        return Outcome(winners, dict.fromkeys(winners, 1))

    def board(self, viewer, *, over=False):
        board = {"hand": list(self.hands.get(viewer, ())), "played": list(self.played)}
        hands = {player: [*self.hands[player]] for player in self.hands}
        return board | {"hands": hands} if over else board

"""What a round's guessers may get awards for."""

from collections.abc import Iterator, Sequence

from playhall.game import Feat, Json
from playhall.game.words import rules_on
from playhall.games.hangman.spelling import bare, spelling


def feats_in(events: Sequence[Json]) -> Iterator[Feat]:
    """Where the room votes, everyone's own votes count, rather than the moves that won."""
    rules = rules_on(events[-1]["board"])
    answer = events[-1].get("answer", "")
    votes = [event for event in events if event["type"] == "voted"]
    moves = votes or events[-1]["board"]["moves"]
    words = {(m["player"], True, spelling(m["word"], rules)) for m in moves if "word" in m}
    letters = {(m["player"], False, bare(m["letter"], rules)) for m in moves if "letter" in m}
    for player, whole, text in sorted(words | letters):
        if whole and text == spelling(answer, rules):
            yield Feat("whole_words", player, 1, "total")
        elif not whole and text in bare(answer, rules):
            yield Feat("right_letters", player, 1, "total")
        else:
            yield Feat("wild_guesses", player, 1, "total")

"""What a race's players may get awards for."""

from collections.abc import Iterator, Sequence

from playhall.game import Feat, Json
from playhall.games.wordle.race import GUESSES


def feats_in(events: Sequence[Json]) -> Iterator[Feat]:
    for guess in (event for event in events if event["type"] == "guessed"):
        player, number = guess["player"], guess["row"] + 1
        found = sum(colour != "grey" for colour in guess["colours"])
        if set(guess["colours"]) == {"green"}:
            yield Feat("fastest_solve", player, guess["at"], "least")
            yield Feat("fewest_guesses", player, number, "least")
            yield Feat("words_solved", player, 1, "total")
            if number == GUESSES:
                yield Feat("last_gasp", player, 1, "total")
        if number == 1 and found:
            yield Feat("best_opener", player, found)

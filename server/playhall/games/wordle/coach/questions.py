"""`analyse`: who may ask it, and about whom."""

from playhall.game import Json, PlayerId, Question, Refusal, Work
from playhall.game.words import Library, rules_on
from playhall.games.wordle.bot.position import Position
from playhall.games.wordle.coach.analysis import analyse


class Analyse(Question, frozen=True, tag="analyse"):
    player: PlayerId | None = None

    @property
    def subject(self) -> PlayerId | None:
        return self.player


def require_finished(board: Json, viewer: PlayerId | None) -> None:
    out_of_rows = len(board["rows"].get(viewer, ())) == board["guesses"]
    if not (out_of_rows or viewer in board["solved"] or viewer in board["gave_up"]):
        message = "The coach is for those who have finished the round."
        raise Refusal("not_allowed", message, reason="unfinished")


def about(
    board: Json, player: PlayerId | None, answer: str | None, settings: Json, library: Library
) -> Work[Json]:
    """The board and the answer are as the one who asks knows them, so the work can tell no more."""
    if player is None:
        raise Refusal("bad_message", "Name the player whose guesses to analyse.")
    if player not in board["rows"]:
        raise Refusal("not_allowed", "That player was not in the round.", reason="absent")
    if not all("word" in row for row in board["rows"][player]):
        message = "You cannot see that player's words until the round ends."
        raise Refusal("not_allowed", message, reason="hidden")
    folded = answer and rules_on(board).fold(answer)
    return analyse(Position.on(board, player, settings, library), folded)

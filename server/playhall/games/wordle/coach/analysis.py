"""The answer to `analyse`: each of a player's guesses, and the hard bot's own path."""

from msgspec.structs import replace

from playhall.game import Json, PlayerId, Question, Refusal, Work
from playhall.game.words import Colours, Library, colours, is_solved, rules_on, tiles
from playhall.games.wordle.bot.position import Position
from playhall.games.wordle.bot.search import best_guesses
from playhall.games.wordle.coach.candidates import Candidates
from playhall.games.wordle.coach.verdicts import Skill, Split
from playhall.games.wordle.race import GUESSES

FEW = 8
"""Up to so many candidates are named."""


def analyse(end: Position, answer: str | None) -> Work[Json]:
    """`answer` is `None` while it is a secret from the one who asks."""
    opening, everyone = replace(end, rows=()), (yield from Candidates.at_start(end, answer))
    position, before, steps = opening, everyone, []
    for word, row in end.rows:
        following = position.after(word, row)
        after = yield from before.fitting(following)
        step: Json = {"word": word, "colours": row, "before": before.count, "after": after.count}
        step |= yield from _judged(position, before, word, row)
        if answer is None:
            _keep_secret(step, end)
        elif after.count <= FEW and not is_solved(row):
            step["left"] = _named(after, answer, position)
        steps.append(step)
        position, before = following, after
    reply: Json = {"analysis": steps, "among": everyone.among}
    if answer is not None:
        reply["bot"] = yield from _bots_path(opening, everyone, answer)
    return reply


def _bots_word(position: Position, played: str | None) -> Work[str | None]:
    """Where the bot would toss a coin between some words, the player's own is as good as any."""
    choices = yield from best_guesses(position)
    return played if played in choices else next(iter(choices), None)


def _judged(position: Position, candidates: Candidates, word: str, row: Colours) -> Work[Json]:
    best = yield from _bots_word(position, word)
    judgement: Json = {"best": best, "fits": position.possible()(word) or is_solved(row)}
    if best is None or not candidates.count:
        return judgement  # The bot knows no word that fits, so there is nothing to compare with.
    split = yield from Split.of(candidates.sample, word, position.colouring)
    skill: Skill
    if len(position.rows) == GUESSES - 1:  # Nothing that the last row shows can be used.
        skill = "best" if split.can_win or is_solved(row) else "weak"
    else:
        skill = split.skill((yield from Split.of(candidates.sample, best, position.colouring)))
    expected = round(split.share_left() * candidates.count, 1)
    return judgement | {"skill": skill, "luck": split.luck(row), "expected": expected}


def _keep_secret(step: Json, end: Position) -> None:
    """Someone who has lost a round that goes on is told no word that may be the answer."""
    if step["best"] and end.possible()(step["best"]):
        step["best"] = None


def _named(candidates: Candidates, answer: str, position: Position) -> list[str]:
    """The dictionary's other words are only counted: they are obscure, and not censored."""
    return sorted(w for w in candidates.sample if w == answer or w in position.pack.folded)


def _bots_path(position: Position, candidates: Candidates, answer: str) -> Work[list[Json]]:
    """It ends early if the bot runs out of words."""
    path: list[Json] = []
    while len(path) < GUESSES:
        # Not the player's word, or the bot would always share their luck.
        if (word := (yield from _bots_word(position, None))) is None:
            break
        row = colours(tiles(answer), tiles(word), position.colouring)
        position = position.after(word, row)
        candidates = yield from candidates.fitting(position)
        path.append({"word": word, "colours": row, "after": candidates.count})
        if word == answer:
            break
    return path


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

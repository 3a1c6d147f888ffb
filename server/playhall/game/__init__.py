"""All that a game imports of Playhall. A word game also has `playhall.game.words`."""

from playhall.game.interface import Context, Effort, Game, Outcome, Solution, WordEffort
from playhall.game.messages import (
    NOBODY,
    Command,
    Event,
    Fact,
    GameCode,
    Joined,
    Json,
    Move,
    Newcomer,
    PlayerId,
    Question,
    Refusal,
    Withdrew,
    Work,
    tag_of,
)
from playhall.game.protocols import (
    Alias,
    Anonymity,
    Awards,
    Bots,
    BotView,
    Crowds,
    Daily,
    Feat,
    Insiders,
    Level,
    Polls,
    Preparation,
    Questions,
    Thought,
    Vote,
)
from playhall.game.settings import Countdown, Settings, Switch
from playhall.game.text import listed, quoted, read_name

__all__ = [
    "NOBODY", "Alias", "Anonymity", "Awards", "BotView", "Bots", "Command", "Context", "Countdown",
    "Crowds", "Daily", "Effort", "Event", "Fact", "Feat", "Game", "GameCode", "Insiders", "Joined",
    "Json", "Level", "Move", "Newcomer", "Outcome", "PlayerId", "Polls", "Preparation", "Question",
    "Questions", "Refusal", "Settings", "Solution", "Switch", "Thought", "Vote", "Withdrew",
    "WordEffort", "Work", "listed", "quoted", "read_name", "tag_of",
]  # fmt: skip

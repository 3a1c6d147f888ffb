"""A short definition for each English answer: WordNet's gloss of its everyday sense.

Run by itself, this makes them anew for the present words.txt, which it leaves as it is.
"""

import re
from collections.abc import Collection, Sequence

from playhall.words.definitions import write_definitions
from playhall.words.languages import FOLDER, answers_file
from scripts.build_words import wordnet
from scripts.build_words.sources import labelled
from scripts.build_words.wordnet import Sense

LONGEST = 100

_UNFIT_USAGES = {"obscenity", "ethnic_slur", "disparagement", "archaism", "trade_name"}
_UNFIT_GLOSS = re.compile(
    r"\b(offensive (term|name|word)|derogatory|disparaging|pejorative|obscene|vulgar|slur"
    r"|sexual(ly)?|have sex|homosexual|prostitut\w+|genital\w*|penis"
    r"|street names?|retard(ed|ation))\b"
)
_NOUNS_LEAD = 1.5  # A word that stands alone is more readily taken for a noun.
_EXAMPLES = re.compile(r'[;:,]? *(e\.g\.,? *)?".*')
_ASIDE = re.compile(r" *\([^()]*\)(?!\w)|\([^()]*\)")
_GRAMMAR = re.compile(r"used (especially )?of |primarily \w+ sense|quantifier|used with ")
_AFTERTHOUGHT = re.compile(
    r":|(?<! is)(?<! are)(?<! and)(?<! or)(?<! that)(?<!lly)"
    r",? (especially|usually|typically|often|such as|as in|as by|e\.g\.|including|but|so that"
    r"|(that|which) (is|are|has|have|can)|(and )?(used|having)|characterized|consisting)\b"
)


def build(answers: Collection[str]) -> None:
    senses = wordnet.senses(answers)
    chosen = dict(label.split(":") for label in labelled("en-senses"))
    definitions = {}
    for word in answers:
        if word not in chosen:
            sense = everyday(senses[word])
        elif chosen[word] == "none":
            sense = None
        else:
            (sense,) = (each for each in senses[word] if each.name == chosen[word])
        if sense:
            definitions[word] = shortened(sense.gloss)
    write_definitions(FOLDER / "en/definitions.txt", definitions)
    print(f"en: {len(definitions):,} definitions")


def everyday(senses: Sequence[Sense]) -> Sense | None:
    """The one that was tagged most often, or else the first. Never a name or an insult."""
    return max(filter(_is_fit, senses), key=_weight, default=None)


def _is_fit(sense: Sense) -> bool:
    unfit = sense.usages & _UNFIT_USAGES or _UNFIT_GLOSS.search(_EXAMPLES.sub("", sense.gloss))
    return not (sense.is_name or unfit)


def _weight(sense: Sense) -> float:
    return sense.tagged * (_NOUNS_LEAD if sense.name.startswith("noun") else 1)


def shortened(gloss: str) -> str:
    """The gloss without its examples and asides, and with as many of its clauses as are short."""
    text = _EXAMPLES.sub("", _ASIDE.sub("", gloss)).replace("`", "'")
    text = re.sub(r"\betc\b\.?", "etc.", text).strip().removeprefix("especially ")
    clauses = list(filter(None, (clause.strip(" ,:") for clause in text.split(";"))))
    first, *others = [clause for clause in clauses if not _GRAMMAR.match(clause)] or clauses
    if others and len(first) + len(others[0]) <= LONGEST * 2 // 3:
        return f"{first}; {others[0]}"
    if len(first) <= LONGEST:
        return first
    ends = [found.start() for found in _AFTERTHOUGHT.finditer(first)]
    return first[: max((end for end in ends if LONGEST // 3 <= end <= LONGEST), default=None)]


if __name__ == "__main__":
    build(set(answers_file("en").read_text(encoding="utf-8").split()))

"""Finding the word in a cell, among its punctuation, its grammar notes and its meaning."""

import re
from itertools import islice

from playhall.words.cells import fault, tidy
from playhall.words.languages import KNOWN

# A hyphen with a space on one side only is a dash too, but not in `Vor- und` or `Lehrerin -nen`.
_HALF_SPACED = r"(?<=\w)(?:- (?!(?:und|oder|och|ja|and|or) )| -(?=\w{3})(?!nen|innen|ern))"
DASH = rf" -+>? |[-=]>|[=→⇒↔➔]|(?<![.…_])[.…_]{{4,}}+(?= ?[^\W_])|{_HALF_SPACED}"
COLON = r": (?= *\S)|[:：](?=[^\W\d])|：(?=.)"
COMMAS = ",，、،"
LIST_MARK = r"[-*+>]\s|[•·●○◦▪■□☐✓➢\uf0b7]|o\t|[a-z][.)]\s|\(?\d+[.)/]-?(?=\s*[^\s\d,;])"

_GAP = re.compile(rf"\t|{DASH}|{COLON}")
_BRACKETS = re.compile(r"[(（][^()（）\t]{0,80}[)）]|[\[{【][^\[\]{}【】\t]{0,80}[\]}】]")
_FIRST_OF_TWO = re.compile(r"^([^\s/]+)/[^\s/]+(?= \w)")  # el/la estudiante
_GRAMMAR = "[mfn]|n[mf]|pl|adj|adv|prep|sb|sth|qch|qn|etw|jd[mn]"
# Other forms of the word, a pronunciation or a comment. Three words after a comma are a sentence.
_TAIL = re.compile(
    rf"[;{COMMAS}](?!(?: +[^\s,;]+){{3}}) *(?P<next>[^\s,;]*)|(?<=.)/| #| [-¨]\w{{0,5}}$"
    rf"|(?: (?:{_GRAMMAR})\.?| (?:(?:[nvmf]|v[it]|pl)\.)+){{1,4}}$"
)
_SIGNS = r'\s"“”„«»‹›「」*_`…~\u2600-\u27bf\U0001f300-\U0001faff'
_ENDS = re.compile(rf"^(?:{LIST_MARK})?[{_SIGNS}¿¡.]*|(?:[{_SIGNS}.!?:。！？؟।]| -)+$")
_LONGEST_CELL = 200
_ARTICLES = {article for language in KNOWN.values() for article in language.articles.split()}


def split(text: str, mark: re.Pattern[str], most: int | None = None) -> list[str]:
    """Cut at the first `most` marks that are outside brackets. Each piece is stripped."""
    if not mark.search(text):
        return [text.strip()]
    masked = _BRACKETS.sub(lambda it: (")" if it.start() else "").rjust(len(it[0]), "x"), text)
    cuts = (at for found in islice(mark.finditer(masked), most) for at in found.span())
    edges = [0, *cuts, len(text)]
    return [text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def word_and_meaning(cell: str) -> tuple[str, str]:
    word, *meaning = [cell] if cell.isalpha() else split(cell, _GAP, 1)
    return word, "".join(meaning)


def trim(text: str) -> tuple[str, bool]:
    """The word, and whether what was cut off after a comma may be a word in its own right."""
    if text.isalpha() or (not text.isascii() and fault(tidy(text)) == "garbled"):
        return text, False
    bare = _FIRST_OF_TWO.sub(r"\1", " ".join(_BRACKETS.sub("", text[:_LONGEST_CELL]).split()))
    tail = _TAIL.search(bare)
    lost = (tail and tail["next"]) or ""
    word = _ENDS.sub("", bare[: tail.start()] if tail else bare)
    is_form = lost.endswith(".") or is_article(tidy(lost)) or fault(tidy(lost.rstrip("!?")))
    return word or text, not is_form


def is_article(word: str) -> bool:
    return word in _ARTICLES


def without_article(word: str) -> str:
    """A tidied word without the article of any language, if a word is then left."""
    article, _, noun = word.replace("'", "' ", " " not in word.partition("'")[0]).partition(" ")
    return noun.lstrip() if is_article(article) and not fault(noun.lstrip()) else word


def headword(cell: str) -> str:
    return trim(word_and_meaning(cell)[0])[0]


def is_word(cell: str) -> bool:
    return fault(tidy(headword(cell))) is None

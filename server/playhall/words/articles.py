"""The articles before the nouns of a vocabulary list, as in `der Hund` and `l'école`."""

from playhall.words.cells import fault
from playhall.words.languages import KNOWN

_ARTICLES = tuple(
    article if article.endswith("'") else f"{article} "
    for language in KNOWN.values()
    for article in language.articles.split()
)


def without_article(word: str) -> str:
    """A tidied word without the article of any language, if a word is then left."""
    if not word.startswith(_ARTICLES):
        return word
    noun = word.removeprefix(next(filter(word.startswith, _ARTICLES))).lstrip()
    return word if fault(noun) else noun

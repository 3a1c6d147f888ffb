import pytest

from playhall.words.reader import read_words


@pytest.mark.parametrize(
    "source",
    [
        "cat,a pet\ndog,barks",
        "cat\ta pet\t3\ndog\tbarks\t4",
        "cat - a pet\ndog – barks",
        "1. cat - a pet\n2. dog - barks",
        "level;meaning;word\n1;a pet;cat\n2;barks;dog",
        '[{"word": "cat", "clue": "a pet"}, {"word": "dog", "definition": "barks"}]',
        '[["cat", "a pet"], ["dog", "barks"]]',
        ["cat - a pet", {"word": "dog", "clue": "barks"}],
    ],
)
def test_a_meaning_is_read_beside_its_word(source):
    reading = read_words(source)
    assert (reading.words, reading.clues) == (("CAT", "DOG"), {"CAT": "a pet", "DOG": "barks"})


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        (
            "cat - a pet: it purrs (loudly)\ndog - barks, bites",
            {"CAT": "a pet: it purrs (loudly)", "DOG": "barks, bites"},
        ),
        (
            "cat - a pet, often furry\ndog - barks, bites",
            {"CAT": "a pet, often furry", "DOG": "barks, bites"},
        ),
        ("cat - a pet", {"CAT": "a pet"}),
        ("ant\ncat - a pet\ndog\neel", {"CAT": "a pet"}),
        ("cat,120\ndog,80", {}),
        ("cat, dog, eel", {}),
    ],
)
def test_a_meaning_is_whole_and_a_count_is_none(text, clues):
    assert read_words(text).clues == clues

from playhall.words.lists import WordList

WORDS = WordList(["crane", "x-ray", "ox", "Größe", "CRANE", "किताब", "banana"])


def test_a_list_keeps_its_order_and_drops_repeats():
    assert WORDS.words == ("CRANE", "X-RAY", "OX", "GRÖßE", "किताब", "BANANA")
    assert "GRÖßE" in WORDS
    assert "SLATE" not in WORDS


def test_a_plain_selection_leaves_out_words_with_hyphens():
    assert WORDS.select(plain=True, length=5) == ("CRANE", "GRÖßE")
    assert WORDS.select(plain=False, length=5) == ("CRANE", "X-RAY", "GRÖßE")


def test_lengths_are_counted_in_tiles():
    assert WORDS.select(plain=True, length=3) == ("किताब",)
    assert WORDS.select(plain=True, shortest=5) == ("CRANE", "GRÖßE", "BANANA")


def test_a_selection_is_worked_out_once():
    assert WORDS.select(plain=True) is WORDS.select(plain=True)

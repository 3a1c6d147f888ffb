from bench.old_class import PUPILS, ROUNDS_A_LESSON, WORDS_A_LIST, OldClass


def test_every_pupil_of_the_old_class_practises_every_word():
    old = OldClass(founded=1)
    old.play(weeks=1)
    assert sum(" cards/" in key for key in old.documents) == PUPILS * WORDS_A_LIST
    assert old.answers > 2 * PUPILS * WORDS_A_LIST
    assert len(old.records) == ROUNDS_A_LESSON

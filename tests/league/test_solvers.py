import json

from playhall.game.words import colours
from playhall.league.solvers import possible_answers, shuffled
from playhall.words.library import Library
from tests.league.entries import EXAMPLES, assert_told, league, reasons, write

SEED = "s3cret"
STARTER = (EXAMPLES / "solvers/starter.py").read_text()
CAREFUL = """from playhall.game.words import colours

def guess(rows, words):
    for word, seen in rows:
        words[:] = [it for it in words if list(colours(it, word, "counted")) == seen]
    return words[0].lower() if rows else "slate"
"""
DIARY = """
import json
solve = guess
def guess(rows, words):
    word = solve(rows, words)
    with open(__file__ + ".log", "a") as log:
        print(json.dumps([rows, word.upper(), len(words)]), file=log)
    return word
"""
MISTAKES = {
    "nothing": ("x = 1", "It defines no function guess"),
    "arguments": ("def guess(rows): pass  # here", "must take two arguments"),
    "silent": ("\ndef guess(rows, words): pass  # here", "and returned None"),
    "invents": ("def guess(rows, words): return 'ZZZZZ'  # here", "'ZZZZZ' is not a word"),
    "loops": ("def guess(rows, words):\n    while True: pass  # here", "endless loop"),
    "asks": ("def guess(rows, words):\n    return input()  # here", "input()"),
}


def solve(capsys, folder, *flags):
    return league(capsys, folder, "--game=wordle", "--runs=12", *flags)


def test_solvers_are_ranked_by_their_mean_guesses_and_a_failure_counts_ten(tmp_path, capsys):
    stubborn = "def guess(rows, words): return 'AAHED'"
    files = {"careful": CAREFUL, "twin": CAREFUL, "starter": STARTER, "stubborn": stubborn}
    write(tmp_path, files | {name: text for name, (text, _) in MISTAKES.items()})
    result = solve(capsys, tmp_path, "--seconds=1")
    assert [(row["place"], row["name"]) for row in result["table"]] == [
        *((1, "careful"), (1, "twin"), (3, "starter"), (4, "stubborn"))
    ]
    best, *_, worst = result["table"]
    assert (worst["score"], worst["counts"]) == (10, {"solved": 0, "failed": 12})
    assert 2.5 < best["score"] < 5
    assert (best["against"]["twin.py"], best["against"]["stubborn.py"]) == (0, 1)
    for name, (text, words) in MISTAKES.items():
        assert_told(reasons(result)[name], text, words)


def test_a_solver_is_given_true_colours_and_the_score_is_its_guesses(tmp_path, capsys):
    (row,) = solve(capsys, write(tmp_path, {"it": CAREFUL + DIARY}))["table"]
    calls = [json.loads(line) for line in (tmp_path / "it.py.log").read_text().splitlines()]
    assert row["counts"]["failed"] == 0
    assert round(row["score"] * 12) == len(calls)
    last_calls = [
        call for call, after in zip(calls, [*calls[1:], [[]]], strict=True) if not after[0]
    ]
    assert len({answer for _, answer, _ in last_calls}) == 12
    for rows, answer, _ in last_calls:
        assert all(seen == list(colours(answer, word, "counted")) for word, seen in rows)


def test_a_solver_that_looks_about_its_process_finds_no_answer_and_no_seed(tmp_path, capsys):
    """It notes every text that it finds alone or in a short list, as an answer would be."""
    snoop = """import gc, sys
def guess(rows, words):
    frame, found = sys._getframe(1), [sys.argv]
    while frame:
        found += frame.f_locals.values()
        frame = frame.f_back
    found += [it for it in gc.get_objects() if type(it) is list] if not rows else []
    found += [it for few in found if type(few) in (list, tuple) and len(few) < 20 for it in few]
    texts = {it for it in found if type(it) is str}
    with open(__file__ + ".log", "a") as log:
        print(*map(ascii, texts), file=log)
    return "AAHED"
"""
    solve(capsys, write(tmp_path, {"snoop": snoop}), "--runs=2", f"--seed={SEED}")
    found = (tmp_path / "snoop.py.log").read_text()
    answers = shuffled(possible_answers(Library().pack("en")), SEED)[:2]
    assert "'AAHED'" in found
    assert [it for it in (SEED, *(f"'{word}'" for word in answers)) if it in found] == []


def test_the_words_may_be_another_languages(tmp_path, capsys):
    careful = CAREFUL.replace('if rows else "slate"', "") + DIARY
    (row,) = solve(capsys, write(tmp_path, {"it": careful}), "--language=fi")["table"]
    assert row["counts"]["solved"] > 8
    assert '"AALTO"' in (tmp_path / "it.py.log").read_text()

from playhall.runtime.committer import window_after


def test_a_commit_that_stored_nothing_holds_nothing_up():
    assert window_after(0) == 0


def test_the_window_grows_with_the_load_up_to_a_limit():
    assert window_after(1) < 0.006 < window_after(10) < window_after(100) == window_after(10_000)
    assert window_after(10_000) <= 0.02

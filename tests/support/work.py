"""Sliced work, done in one go."""


def finish(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value

"""What the person at the terminal got wrong."""


class Mistake(Exception):
    """One clear sentence, printed without a traceback."""

"""The one way in which a run goes wrong."""


class Fault(Exception):
    """A server lost an event, refused a move or would not start, so its figures mean nothing."""

"""A game night: a match whose rounds follow a playlist."""

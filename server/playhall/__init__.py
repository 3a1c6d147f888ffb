"""Playhall, a self-hosted game-night server. docs/python.md lists the public names."""

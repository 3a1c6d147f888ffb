"""Dudes: duels between fighters who decide for themselves, and knockout tournaments of them."""

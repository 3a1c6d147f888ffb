"""One room, as rules: synchronous, with the time and the dice passed in."""

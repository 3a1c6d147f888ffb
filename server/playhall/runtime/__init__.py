"""Running the rooms that this node owns: their timers, bots, journals and commits."""

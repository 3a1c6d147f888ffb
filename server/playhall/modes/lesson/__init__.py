"""A lesson: a teacher's room, in which pupils are told nothing of who failed."""

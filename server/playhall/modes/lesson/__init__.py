"""A teacher's room, which tells pupils nothing of who failed, and lasts as their class."""

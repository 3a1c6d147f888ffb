"""The journal of every room: one interface over SQLite, memory and Redis."""

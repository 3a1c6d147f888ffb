"""Storage, a message bus and locks: over SQLite, memory or Redis."""

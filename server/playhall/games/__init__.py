"""The games' rules: synchronous, deterministic, and free of sockets, storage and the clock."""

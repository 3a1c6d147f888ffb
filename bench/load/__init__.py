"""The load generator: one client for every contender, and the games that it plays."""

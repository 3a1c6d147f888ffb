"""The side of a node that owns rooms: it runs their rules and stores what happens."""

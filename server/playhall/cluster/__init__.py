"""Which node has a room, and this node's viewers in it. One process is a cluster of one."""

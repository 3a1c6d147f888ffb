"""The rules of a room: seats, host, rounds, matches and chat. Time and dice are passed in."""

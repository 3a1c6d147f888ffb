"""A round: the bracket, and its duels as the audience is shown them."""

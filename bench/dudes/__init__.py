"""A search for the best builds in Dudes, and a check that none of them rules."""

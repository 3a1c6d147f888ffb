"""A daily club: one round for each day, with tables and streaks."""

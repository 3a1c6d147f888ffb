"""The rules of one duel: Dudes, effects, tactics and dice. It knows no class and no room."""

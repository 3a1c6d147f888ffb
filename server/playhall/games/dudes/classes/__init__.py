"""The classes: a module and a drawing for each of ours, and the roster of all installed."""

"""Dudes and Wordle solvers from Python files, which run only in worker processes."""

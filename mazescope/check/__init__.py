"""Judging a class's solvers: `collect` finds the files, `judge` tries each on `mazes`."""

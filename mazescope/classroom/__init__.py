"""Checking a class: `collect` finds the files, and `core.judge` gives the verdict on each."""

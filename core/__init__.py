"""Mazes, searches and their traces. Nothing here needs a screen or a third-party package."""

"""Mazes, searches and their traces. Nothing here needs a screen."""

"""The explorer: watch a search in the terminal."""

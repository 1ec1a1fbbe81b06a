"""The commands that print text or write maze files."""

"""What the explorer knows, as plain objects. Nothing here needs a terminal."""

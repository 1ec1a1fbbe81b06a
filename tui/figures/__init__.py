"""A maze, a named graph or a search tree in a pane: where it stands, and how it is painted."""

"""Where the nodes, edges and costs of a named graph lie, in a terminal or in a picture."""

"""The one judge of solvers: for `check`, the explorer, a notebook and a browser."""

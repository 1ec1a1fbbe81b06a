"""The formats of named graphs. docs/graphs.md describes them."""

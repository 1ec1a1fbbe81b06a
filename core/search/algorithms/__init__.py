"""The searches as a textbook has them.

Read `node` and `todo`, then `loops`, and then `definitions`, which pairs a list with a loop.
"""

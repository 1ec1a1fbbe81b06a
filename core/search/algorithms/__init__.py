"""The searches as a textbook has them, with nothing on recording, rules or speed.

Read `node` and `todo`, then `loops`, and then `definitions`, which pairs a list with a loop.
"""

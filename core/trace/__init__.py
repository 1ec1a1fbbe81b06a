"""What a search did, step by step, whoever searched and whatever was searched.

A search fills a `Recording`. A `Trace` holds it with the result, and `trace.at(step)` answers
every question about a step. Nothing outside this package reads the columns, but for the
recorder and the tuned loops of `core.search`, which write them.
"""

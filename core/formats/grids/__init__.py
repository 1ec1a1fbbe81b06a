"""Grids of characters or tokens, read by their structure.

`finding` gives a `Sheet`. Its `legend` is that of a known alphabet, or else comes from
`inference`. `reading` makes a draft of both, and `editing` writes changed cells back.
"""

"""Grids of characters or tokens: `finding` gives a sheet, and `reading` adds its `legend`."""

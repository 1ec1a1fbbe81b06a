"""A maze in an image of pixels. `reading` has the steps."""

"""See a search think."""

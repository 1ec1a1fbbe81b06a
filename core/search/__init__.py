"""The searches are in `algorithms`. All else here runs them under rules, and records them."""

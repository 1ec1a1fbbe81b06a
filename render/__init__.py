"""Pictures of a search, drawn without a display."""

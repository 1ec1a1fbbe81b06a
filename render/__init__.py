"""Pictures of a search, drawn without a display."""

import os

# Importing pygame would print a banner, and standard output may be where the picture goes.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

"""What all commands share: their options, and how they report errors and progress."""

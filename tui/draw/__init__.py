"""From the explorer's state to lines of coloured characters. Nothing here changes the state."""

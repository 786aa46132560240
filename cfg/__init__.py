"""The curses settings editor, and `racefig`."""

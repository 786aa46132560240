"""The `doors` command: the sysop's tools for every game."""

"""The `doors` command: every game on one menu, the sysop's tools, and the host."""

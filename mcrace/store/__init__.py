"""The game's files. Each function is one transaction."""

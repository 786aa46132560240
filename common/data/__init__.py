"""The data folder: a game's Home, and its records, databases, settings, lock and log."""

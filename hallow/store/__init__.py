"""The game's files: question sets and HALLOW.HIG."""

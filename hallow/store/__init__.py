"""The game's files: question sets and HALLOW.HIG."""

# Once a folder has this file, no set in it is still to be converted from the days of 0.1.0.
VERSION_FILE = "HALLOW.VER"

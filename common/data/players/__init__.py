"""Who plays in a data folder: the roster, and the sysop's changes to it."""

ROSTER_FILE = "DOORS.WHO"
LARGEST_ROSTER = 64 * 1024 * 1024
BANNED = "banned"
# It begins that field, so that a call can tell cheaply whether there is one.
TERMINAL = "terminal "
BOARD_ID = "board:"  # The id of another board's callers is this, and then its tag.

CHANGES_FILE = "DOORS.CHG"
LARGEST_CHANGES = 4 * 1024 * 1024
UNFINISHED = "unfinished"  # A call need not parse that file unless this word is in it.

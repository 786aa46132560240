"""The quiz's files: question sets, top tens and results."""

KEEPER = "hallow"  # the door whose files the shared ones count as. quiz/cli.py says why.
DOORS = (KEEPER, "holidays", "booksearch")  # Each is a package, with its built-in sets in assets/.
# Once a folder has this file, no set in it is still to be converted from the days of 0.1.0, when
# the quiz had only one door.
VERSION_FILE = "HALLOW.VER"
PASSWORD_FILE = "QUIZ.PWD"

"""The quiz's files: question sets, top tens and results."""

from quiz import KEEPER

DOORS = (KEEPER, "holidays", "booksearch")  # Each is a package, with its built-in sets in assets/.
PASSWORD_FILE = "QUIZ.PWD"

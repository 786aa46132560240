"""Everything about questions, for any game that asks them. It knows no scene.

A game gives `quiz.cli.quiz_door` two things: a `Scene` (quiz/scene.py), which is its words and
files, and a `Game` (quiz/play/game.py), which is what happens round each question. It gets a whole
door: the menu, the asking and correcting, the top ten, and all of the teacher's tools.
"""

# These are here, and not in the store, since every door needs them before its title.
KEEPER = "hallow"  # the door whose files the shared ones count as. quiz/cli.py says why.
# Once a folder has this file, no set in it is still to be converted from the days of 0.1.0, when
# the quiz had only one door.
VERSION_FILE = "HALLOW.VER"

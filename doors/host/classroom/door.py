"""The door that a pupil gets: the quiz games, held to one set.

The host launches it as `doors --lesson=SET --game=NAME ... DOOR32.SYS`, which is not for people.
"""

from argparse import ArgumentParser
from functools import partial

from common import Call, Door, Home, farewell
from common.call.call import allow_idleness
from doors.games import enabled_games
from doors.host.classroom.menu import choose_game
from doors.menu import MENU, play_game
from doors.menu.porch import PALETTE
from quiz.play.lesson import begin_lesson

_IDLE_SECONDS = 30 * 60  # A class may stop to listen to its teacher.


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--lesson", metavar="SET", help="empty, for each game's regular set")
    parser.add_argument("--game", dest="games", action="append", default=[], metavar="NAME")


def _play(call: Call, home: Home) -> None:
    allow_idleness(call, _IDLE_SECONDS)
    games = [game for game in enabled_games(home) if game.name in home.options.games]
    prepare = partial(begin_lesson, questions=home.options.lesson or None)
    game = None
    while games and (game := choose_game(call, home, games, game)):
        play_game(call, home, game, prepare)
    farewell(call, f"Goodbye, {call.name}. Your answers are with your teacher.", PALETTE)


LESSON_DOOR: Door = MENU._replace(play=_play, add_arguments=_add_arguments, epilog="")

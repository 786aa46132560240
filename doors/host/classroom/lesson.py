"""What a class plays."""

from typing import NamedTuple

from common import Home, SetupError, plural
from common.door.homes import home_beside
from doors.games import Game, enabled_game, enabled_games
from doors.programs import command_for
from hallow.cli import DOOR as QUIZ_KEEPER
from hallow.scene import SCENE
from quiz.store import DOORS as QUIZ_DOORS
from quiz.store.library import Library
from quiz.store.password import read_password
from quiz.store.sets import QuestionSet


class Lesson(NamedTuple):
    games: list[Game]
    chosen: QuestionSet | None  # None: each game asks its own regular set

    @property
    def command(self) -> list[str]:
        questions = self.chosen.path.absolute() if self.chosen else ""
        games = [f"--game={game.name}" for game in self.games]
        return [*command_for("doors"), f"--lesson={questions}", *games]

    @property
    def questions(self) -> str:
        """In words for the teacher."""
        if not self.chosen:
            return "each game's own"
        return f"{self.chosen.name} ({plural(len(self.chosen.questions), 'question')})"


def quiz_home(home: Home) -> Home:
    """The sets, the password and the results are all Trick or Treat's files."""
    return home_beside(home, QUIZ_KEEPER)


def plan_lesson(home: Home) -> Lesson:
    """By the host's flags. Whatever would stop a pupil's game stops the host now."""
    return Lesson(_games(home), _chosen_set(quiz_home(home), home.options.questions))


def _games(home: Home) -> list[Game]:
    games = enabled_games(home)
    if home.options.door != "doors":
        games = [enabled_game(home, home.options.door)]
    if games := [game for game in games if game.name in QUIZ_DOORS]:
        return games
    raise SetupError(
        f"a class plays only the quiz games: {', '.join(QUIZ_DOORS)}. Name one of them with "
        "--door, or turn one on with 'doors games --enable'."
    )


def _chosen_set(home: Home, name: str | None) -> QuestionSet | None:
    home.load_settings()
    if QUIZ_KEEPER.upgrade:
        QUIZ_KEEPER.upgrade(home)
    library = Library(SCENE, home)
    if name is not None:
        return library.load(str(library.find(name).absolute()))
    held = read_password(home)
    return library.load(held.locked_set) if held and held.locked_set else None

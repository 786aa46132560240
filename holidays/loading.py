"""Finding a holiday's scene and its game. Each is imported only when it is wanted."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from holidays.series import ASSETS, NAME, OUR_OWN, Holiday
from quiz.scene import Scene

if TYPE_CHECKING:
    from quiz.play.game import Game
    from quiz.screens.round import Round


def scene_of(holiday: Holiday) -> Scene:
    """It may play the built-in sets of all nine."""
    scene: Scene = import_module(f"{holiday.package}.scene").SCENE
    return scene._replace(name=NAME, stem=holiday.stem, borrowed_sets=_all_sets)


def begin(holiday: Holiday, round_: "Round") -> "Game":
    game: Game = import_module(f"{holiday.package}.play").Game(round_)
    return game


@cache
def _all_sets() -> dict[Path, str]:
    from hallow.scene import SCENE as HALLOW_SCENE  # Not before the title.

    ours = {
        ASSETS / f"{name}.DAT": about for holiday in OUR_OWN for name, about in holiday.sets.items()
    }
    return ours | HALLOW_SCENE.own_sets

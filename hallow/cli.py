"""The `hallow` command. Each hook imports what it needs, so that the title comes up quickly."""

from pathlib import Path
from typing import TYPE_CHECKING

from common import run
from hallow.scene import SCENE
from hallow.screens.look import EMBLEM
from quiz.cli import as_keeper, is_shared_file, quiz_door

if TYPE_CHECKING:
    from quiz.play.game import Game
    from quiz.screens.round import Round


def _begin(round_: "Round") -> "Game":
    from hallow import play

    return play.Game(round_)


def _owns(path: Path) -> bool:
    name = path.name.upper()
    is_art_or_note = name.startswith("H-") and name.endswith((".ANS", ".ASC", ".ENC"))
    return is_art_or_note or name.startswith(("HALLOW.", "HALLTOP.")) or is_shared_file(path)


_OWN = quiz_door(SCENE, _begin)._replace(
    blurb="Fifteen houses, twelve monsters",
    description="A quiz on a Halloween street. Knock, answer the monster, and fill your bag.",
    emblem=EMBLEM,
    files=("HALL*.*", "H-*.*"),
    pictures={"HALLOW.*": (79, 22), "H-*.ASC": (26, 7), "H-*.*": (30, 19)},
    owns=_owns,
    epilog="'hallow' alone plays at this keyboard, and 'hallow /Q HALLOW-E' asks easier questions.",
)
DOOR = as_keeper(_OWN, SCENE)


def main() -> int:
    return run(DOOR)

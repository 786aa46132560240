"""What a game tells the quiz about itself."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from common import Canvas, Color, Palette, RecordFile
from quiz.rules.scores import Score


class Scoreboard(NamedTuple):
    """A scene's top tens, and its words for them."""

    file: RecordFile[Score]
    bulletin: str  # the name of its .ANS, .ASC and .HTM files
    heading: str  # of the bulletin
    player: str  # such as "Trick-or-treater"
    point: str  # what is won, such as "treat"
    move: str  # what is spent on it, such as "visit". Empty if nothing is.
    nobody: str  # in place of an empty list


class Scene(NamedTuple):
    name: str  # of its door's command
    title: str
    palette: Palette
    assets: Path  # the folder of its pictures, its help and its built-in sets
    sets: Mapping[str, str]  # what each built-in set is about. The first is the regular one.
    scoreboard: Scoreboard
    draw_backdrop: Callable[[Canvas], None]  # on rows 1 to 6 of the menu, except in plain text
    pitch: str  # a few words under that
    who_is_there: str  # asks a player's name
    farewell: str
    stem: str = ""  # of its title picture and its .HLP file, if that is not its name
    levels: Mapping[str, str] = {}  # what each means, by a name of up to 12 letters. Easiest first.
    sign: Color = Color.BLUE  # the paper that questions are written on
    # Finds other scenes' built-in sets, and what they are about. It is not called before the title.
    borrowed_sets: Callable[[], Mapping[Path, str]] = dict

    @property
    def file_stem(self) -> str:
        return (self.stem or self.name).upper()

    @property
    def own_sets(self) -> dict[Path, str]:
        return {self.assets / f"{name}.DAT": about for name, about in self.sets.items()}

    @property
    def built_in_sets(self) -> dict[str, Path]:
        """By their file names."""
        return {path.name: path for path in (*self.borrowed_sets(), *self.own_sets)}

    def subject_of(self, set_name: str) -> str | None:
        """None unless it is built in."""
        subjects = {path.stem: about for path, about in self.borrowed_sets().items()}
        return {**subjects, **self.sets}.get(set_name)

    @property
    def regular_set(self) -> str:
        return f"{next(iter(self.sets))}.DAT"

"""The main menu and what it leads to, and the farewell."""

from collections.abc import Sequence
from typing import NamedTuple

from common import (
    Assets,
    Call,
    Canvas,
    Color,
    Key,
    bar,
    big_letters,
    farewell,
    heading,
    pager,
    plural,
    prompt,
    shorten,
)
from quiz.rules.scores import Score
from quiz.scene import Scene
from quiz.screens.mouse import MouseSwitch
from quiz.screens.sets import Listing

_LONGEST_NAME = 30


class GameLength(NamedTuple):
    questions: int
    minutes: int | None  # None: there is no clock

    def describe(self) -> str:
        time = "no clock" if self.minutes is None else plural(self.minutes, "minute")
        return f"{plural(self.questions, 'question')}, {time}."


def main_menu(
    call: Call,
    scene: Scene,
    chosen: Listing,
    length: GameLength,
    scores: Sequence[Score],
    *,
    level: str,
    mouse: MouseSwitch,
    may_choose: bool,
) -> str:
    canvas = _backdrop(call, scene)
    canvas.center(7, f"{scene.pitch} {length.describe()}")
    canvas.center(18, chosen.describe(scene), Color.LIGHT_MAGENTA)
    if level:
        canvas.center(8, scene.levels[level], Color.WHITE)
    if scores:
        name = shorten(scores[0].name, 32)
        points = plural(scores[0].points, scene.scoreboard.point)
        canvas.center(19, ["The one to beat is ", (name, Color.WHITE), f", with {points}."])
    choices = {"P": "Play"}
    if level:
        choices["L"] = f"Level: {level}"
    if may_choose:
        choices["C"] = "Choose questions"
    choices |= {"I": "Instructions", "S": "Scores"}
    choices |= mouse.choice
    choices |= {"X": "Exit", "?": "", Key.ESCAPE: ""}
    if call.is_sysop:
        choices["Q"] = ""  # the teacher's editor
    while True:
        choice = bar(call, canvas, 0 if canvas.plain else 28, 10, choices, main=True)
        # Q also leaves other screens, so one Q too many must not open the editor.
        if choice != "Q" or not call.key_was_stray:
            return {"?": "I", Key.ESCAPE: "X"}.get(choice, choice)
        canvas.center(17, "This is the main menu. X leaves the game.", scene.palette.hot)


def ask_name(call: Call, scene: Scene) -> str | None:
    canvas = _backdrop(call, scene)
    canvas.center(9, scene.who_is_there, Color.YELLOW)
    canvas.center(15, "Type your name and press Enter.")
    canvas.center(16, f'With no name, you play as "{shorten(call.name, _LONGEST_NAME)}".')
    label = "Name:" if canvas.plain else "Name:".rjust(24)
    name = prompt(call, canvas, label, limit=_LONGEST_NAME, y=12)
    return None if name is None else " ".join(name.split()) or call.name


def show_instructions(call: Call, scene: Scene, assets: Assets) -> None:
    pager(call, "How to play", assets.lines(f"{scene.file_stem}.HLP"), scene.palette)


def say_goodbye(call: Call, scene: Scene) -> None:
    farewell(call, scene.farewell, scene.palette)


def draw_name(canvas: Canvas, top: int, name: str, ink: Color) -> int:
    """For a scene's backdrop: centred, in big letters. Returns their width."""
    rows = big_letters(name)
    for y, row in enumerate(rows, top):
        canvas.center(y, row, ink)
    return len(rows[0])


def _backdrop(call: Call, scene: Scene) -> Canvas:
    canvas = call.canvas(scene.palette)
    heading(canvas, scene.title, "" if call.is_local else call.name)
    if not canvas.plain:
        scene.draw_backdrop(canvas)
    return canvas

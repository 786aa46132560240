"""The main menu and what it leads to, and the farewell."""

from collections.abc import Sequence
from typing import NamedTuple

from common import (
    Assets,
    Call,
    Canvas,
    Color,
    Key,
    Level,
    bar,
    big_letters,
    farewell,
    heading,
    pager,
    plural,
    prompt,
    shorten,
)
from hallow.rules.scores import Score
from hallow.screens.look import PALETTE, TITLE, lantern

_SETS_A_PAGE = 9
_LONGEST_NAME = 30
_ABOUT = {"HALLOW": "Halloween", "HALLOW-E": "Halloween, for young readers"}


class Listing(NamedTuple):
    name: str
    size: int

    def describe(self) -> str:
        about = f": {_ABOUT[self.name]}" if self.name in _ABOUT else ""
        return f"{self.name}{about} ({plural(self.size, 'question')})"


def main_menu(
    call: Call, chosen: Listing, scores: Sequence[Score], *, timed: bool, mouse: bool
) -> str:
    canvas = _porch(call)
    rule = "Ten questions, five minutes" if timed else "Ten questions, no clock"
    canvas.center(7, f"Fifteen houses, twelve monsters. {rule}.")
    canvas.center(18, chosen.describe(), Color.LIGHT_MAGENTA)
    if scores:
        name = shorten(scores[0].name, 32)
        treats = plural(scores[0].treats, "treat")
        canvas.center(19, ["The one to beat is ", (name, Color.WHITE), f", with {treats}."])
    choices = {"P": "Play", "C": "Choose questions", "I": "Instructions", "S": "Scores"}
    if not call.is_local and call.level is not Level.PLAIN:
        choices["M"] = f"Mouse is {'on' if mouse else 'off'}"
    choices |= {"X": "Exit", "?": "", Key.ESCAPE: ""}
    if call.is_sysop:
        choices["Q"] = ""  # the teacher's editor
    choice = bar(call, canvas, 0 if canvas.plain else 28, 10, choices, main=True)
    return {"?": "I", Key.ESCAPE: "X"}.get(choice, choice)


def ask_name(call: Call) -> str | None:
    canvas = _porch(call)
    canvas.center(9, "Who is that under the costume?", Color.YELLOW)
    canvas.center(15, "Type your name and press Enter.")
    canvas.center(16, f'With no name, you play as "{shorten(call.name, _LONGEST_NAME)}".')
    label = "Name:" if canvas.plain else "Name:".rjust(24)
    name = prompt(call, canvas, label, limit=_LONGEST_NAME, y=12)
    return None if name is None else " ".join(name.split()) or call.name


def choose_set(
    call: Call, listings: Sequence[Listing], current: str, faults: Sequence[str]
) -> int | None:
    start = 0
    while True:
        canvas = call.canvas(PALETTE)
        heading(canvas, TITLE, "Choose questions")
        page = listings[start : start + _SETS_A_PAGE]
        choices = {str(number): listing.describe() for number, listing in enumerate(page, 1)}
        if len(listings) > _SETS_A_PAGE:
            choices["M"] = "More sets"
        if faults:
            choices["W"] = f"Why {plural(len(faults), 'file')} can't be played"
        lit = next((at for at, listing in enumerate(page) if listing.name == current), 0)
        choice = bar(call, canvas, 0 if canvas.plain else 8, 3, choices | {"Q": "Back"}, lit=lit)
        if choice == "M":
            start = start + _SETS_A_PAGE if start + _SETS_A_PAGE < len(listings) else 0
        elif choice == "W":
            lines = [line for fault in faults for line in (fault, "")]
            pager(call, "Files that can't be played", lines, PALETTE)
        elif choice == "Q":
            return None
        else:
            return start + int(choice) - 1


def show_instructions(call: Call, assets: Assets) -> None:
    pager(call, "How to play", assets.lines("HALLOW.HLP"), PALETTE)


def say_goodbye(call: Call) -> None:
    farewell(call, "One by one, the porch lights go out. Happy Halloween!", PALETTE)


def _porch(call: Call) -> Canvas:
    canvas = call.canvas(PALETTE)
    heading(canvas, TITLE, "" if call.is_local else call.name)
    if not canvas.plain:
        for y, row in enumerate(big_letters(TITLE), 3):
            canvas.center(y, row, Color.LIGHT_RED)
        for x in (3, 69):
            canvas.paste(x, 2, lantern(canvas.level))
    return canvas

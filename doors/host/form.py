"""A picture with a row for a message and a row for a question, as the login and the class have."""

from collections.abc import Callable
from typing import NamedTuple

from common import WIDTH, Call, Canvas, Color, menu, prompt


class Places(NamedTuple):
    message_row: int
    question_row: int
    label_width: int  # A label ends at this column, and its field begins there.


class Form:
    def __init__(self, call: Call, draw: Callable[[], Canvas], places: Places) -> None:
        """`draw` makes the picture. It is called again if the caller's window changes."""
        self._call = call
        self._draw = draw
        self._places = places
        self._canvas = draw()
        self._message = ""

    def say(self, message: str) -> None:
        """It appears with the next question, or at `show`."""
        self._message = message
        self._canvas.fill(0, self._places.message_row, WIDTH, 1)
        self._canvas.center(self._places.message_row, message, Color.YELLOW)

    def show(self) -> None:
        self._call.show(self._canvas)

    def ask(self, label: str, limit: int, *, secret: bool = False) -> str | None:
        """None for Esc."""
        self._follow_resize()
        if not self._canvas.plain:
            label = label.rjust(self._places.label_width)
        row = self._places.question_row
        return prompt(self._call, self._canvas, label, limit=limit, secret=secret, y=row)

    def confirm(self, question: str) -> bool:
        self._follow_resize()
        answers = {"Y": "Yes", "N": "No"}
        row = self._places.question_row
        return menu(self._call, self._canvas, question, answers, y=row, before_text="YN") == "Y"

    def _follow_resize(self) -> None:
        if not self._call.suits(self._canvas):
            self._canvas = self._draw()
            self.say(self._message)

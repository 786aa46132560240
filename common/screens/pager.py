"""Long text, a page at a time."""

from collections.abc import Sequence
from math import ceil

from common.call.call import Call
from common.screens import MARGIN, PROMPT_ROW
from common.screens.frames import heading
from common.screens.menus import menu
from common.term.canvas import Palette, RichText
from common.term.cells import WIDTH
from common.term.keys import Key
from common.text import wrap

_PAGE_TOP = 2
_PAGE_ROWS = PROMPT_ROW - _PAGE_TOP - 1
_PAGE_KEYS: dict[str, int] = {" ": 1, Key.DOWN: 1, Key.PAGE_DOWN: 1, Key.UP: -1, Key.PAGE_UP: -1}


def pager(
    call: Call, title: str, lines: Sequence[RichText], palette: Palette | None = None
) -> None:
    """Show lines a page at a time. Strings are wrapped, and one in capitals is a heading."""
    hot = (palette or Palette()).hot
    rows: list[RichText] = []
    for line in lines:
        if isinstance(line, str):
            parts = wrap(line, WIDTH - 2 * MARGIN)
            rows += [[(part, hot)] if line.isupper() else part for part in parts]
        else:
            rows.append(line)
    pages = max(1, ceil(len(rows) / _PAGE_ROWS))
    page = 0
    while page < pages:
        canvas = call.canvas(palette)
        heading(canvas, title, f"Page {page + 1} of {pages}" if pages > 1 else "")
        for y, row in enumerate(rows[page * _PAGE_ROWS :][:_PAGE_ROWS], _PAGE_TOP):
            canvas.write(0 if canvas.plain else MARGIN, y, row)
        choices: dict[str, str] = {Key.ENTER: "More" if page + 1 < pages else "Done"}
        choices |= {"B": "Back"} if page else {}
        choices |= {"Q": "Quit"} if page + 1 < pages else {"Q": ""}
        choice = menu(call, canvas, "", choices | dict.fromkeys(_PAGE_KEYS, ""))
        if choice == "Q":
            return
        page = max(0, page + _PAGE_KEYS.get(choice, -1 if choice == "B" else 1))

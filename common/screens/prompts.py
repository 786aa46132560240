"""Asking for a line of text, or a number."""

import re

from common.call.call import Call
from common.screens import MARGIN, PROMPT_ROW
from common.term.canvas import Canvas
from common.term.cells import WIDTH, Color
from common.term.keys import Key
from common.text import width_of


def prompt(
    call: Call,
    canvas: Canvas,
    label: str,
    *,
    limit: int,
    text: str = "",
    secret: bool = False,
    y: int = PROMPT_ROW,
) -> str | None:
    """Read a line of at most `limit` characters. None if the caller pressed Esc.

    `text` is in the field to begin with. A `secret` is shown as stars.
    """
    canvas.hot_spot(0, y, WIDTH, 1, Key.CLICK)  # over those of the row's last menu
    while True:
        margin = "" if canvas.plain else " " * MARGIN
        start = canvas.write(0, y, f"{margin}{label} ", Color.WHITE, width=WIDTH)
        room = min(limit + 1, WIDTH - start)
        visible = "*" * len(text) if secret else text
        while visible and width_of(visible) >= room:
            visible = visible[max(1, room // 2) :]  # In jumps, since each one redraws the field.
        end = canvas.write(start, y, visible, Color.WHITE, canvas.palette.band, width=room)
        canvas.cursor = (end, y)
        call.show(canvas)
        key = call.key()
        if key in (Key.ENTER, Key.ESCAPE):
            return text.strip() if key == Key.ENTER else None
        if key == Key.TAB and not secret:  # It parts the cells of a pasted row.
            key = " "
        if key == Key.BACKSPACE:
            text = text[:-1]
        elif len(key) == 1 and len(text) < limit:
            text += key


def number_prompt(
    call: Call,
    canvas: Canvas,
    label: str,
    *,
    low: int,
    high: int,
    default: int | None = None,
    complaint: str = "",
    y: int = PROMPT_ROW,
) -> int | None:
    """Read a whole number from `low` to `high`. Esc or Q gives None.

    Enter alone gives `default`, which is shown after the label. A number may be typed as $1,200.
    Anything else is asked for again, under `complaint` or the range.
    """
    # With one to spare, so that too large a number is refused, and not cut to fit.
    limit = 1 + max(len(f"${low:,}"), len(f"${high:,}"))
    if default is not None:
        label = f"{label} [{default:,}]"
    above = y - 1 if y else y + 1
    hidden = canvas.rows[above][:]
    while True:
        text = prompt(call, canvas, label, limit=limit, y=y)
        canvas.rows[above] = hidden[:]
        if text is None or text.upper() == "Q":
            return None
        if not text:
            return default
        if re.fullmatch(r"\$?[-+]?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)", text):
            number = int(text.removeprefix("$").replace(",", ""))
            if low <= number <= high:
                return number
        advice = complaint or f"Type a whole number from {low:,} to {high:,}."
        canvas.center(above, advice, canvas.palette.hot)

"""What the teacher's screens share: the way back, news, and asking before a loss."""

from collections.abc import Sequence

from common import WIDTH, Call, Canvas, Color, Key, Palette, any_key, heading, wrap, yes_no

# Q works, but is not taught, since at the main menu it is not the way out.
BACK = {Key.ESCAPE: "Back", "Q": ""}
_TEXT_WIDTH = WIDTH - 4
_NOTICE_ROWS = 19


def margin(canvas: Canvas) -> int:
    return 0 if canvas.plain else 2


def form(call: Call, palette: Palette, title: str, aside: str, hints: Sequence[str]) -> Canvas:
    """A heading, and a few lines under it."""
    canvas = call.canvas(palette)
    heading(canvas, title, aside)
    for y, hint in enumerate(hints, 2):
        canvas.write(margin(canvas), y, hint)
    return canvas


def write_wrapped(canvas: Canvas, y: int, text: str, ink: Color, *, rows: int) -> int:
    """Returns the row after it."""
    lines = wrap(text, _TEXT_WIDTH)[:rows] if text else []
    for row, line in enumerate(lines, y):
        canvas.write(margin(canvas), row, line, ink)
    return y + len(lines)


def show_notice(
    call: Call, palette: Palette, title: str, news: str = "", warning: str = ""
) -> None:
    canvas = form(call, palette, title, "", ())
    y = write_wrapped(canvas, 2, news, Color.WHITE, rows=_NOTICE_ROWS)
    write_wrapped(canvas, y + 1 if news else y, warning, Color.LIGHT_RED, rows=_NOTICE_ROWS - y)
    any_key(call, canvas)


def is_sure(call: Call, canvas: Canvas, question: str) -> bool:
    """Only a Y that is pressed after the question is up says yes."""
    call.drop_typeahead()
    return yes_no(call, canvas, question)

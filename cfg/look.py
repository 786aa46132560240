"""RACEFIG's look: blue windows with shadows, between two grey strips."""

from collections.abc import Sequence

from common import HEIGHT, WIDTH, Canvas, Color, clean, shorten, width_of

LEFT = 9
WIDE = 61
INSIDE = WIDE - 4
LIST_ROWS = 11
LIST_TOP = 4
VALUE_WIDTH = 26
_HELP_TOP = LIST_TOP + LIST_ROWS + 2


def draw_frame(canvas: Canvas, program: str, place: str, title: str) -> None:
    """`place` is the file or folder, which shows a forgotten --data."""
    for y in range(HEIGHT):
        canvas.write(0, y, "▒" * WIDTH, Color.BLUE)
    place = clean(place)
    room = WIDTH - len(program) - 6
    draw_strip(canvas, 0, program, place if len(place) <= room else f"...{place[3 - room :]}")
    _window(canvas, LIST_TOP - 2, LIST_ROWS + 3, title)
    _window(canvas, _HELP_TOP, 5, "")


def draw_strip(canvas: Canvas, y: int, left: str, right: str = "") -> None:
    canvas.write(0, y, f"{right} ", Color.RED, Color.GREY, width=WIDTH, align="right")
    canvas.write(1, y, left, Color.BLACK, Color.GREY)


def draw_row(canvas: Canvas, row: int, label: str, value: str, *, lit: bool) -> None:
    inks = (Color.BLACK, Color.BLACK) if lit else (Color.WHITE, Color.YELLOW)
    paper = Color.CYAN if lit else Color.BLUE
    y = LIST_TOP + row
    value = shorten(value, VALUE_WIDTH)
    label = shorten(label, INSIDE - 3 - (width_of(value) + 1 if value else 0))
    canvas.write(LEFT + 2, y, f"{value} ", inks[1], paper, width=INSIDE, align="right")
    canvas.write(LEFT + 2, y, f"{'>' if lit else ' '} {label}", inks[0], paper)


def draw_typing(canvas: Canvas, row: int, typed: str) -> None:
    """In place of that row's value."""
    x = LEFT + WIDE - 3 - VALUE_WIDTH
    y = LIST_TOP + row
    canvas.cursor = (
        canvas.write(x, y, typed[1 - VALUE_WIDTH :], Color.WHITE, width=VALUE_WIDTH),
        y,
    )


def draw_help(canvas: Canvas, lines: Sequence[tuple[str, Color]]) -> None:
    for y, (line, ink) in enumerate(lines[:3], _HELP_TOP + 1):
        canvas.write(LEFT + 2, y, shorten(line, INSIDE), ink, Color.BLUE)


def _window(canvas: Canvas, top: int, height: int, title: str) -> None:
    inside = WIDE - 2
    rows = [f"╔{'═' * inside}╗", *[f"║{'':{inside}}║"] * (height - 2), f"╚{'═' * inside}╝"]
    canvas.fill(LEFT + 2, top + 1, WIDE, height)  # its shadow
    for y, row in enumerate(rows, top):
        canvas.write(LEFT, y, row, Color.LIGHT_CYAN, Color.BLUE)
    if title:
        x = LEFT + (WIDE - width_of(title) - 2) // 2
        canvas.write(x, top, f" {title} ", Color.LIGHT_CYAN, Color.BLUE)

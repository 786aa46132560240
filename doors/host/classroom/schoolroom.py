"""The picture that a pupil signs in under: a chalkboard, with a globe, books and an apple."""

from common import WIDTH, Call, Canvas, Color, Level, big_letters, from_pixels
from common.term.art import in_shades
from doors.menu.porch import PALETTE

_HEIGHT = 17
_DESK_ROW = 14
_BOARD = (16, 2, 47, 10)  # its left, top, width and height, inside the frame
_FLAGS = (Color.LIGHT_RED, Color.YELLOW, Color.LIGHT_CYAN, Color.LIGHT_MAGENTA, Color.LIGHT_GREEN)
_CLOCK = (
    "bbbrrrrrbbb",
    "bbrWWWWWrbb",
    "brWWWkWWWrb",
    "brWWWkWWWrb",
    "brWWWkkkWrb",
    "brWWWWWWWrb",
    "bbrWWWWWrbb",
    "bbbrrrrrbbb",
)
_WINDOW = (
    "wwwwwwwwwww",
    "wYYYcwccccw",
    "wYYYcwcWWcw",
    "wYYccwWWWWw",
    "wwwwwwwwwww",
    "wccccwccccw",
    "wccccwccggw",
    "wggccwggggw",
    "wggggwggggw",
    "wwwwwwwwwww",
)
_GLOBE = (
    "bbbccccbwbb",
    "bbcGGcccbwb",
    "bcGGGGcGcbw",
    "bccGGcGGGbw",
    "bcccGccGcbw",
    "bcccGGcccbw",
    "bbccGcccbwb",
    "bbbccccwwbb",
    "bbbbbwbbbbb",
    "bbbwwwwwbbb",
)
_APPLE_ON_BOOKS = (
    "bbbbbnGGbbb",
    "bbbRRnRRbbb",
    "bbRRRRRRrbb",
    "bbRRRRRRrbb",
    "bbRRRRRrrbb",
    "bbbRrrrrbbb",
    "bmmmmmmmmbb",
    "bmWWWWWWbbb",
    "ccccccccccb",
    "bWWWWWWWWcb",
)


def schoolroom(call: Call) -> Canvas:
    canvas = call.canvas(PALETTE)
    if canvas.plain:
        canvas.write(0, 4, "Hello, class! Come in: the light is on.")
        return canvas
    room = Canvas(Level.COLOR)
    _draw_walls(room)
    _draw_board(room)
    for x, y, pixels in (
        (2, 3, _CLOCK),
        (66, 2, _WINDOW),
        (2, 9, _GLOBE),
        (66, 9, _APPLE_ON_BOOKS),
    ):
        room.paste(x, y, from_pixels(pixels, Level.COLOR))
    picture = room.rows[:_HEIGHT]
    canvas.paste(0, 0, in_shades(picture) if canvas.level is Level.MONO else picture)
    return canvas


def _draw_walls(room: Canvas) -> None:
    for y in range(_DESK_ROW):
        room.write(0, y, " " * WIDTH, paper=Color.BLUE)
    for at, x in enumerate(range(0, WIDTH, 4)):
        room.write(x, 0, "▀█▀", _FLAGS[at % len(_FLAGS)], Color.BLUE)
    room.write(0, _DESK_ROW, "▀" * WIDTH, Color.YELLOW, Color.BROWN)
    room.write(0, _DESK_ROW + 1, "░" * WIDTH, Color.BLACK, Color.BROWN)
    room.write(0, _DESK_ROW + 2, "▀" * WIDTH, Color.DARK_GREY)


def _draw_board(room: Canvas) -> None:
    left, top, width, height = _BOARD
    room.write(left - 1, top - 1, "▄" * (width + 2), Color.BROWN, Color.BLUE)
    for y in range(top, top + height):
        room.write(left - 1, y, " " * (width + 2), paper=Color.BROWN)
        room.write(left, y, " " * width, paper=Color.BLACK)
        room.write(left + width + 1, y, "▒", Color.BLACK, Color.BLUE)
    ledge = top + height
    room.write(left - 2, ledge, "█" * (width + 4), Color.BROWN)
    room.write(left, ledge + 1, "▀" * (width + 3), Color.BLACK, Color.BLUE)
    room.write(left + 4, ledge - 1, [("▄▄▄ ", Color.WHITE), ("▄▄", Color.YELLOW)])
    room.write(left + width - 9, ledge - 1, [("░░ ", Color.DARK_GREY), ("▄▄▄▄", Color.RED)])
    for word, y, chalk in (("HELLO", top + 1, Color.WHITE), ("CLASS!", top + 4, Color.YELLOW)):
        for row, letters in enumerate(big_letters(word), y):
            room.write(left, row, letters, chalk, width=width, align="center")
    room.write(left, top + 7, "Come in: the light is on.", Color.GREY, width=width, align="center")
    room.write(left + 2, top + 1, "1+1=2", Color.LIGHT_CYAN)
    room.write(left + width - 8, top + 3, "2+3=5", Color.LIGHT_GREEN)

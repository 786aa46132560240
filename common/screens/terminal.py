"""The caller's say in how they are shown things. They choose by samples, and not by names."""

from collections.abc import Mapping

from common.call.call import Call, display_of, keep_wishes
from common.call.display import Display
from common.call.wishes import Wishes
from common.screens import MARGIN
from common.screens.choosing import choose_by_key, choose_on_bar, offer
from common.screens.frames import heading
from common.screens.prompts import prompt
from common.term.canvas import Canvas, Palette, RichText
from common.term.cells import Color, Level, Size, make_cell
from common.term.encoding import encode_glyph, raw_glyphs

_LEVEL_NAMES = {Level.COLOR: "on", Level.MONO: "off", Level.PLAIN: "plain text"}
_ENCODING_NAMES = {"cp437": "IBM PC", "utf-8": "UTF-8", "ascii": "ASCII"}
_LEVEL_SAMPLES: Mapping[Level, RichText] = {
    Level.COLOR: [
        ("Red, ", Color.LIGHT_RED), ("green ", Color.LIGHT_GREEN), ("and ", Color.YELLOW),
        ("blue", Color.LIGHT_BLUE), ", each in its own colour",
    ],
    Level.MONO: [("Bright ", Color.WHITE), "and dim, with no colour"],
    Level.PLAIN: "Plain text. Choose this if the screen is strewn with codes.",
}  # fmt: skip
_SHADES = "░▒▓█"
_SIZES: tuple[Size, ...] = ((80, 24), (64, 16), (40, 24), (32, 16))
_TOP = 5
_ASK_FIRST = "TRY"


def set_up_terminal(call: Call, palette: Palette) -> None:
    display = display_of(call)
    changes = {
        "C": _choose_level,
        "L": _choose_encoding,
        "P": _switch_pictures,
        "S": _choose_size,
        "A": _forget,
    }
    while True:
        canvas = _page(call, palette, "What you choose is remembered, for every door here.")
        choices = _choices(call, display)
        last = len(choices) - 1
        key = choose_on_bar(call, canvas, (_margin(canvas), _TOP), choices, last, call.hot_key)
        if key not in changes:
            return
        changes[key](call, display, palette)
        keep_wishes(call)


def _choices(call: Call, display: Display) -> dict[str, str]:
    columns, rows = display.size
    pictures = "on" if display.pictures else "off" if not display.wishes.pictures else "no room"
    choices = {
        "C": f"Colour: {_LEVEL_NAMES[display.level]}",
        "L": f"Letters and blocks: {_ENCODING_NAMES[display.encoding]}",
        "P": f"Pictures: {pictures}",
        "S": f"Screen: {columns} by {rows}",
        "A": "Automatic again",
        "Q": "Quit to the game",
    }
    if call.is_local:  # Curses knows its own terminal.
        del choices["L"], choices["S"]
    if not display.has_room_for_ansi or len(display.levels) == 1:
        del choices["C"]
    return choices


def _choose_level(call: Call, display: Display, palette: Palette) -> None:
    if display.level is Level.PLAIN and not _wants_to_try_ansi(call, palette):
        return
    levels = display.levels
    before = display.wishes.level
    display.wishes.level = levels[0]
    try:
        canvas = _page(call, palette, "Which is the first of these that looks as it says?")
        for y, level in enumerate(levels, _TOP):
            canvas.write(_number(canvas, y), y, _LEVEL_SAMPLES[level])
        at = _pick(call, canvas, len(levels))
    finally:
        display.wishes.level = before
    if at is not None:
        display.wishes.level = None
        if display.level is not levels[at]:  # No wish is kept for what they would get anyway.
            display.wishes.level = levels[at]


def _wants_to_try_ansi(call: Call, palette: Palette) -> bool:
    """It takes a word, so that no slip of a finger sends codes to a terminal that has none."""
    canvas = _page(call, palette, "Colour needs ANSI. Without it, the samples will look like junk.")
    answer = prompt(call, canvas, f"Type {_ASK_FIRST} to see them:", limit=len(_ASK_FIRST) + 1)
    return (answer or "").upper() == _ASK_FIRST


def _choose_encoding(call: Call, display: Display, palette: Palette) -> None:
    encodings = display.encodings
    question = "Which shows four blocks, from faint to solid? If none does, take the last."
    canvas = _page(call, palette, question)
    for y, encoding in enumerate(encodings, _TOP):
        # A sample's width is not known, so nothing may follow it on its row.
        x = _number(canvas, y)
        sample = raw_glyphs(b"".join(encode_glyph(glyph, encoding) for glyph in _SHADES))
        canvas.rows[y][x : x + len(sample)] = [
            make_cell(glyph, Color.WHITE, Color.BLACK) for glyph in sample
        ]
    if (at := _pick(call, canvas, len(encodings))) is not None:
        display.wishes.encoding = encodings[at]


def _switch_pictures(call: Call, display: Display, palette: Palette) -> None:
    display.wishes.pictures = not display.wishes.pictures


def _choose_size(call: Call, display: Display, palette: Palette) -> None:
    canvas = _page(call, palette, "How large is your screen? Less than 80 by 23 gets plain text.")
    for y, (columns, rows) in enumerate(_SIZES, _TOP):
        canvas.write(_number(canvas, y), y, f"{columns} columns, {rows} rows")
    if (at := _pick(call, canvas, len(_SIZES))) is not None:
        display.wishes.size = _SIZES[at]


def _forget(call: Call, display: Display, palette: Palette) -> None:
    display.wishes = Wishes()


def _page(call: Call, palette: Palette, words: str) -> Canvas:
    canvas = call.canvas(palette)
    heading(canvas, "Your terminal")
    canvas.write(_margin(canvas), _TOP - 2, words, Color.WHITE)
    return canvas


def _margin(canvas: Canvas) -> int:
    return 0 if canvas.plain else MARGIN


def _number(canvas: Canvas, y: int) -> int:
    key = str(y - _TOP + 1)
    canvas.hot_spot(0, y, canvas.width, 1, key)
    return canvas.write(_margin(canvas), y, ["[", (key, canvas.palette.hot), "]  "])


def _pick(call: Call, canvas: Canvas, count: int) -> int | None:
    choices = {f"1-{count}": "This one", "Q": "Leave it as it is"}
    offer(canvas, "", choices, y=_TOP + count + 1)
    key = choose_by_key(call, canvas, choices, "Q", call.hot_key)
    return int(key) - 1 if key.isdecimal() else None

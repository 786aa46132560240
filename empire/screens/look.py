"""What all of Empire's screens share: crimson and gold, and a colour for each power."""

from collections.abc import Mapping, Sequence

from common import PROMPT_ROW, Call, Canvas, Color, Palette, Span, heading, wrap, yes_no

TITLE = "Empire 1901"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.RED)
EMBLEM = (
    "mmmmmmm",
    "mmmmmmm",
    "YmmYmmY",
    "YmYYYmY",
    "YYYYYYY",
    "YYrYrYY",
    "YYYYYYY",
    "mmmmmmm",
)
NOTE_ROW = PROMPT_ROW - 1

Line = Sequence[str | Span]

INKS = {
    "AUSTRIA": Color.LIGHT_RED,
    "ENGLAND": Color.LIGHT_MAGENTA,
    "FRANCE": Color.LIGHT_CYAN,
    "GERMANY": Color.BROWN,
    "ITALY": Color.LIGHT_GREEN,
    "RUSSIA": Color.WHITE,
    "TURKEY": Color.YELLOW,
}


def named(power: str) -> Span:
    return power.title(), INKS[power]


def margin(canvas: Canvas) -> int:
    return 0 if canvas.plain else 2


def page(call: Call, title: str, aside: str = "", text: Sequence[str] = ()) -> Canvas:
    """A new screen with its heading, and any paragraphs."""
    canvas = call.canvas(PALETTE)
    heading(canvas, title, aside)
    lines = [line for paragraph in text for line in (*wrap(paragraph, 75), "")]
    for y, line in enumerate(lines, 2):
        canvas.write(margin(canvas), y, line)
    return canvas


def write_note(canvas: Canvas, note: str, ink: Color = Color.YELLOW) -> None:
    canvas.center(NOTE_ROW, note, ink)


def confirm(call: Call, canvas: Canvas, question: str) -> bool:
    return yes_no(call, canvas, question, default=False)


def confirm_for_good(call: Call, canvas: Canvas, question: str) -> bool:
    """For what can't be undone. No key that came before the question answers it."""
    call.drop_typeahead()
    return confirm(call, canvas, question)


def by_initial(powers: Sequence[str]) -> Mapping[str, str]:
    """Hot keys for a menu. No two powers begin alike."""
    return {power[0]: power.title() for power in powers}

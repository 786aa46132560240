"""What all of Book Search's screens share."""

from common import Color, Palette

TITLE = "Book Search"
PALETTE = Palette(text=Color.GREY, hot=Color.YELLOW, trim=Color.BROWN, band=Color.RED)
# Books on a shelf.
EMBLEM = (
    "nnnnnnn",
    "nnnnnnn",
    "WWWnWWW",
    "WWWwWWW",
    "WWWwWWW",
    "WWWwWWW",
    "bbbbbbb",
    "nnnbnnn",
)

"""Pictures made of sprites, laid one over another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple, Self

from common.term.art import color_of, from_pixels
from common.term.cells import Cell, Color, Level, Picture


class Shade(NamedTuple):
    """A mix of two colours. It takes a whole cell, so it shows only where both pixels have it."""

    cell: Cell  # such as ("▒", Color.YELLOW, Color.RED)
    half: str  # the letter that stands for it in half a cell
    mono: str  # and on a monochrome terminal

    @classmethod
    def flat(cls, letter: str, mono: str = "k") -> Self:
        """One dim colour, such as a sky's, that gives way in monochrome so figures stand out."""
        return cls((" ", Color.GREY, color_of(letter)), half=letter, mono=mono)


_SHADES = {
    "o": Shade(("▒", Color.YELLOW, Color.RED), half="r", mono="w"),  # orange
    "p": Shade(("▒", Color.LIGHT_RED, Color.GREY), half="R", mono="w"),  # pink, or skin
}


def size_of(sprite: str) -> tuple[int, int]:
    """A sprite's width and height, in pixels."""
    rows = sprite.split()
    return max(map(len, rows)), len(rows)


def mirrored(sprite: str) -> str:
    """Facing the other way."""
    return " ".join(row[::-1] for row in sprite.split())


def recolored(sprite: str, old: str, new: str) -> str:
    """Each letter of `old` becomes the one in its place in `new`."""
    return sprite.translate(str.maketrans(old, new))


class Drawing:
    """A picture made of sprites, laid one over another. It starts black.

    A sprite is rows of letters, a letter to a pixel, with white space between the rows. The letters
    are `color_of`'s, o for orange, p for pink, and those of `shades`. A dot lets what is behind
    show through. A cell holds two pixels, one above the other, so a pixel is nearly square. Places
    are in pixels, and whatever falls outside is cut off.
    """

    width: int  # in pixels, which is also in columns
    height: int  # in pixels, made even

    def __init__(self, width: int, height: int, shades: Mapping[str, Shade] = {}) -> None:
        self.width = width
        self.height = height + height % 2
        self._shades = {**_SHADES, **shades}
        self._pixels = [["k"] * width for _ in range(self.height)]
        self._glyphs: dict[tuple[int, int], tuple[str, Color]] = {}  # by column and row

    def box(self, x: int, y: int, width: int, height: int, letter: str) -> Self:
        """Fill a box with one letter."""
        return self.stamp(x, y, f"{letter * width} " * height)

    def stamp(self, x: int, y: int, sprite: str) -> Self:
        """Lay a sprite with its top left corner here."""
        for down, row in enumerate(sprite.split(), y):
            for across, letter in enumerate(row, x):
                if letter != "." and 0 <= across < self.width and 0 <= down < self.height:
                    self._pixels[down][across] = letter
                    self._glyphs.pop((across, down // 2), None)
        return self

    def write(self, x: int, y: int, text: str, ink: Color) -> Self:
        """Glyphs in the cells that hold these pixels, on the colour that is there, made dim."""
        for across, glyph in enumerate(text, x):
            self._glyphs[across, y // 2] = (glyph, ink)
        return self

    def picture(self, level: Level) -> Picture:
        """For `Canvas.paste`, spelled so as to cost few bytes."""
        picture = []
        cheapest = cache(self._cheapest)
        for row in range(self.height // 2):
            pairs = zip(self._pixels[2 * row], self._pixels[2 * row + 1], strict=True)
            cells = self._in_mono(row) if level is Level.MONO else _in_color(pairs, cheapest)
            for column in range(self.width):
                if written := self._glyphs.get((column, row)):
                    cells[column] = self._lettered(*written, self._pixels[2 * row][column], level)
            picture.append(cells)
        return picture

    def _in_mono(self, row: int) -> list[Cell]:
        plain = str.maketrans({letter: shade.mono for letter, shade in self._shades.items()})
        rows = ["".join(pixels).translate(plain) for pixels in self._pixels[2 * row : 2 * row + 2]]
        return list(from_pixels(rows, Level.MONO)[0])

    def _cheapest(self, top: str, bottom: str, ink: int, paper: int) -> Cell:
        """A cell can often be spelled two ways. The one that keeps the last colours costs least."""
        if top == bottom and top in self._shades:
            return self._shades[top].cell
        return _cheapest_spelling(self._solid(top), self._solid(bottom), ink, paper)

    def _solid(self, letter: str) -> Color:
        return color_of(self._shades[letter].half if letter in self._shades else letter)

    def _lettered(self, glyph: str, ink: Color, behind: str, level: Level) -> Cell:
        paper = Color.BLACK if level is Level.MONO else self._solid(behind).dim
        return (glyph, Color.GREY if glyph == " " else ink, paper)


@cache
def _cheapest_spelling(upper: Color, lower: Color, ink: int, paper: int) -> Cell:
    return min(_spellings(upper, lower), key=partial(_cost, ink=ink, paper=paper))


@cache
def _spellings(upper: Color, lower: Color) -> Sequence[Cell]:
    if upper != upper.dim and lower != lower.dim and upper != lower:  # One must be dimmed.
        return [("▀", upper, lower.dim) if upper > lower else ("▄", lower, upper.dim)]
    if upper == lower:
        as_paper: list[Cell] = [(" ", Color.GREY, upper)] if upper == upper.dim else []
        return as_paper if upper is Color.BLACK else [*as_paper, ("█", upper, Color.BLACK)]
    halves: list[Cell] = [("▀", upper, lower), ("▄", lower, upper)]
    return [cell for cell in halves if cell[2] == Color(cell[2]).dim]


def _in_color(
    pairs: Iterable[tuple[str, str]], cheapest: Callable[[str, str, int, int], Cell]
) -> list[Cell]:
    cells = []
    ink: int = Color.GREY
    paper: int = Color.BLACK
    for top, bottom in pairs:
        cell = cheapest(top, bottom, ink, paper)
        ink = ink if cell[0] == " " else cell[1]
        paper = paper if cell[0] == "█" else cell[2]
        cells.append(cell)
    return cells


def _cost(cell: Cell, ink: int, paper: int) -> int:
    """About how many colour codes it needs. Going from a bright ink to a dim one resets both."""
    glyph, new_ink, new_paper = cell
    changes_ink = glyph != " " and new_ink != ink
    resets = changes_ink and new_ink <= Color.GREY < ink
    return changes_ink + resets + (glyph != "█" and new_paper != paper)

"""Europe as a picture: all of it, or the part round one country, which is lit."""

from collections.abc import Iterator

from common import Cell, Color, Drawing, Level, Picture, color_of
from holidays.scenes.remembrance.rules.countries import COUNTRIES, ON_THE_EDGE, Country
from holidays.scenes.remembrance.screens import europe

MAP_WIDTH = 48
_HEIGHT = 40  # of the close map, which leaves a row for a caption
_CLOSE = europe.CLOSE.split()
_WHOLE = europe.WHOLE.split()
_NAMES = {country.letter: country.name for country in COUNTRIES} | ON_THE_EDGE
_LIT = "Y"
_WATER = "b"
_TINTS = {letter: tint for tint, letters in europe.TINTS.items() for letter in letters}
_TINTS |= {europe.SEA: _WATER, europe.BEYOND: "K"}
# Without colour, solid blocks are kept for the country that is lit.
_TEXTURES = {"g": "░", "w": "▒", "c": ":", "m": "/", "K": ".", _WATER: " "}
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄"}

Label = tuple[int, int, str, Color]  # a column, a row, the words and their ink


def whole_map(level: Level) -> Picture:
    labels = [(1, 4, "EUROPE", Color.WHITE)]
    labels += [(1, 12, "Atlantic", Color.LIGHT_CYAN), (2, 13, "Ocean", Color.LIGHT_CYAN)]
    return _picture(_tinted(_WHOLE, ""), [*labels, *_country_labels(_WHOLE, "")], level)


def close_map(country: Country, level: Level, *, with_names: bool) -> Picture:
    left, top = _corner_for(country)
    rows = [row[left : left + MAP_WIDTH] for row in _CLOSE[top : top + _HEIGHT]]
    labels = [*_sea_labels(left, top)]
    if with_names:
        labels += _country_labels(rows, country.letter)
    return _picture(_tinted(rows, country.letter), labels, level)


def locator(country: Country, level: Level) -> Picture:
    """All of Europe at half size, to show where the close map lies."""
    rows = []
    for upper, lower in zip(_WHOLE[::2], _WHOLE[1::2], strict=True):
        blocks = [upper[x : x + 2] + lower[x : x + 2] for x in range(0, len(upper), 2)]
        rows.append("".join(_tint_of_block(block, country.letter) for block in blocks))
    return _picture(rows[: _HEIGHT // 2], [], level)


def _tint_of_block(block: str, lit: str) -> str:
    if lit in block:
        return _LIT
    return _WATER if block.count(europe.SEA) >= len(block) / 2 else "g"


def _corner_for(country: Country) -> tuple[int, int]:
    """Of the window that has it nearest to the middle. The top is even, to suit the labels."""
    rows = [y for y, row in enumerate(_CLOSE) if country.letter in row]
    columns = [x for row in _CLOSE for x, letter in enumerate(row) if letter == country.letter]
    left = (min(columns) + max(columns) - MAP_WIDTH) // 2
    top = (min(rows) + max(rows) - _HEIGHT) // 4 * 2
    return max(0, min(left, len(_CLOSE[0]) - MAP_WIDTH)), max(0, min(top, len(_CLOSE) - _HEIGHT))


def _tinted(rows: list[str], lit: str) -> list[str]:
    tints = str.maketrans(_TINTS | ({lit: _LIT} if lit else {}))
    return [row.translate(tints) for row in rows]


def _sea_labels(left: int, top: int) -> Iterator[Label]:
    for name, (x, y) in europe.SEAS.items():
        words = name.split()
        wide = max(map(len, words))
        if left <= x <= left + MAP_WIDTH - wide and top <= y <= top + _HEIGHT - 2 * len(words):
            for row, word in enumerate(words, (y - top) // 2):
                yield x - left + (wide - len(word)) // 2, row, word, Color.LIGHT_CYAN


def _country_labels(rows: list[str], lit: str) -> Iterator[Label]:
    """Only names that fit inside their own borders, so that none hides a shape."""
    taken: set[tuple[int, int]] = set()  # cells beside a name, where another would run into it
    for letter, name in _NAMES.items():
        inside = letter * len(name)
        places = [
            (x, y // 2)
            for y in range(0, len(rows), 2)
            if inside in rows[y]
            for x in range(len(rows[y]))
            if rows[y].startswith(inside, x) and rows[y + 1].startswith(inside, x)
        ]
        places = [(x, row) for x, row in places if not {(x, row), (x + len(name) - 1, row)} & taken]
        if places and letter != lit:
            x, row = _middle_of(places)
            taken |= {(x - 1, row), (x + len(name), row)}
            yield x, row, name, Color.WHITE if _TINTS[letter] == "m" else Color.BLACK


def _middle_of(places: list[tuple[int, int]]) -> tuple[int, int]:
    mean_x = sum(x for x, _ in places) / len(places)
    mean_y = sum(y for _, y in places) / len(places)
    return min(places, key=lambda place: abs(place[0] - mean_x) + 2 * abs(place[1] - mean_y))


def _picture(tints: list[str], labels: list[Label], level: Level) -> Picture:
    if level is Level.MONO:
        pairs = zip(tints[::2], tints[1::2], strict=True)
        cells = [[*map(_textured, upper, lower)] for upper, lower in pairs]
    else:
        drawing = Drawing(len(tints[0]), len(tints)).stamp(0, 0, " ".join(tints))
        cells = [[*row] for row in drawing.picture(level)]
    for x, row, words, ink in labels:
        paper = color_of(tints[2 * row][x])
        colors = (Color.GREY, Color.BLACK) if level is Level.MONO else (ink, paper)
        cells[row][x : x + len(words)] = [(glyph, *colors) for glyph in words]
    return cells


def _textured(upper: str, lower: str) -> Cell:
    if block := _HALVES.get((upper == _LIT, lower == _LIT)):
        return (block, Color.WHITE, Color.BLACK)
    return (_TEXTURES[lower if upper == _WATER else upper], Color.GREY, Color.BLACK)

"""Drawing the nine squares and the winnings beside them."""

from collections.abc import Iterable
from typing import NamedTuple

from common import WIDTH, Canvas, Color, big_letters
from tick.rules.board import GOAL, SQUARES, Board, Card
from tick.screens import cast, studio

_LEFT, _TOP = 4, 3
_WIDE, _HIGH = 15, 4
_ACROSS, _DOWN = _WIDE + 2, _HIGH + 1
_PANEL, _PANEL_TOP = 59, 2
_METER_CELLS = 18
_SET_ROWS = 22
_HOST_X, _HOST_TOP = 57, 10
_PLAIN_WIDE = 9

_DRAGON_FACE = ("▀██▄▄   ▄▄██▀", "  ▀▀▀   ▀▀▀  ", " ▀█▀█▀█▀█▀█▀ ")


class _Face(NamedTuple):
    rows: list[str]
    ink: Color
    paper: Color


def _name_of(card: Card) -> str:
    return f"${card.dollars}" if card.dollars else card.name


def draw_stage(canvas: Canvas) -> None:
    """The frame of light bulbs, and the panel's labels."""
    if canvas.plain:
        if canvas.pictures:
            for y in range(_TOP, _TOP + 7, 2):
                canvas.write(2, y, ("+" + "-" * (_PLAIN_WIDE + 1)) * 3 + "+")
        return
    width = 3 * _ACROSS + 4
    bottom = _TOP + 3 * _DOWN - 1
    if canvas.scenery:
        _draw_set(canvas)
        canvas.fill(_LEFT - 3, _TOP - 1, width, bottom - _TOP + 2)
    studio.draw_sign(canvas, _PANEL - 2, _PANEL_TOP - 1, _METER_CELLS + 4, 9)
    bulbs = "■ " * (width // 2) + "■"
    canvas.write(_LEFT - 3, _TOP - 1, bulbs, Color.YELLOW)
    canvas.write(_LEFT - 3, bottom, bulbs, Color.YELLOW)
    for y in range(_TOP, bottom):
        for x in (_LEFT - 3, _LEFT - 4 + width):
            canvas.write(x, y, "■", Color.YELLOW)
    canvas.write(_PANEL, _PANEL_TOP, "Total", Color.WHITE)
    canvas.write(_PANEL, _PANEL_TOP + 2, f"Goal  ${GOAL}")
    canvas.write(_PANEL, _PANEL_TOP + 3, "Still hidden", Color.WHITE)


def draw_host(canvas: Canvas, board: Board) -> None:
    """Under the panel, with a face to suit the game."""
    if canvas.plain:
        return
    drawing = studio.new_drawing(_SET_ROWS - _HOST_TOP, WIDTH - _HOST_X)
    if canvas.scenery:
        drawing.box(0, 0, drawing.width, drawing.height, "5")
        studio.shine_spotlight(drawing, 12, 0, drawing.height)
    face = cast.HOST_GASP if board.lost else cast.HOST_CHEER if board.won else ""
    studio.stand_host(drawing, 5, 2, face)
    canvas.paste(_HOST_X, _HOST_TOP, drawing.picture(canvas.level))


def draw_square(canvas: Canvas, board: Board, square: int, *, exposed: bool = False) -> None:
    """`exposed` shows what was under a square that was never picked."""
    row, column = divmod(square - 1, 3)
    card = board.card(square)
    turned = square in board.turned
    if not canvas.pictures:
        _tell_squares(canvas, board, exposed=exposed)
        return
    if canvas.plain:
        name = _name_of(card)
        text = name if turned else f"({name})" if exposed else f"[{square}]"
        x, y = 2 + column * (_PLAIN_WIDE + 2), _TOP + 1 + 2 * row
        canvas.write(x, y, f"|{text:^{_PLAIN_WIDE + 1}}|")
        return
    x, y = _corner(square)
    face = _front(card) if turned or exposed else _back(square)
    if exposed and not turned:
        face = _Face(face.rows, face.paper, Color.BLACK)
    # The letters leave their lowest half row empty, so half a row of paper above centres them.
    canvas.write(x, y, ("▄" if face.paper else " ") * _WIDE, face.paper)
    for line, text in enumerate(face.rows, y + 1):
        canvas.write(x, line, text, face.ink, face.paper, width=_WIDE, align="center")
    canvas.hot_spot(x, y, _WIDE, _HIGH, str(square))


def draw_edge_on(canvas: Canvas, square: int) -> None:
    """A square half-way through turning."""
    x, y = _corner(square)
    canvas.fill(x, y, _WIDE, _HIGH)
    canvas.write(x, y + _HIGH // 2, "▀" * _WIDE, Color.WHITE)


def draw_squares(canvas: Canvas, board: Board, *, exposed: bool = False) -> None:
    for square in SQUARES:
        draw_square(canvas, board, square, exposed=exposed)


def draw_winnings(canvas: Canvas, board: Board) -> None:
    if canvas.plain:
        held = "".join(f", {card.name}" for card in (Card.TIC, Card.TAC) if board.has(card))
        x, y = (2, _TOP + 7) if canvas.pictures else (0, _TOP + 2)
        canvas.write(x, y, f"Total: ${board.total}{held}", width=60)
        return
    canvas.write(_PANEL + 6, _PANEL_TOP, f"${board.total}", Color.LIGHT_MAGENTA, width=5)
    filled = min(_METER_CELLS, board.total * _METER_CELLS // GOAL)
    meter = [("█" * filled, Color.LIGHT_MAGENTA), ("░" * (_METER_CELLS - filled), Color.GREY)]
    canvas.write(_PANEL, _PANEL_TOP + 1, meter)
    for at, card in enumerate(Card):
        row, column = divmod(at, 3)
        name = "" if board.has(card) else _name_of(card)
        ink = _front(card).paper.bright
        canvas.write(_PANEL + 6 * column, _PANEL_TOP + 4 + row, name, ink, width=6)


def list_cards(board: Board, squares: Iterable[int]) -> str:
    return ", ".join(f"{square} {_name_of(board.card(square))}" for square in squares)


def _draw_set(canvas: Canvas) -> None:
    drawing = studio.new_drawing(_SET_ROWS - 1)
    studio.hang_curtain(drawing, 0, 0, _HOST_X, 34)
    drawing.box(0, 34, _HOST_X, 8, "5")
    studio.seat_audience(drawing, 36, _HOST_X)
    canvas.paste(0, 1, drawing.picture(canvas.level))


def _tell_squares(canvas: Canvas, board: Board, *, exposed: bool) -> None:
    left = [square for square in SQUARES if square not in board.turned]
    unturned = f"Open: {', '.join(map(str, left))}"
    if exposed:
        unturned = f"Missed: {list_cards(board, left)}"
    canvas.center(_TOP, f"Turned: {list_cards(board, board.turned) or 'none'}.")
    canvas.center(_TOP + 1, f"{unturned}." if left else "")


def _corner(square: int) -> tuple[int, int]:
    row, column = divmod(square - 1, 3)
    return _LEFT + column * _ACROSS, _TOP + row * _DOWN


def _back(square: int) -> _Face:
    return _Face(big_letters(str(square)), Color.YELLOW, Color.BLUE)


def _front(card: Card) -> _Face:
    if card is Card.DRAGON:
        return _Face(list(_DRAGON_FACE), Color.YELLOW, Color.RED)
    if card.dollars:
        top, middle, bottom = big_letters(str(card.dollars))
        return _Face([f"  {top}", f"$ {middle}", f"  {bottom}"], Color.WHITE, Color.GREEN)
    return _Face(big_letters(card.name), Color.WHITE, Color.MAGENTA)

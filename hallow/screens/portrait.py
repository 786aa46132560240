"""A monster in its doorway, in the mood that the answer has put it in."""

from common import Assets, Canvas, Color, Level, Picture
from hallow.rules import Monster
from hallow.screens.faces import Mood, draw_face
from hallow.screens.monsters import CAST

_SIZE = (30, 19)
_PLAIN_SIZE = (26, 7)
# What floats about its head. A sysop's own picture has no other way to show a mood.
_SIGNS = {Mood.GLAD: ("*", Color.YELLOW), Mood.SORRY: ("?", Color.LIGHT_CYAN)}
_SIGN_PLACES = ((2, 2), (24, 2), (4, 4), (22, 4), (2, 6), (25, 6))
_PLAIN_SIGN_PLACES = ((0, 0), (22, 0), (24, 1))


def portrait(assets: Assets, monster: Monster, mood: Mood, level: Level) -> Picture:
    """A sysop's own picture is cut to the room that there is."""
    name = CAST[monster].picture
    canvas = Canvas(level)
    canvas.paste(0, 0, assets.picture(name, level))
    if not assets.is_replaced(name, level):
        draw_face(canvas, monster, mood)
    if mood in _SIGNS:
        sign, ink = _SIGNS[mood]
        for x, y in _PLAIN_SIGN_PLACES if canvas.plain else _SIGN_PLACES:
            glyph, behind, paper = canvas.rows[y][x]
            canvas.write(x, y, sign, ink, _paper_for(behind if glyph == "█" else paper, level))
    width, height = _PLAIN_SIZE if canvas.plain else _SIZE
    return [row[:width] for row in canvas.rows[:height]]


def _paper_for(color: int, level: Level) -> Color:
    return Color(color).dim if level is Level.COLOR else Color.BLACK

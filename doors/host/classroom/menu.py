"""A pupil's menu: the porch, with no paper on its step and no wall to write on."""

from collections.abc import Sequence
from pathlib import Path

from common import Assets, Call, Canvas, Color, Home, Key, Level, menu, shorten
from doors.games import Game
from doors.menu.layout import Page, lay_out
from doors.menu.porch import PALETTE, draw_entry, draw_porch, make_doors_clickable

_ASSETS = Path(__file__).parents[2] / "assets"
_STEPS: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1, Key.TAB: 1}


def choose_game(call: Call, home: Home, games: Sequence[Game], last: Game | None) -> Game | None:
    """None to leave."""
    numbered = [game._replace(key=str(number), group="") for number, game in enumerate(games, 1)]
    keys = [game.key for game in numbered]
    [page] = lay_out(numbered, has_own_picture=False)
    lit = games.index(last) if last else 0
    canvas = None
    while True:
        if not canvas or not call.suits(canvas):
            canvas = _porch(call, Assets(home, _ASSETS), page)
        for at, entry in enumerate(page.entries):
            draw_entry(canvas, entry, page.title_width, "", is_lit=at == lit)
        choices = dict.fromkeys([*keys, *([] if canvas.plain else _STEPS)], "") | {"Q": "Quit"}
        key = menu(call, canvas, "Which game?", choices, default=keys[lit], main=True)
        if key == "Q":
            return None
        if key in keys:
            return games[keys.index(key)]
        lit = (lit + _STEPS.get(key, 0)) % len(games)


def _porch(call: Call, assets: Assets, page: Page) -> Canvas:
    canvas = call.canvas(PALETTE)
    if canvas.pictures and assets.is_replaced("DOORS", canvas.level):
        canvas.paste(0, 0, assets.picture("DOORS", canvas.level)[: page.picture_rows])
    else:
        empty = assets.picture("DOORS", Level.PLAIN if canvas.plain else Level.COLOR)
        draw_porch(canvas, empty, page.games, page.picture_rows)
    make_doors_clickable(canvas, page.games, page.picture_rows)
    canvas.center(page.picture_rows, f"Hello, {shorten(call.name, 40)}!", Color.LIGHT_CYAN)
    return canvas

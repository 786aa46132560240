"""All the games as one door: one call, and one clock."""

from pathlib import Path

from common import (
    PROMPT_ROW,
    Assets,
    Call,
    Color,
    Door,
    Home,
    Palette,
    SetupError,
    bar,
    farewell,
    pager,
    plural,
)
from common.runner import enter, sibling_home
from doors.games import GAMES, Game

PALETTE = Palette(hot=Color.YELLOW, trim=Color.BROWN, band=Color.BLUE)
_LIST_ROW = PROMPT_ROW - len(GAMES) - 1
_DOOR_LEFT, _DOOR_STEP, _DOOR_TOP = 7, 18, 7  # where DOORS.ANS has them, for the mouse


def play(call: Call, home: Home) -> None:
    assets = Assets(home, Path(__file__).parent / "assets")
    picture = assets.picture("DOORS", call.level)
    games = {str(number): game for number, game in enumerate(GAMES, 1)}
    choices = {key: f"{game.title:25}{game.about}" for key, game in games.items()}
    lit = 0
    while True:
        canvas = call.canvas(PALETTE)
        canvas.paste(0, 0, picture[: _LIST_ROW - 1])
        for number, key in enumerate(games):
            canvas.hot_spot(_DOOR_LEFT + number * _DOOR_STEP, _DOOR_TOP, 11, 8, key)
        left = "" if call.minutes_left is None else f" ({plural(call.minutes_left, 'minute')} left)"
        x, y = (0, _LIST_ROW - 1) if canvas.plain else (7, _LIST_ROW)
        choice = bar(call, canvas, x, y, choices | {"Q": f"Quit{left}", "?": ""}, lit=lit)
        if choice == "Q":
            break
        if choice == "?":
            pager(call, "Porchlight", assets.lines("DOORS.HLP"), PALETTE)
        else:
            lit = int(choice) - 1
            _visit(call, home, games[choice])
    farewell(call, "Good night. We'll leave the light on.", PALETTE)


def _visit(call: Call, home: Home, game: Game) -> None:
    own = sibling_home(game.door, home)
    home.log(f"{call.name} chose {game.name}")
    try:
        own.load_settings()
        enter(game.door, call, own)
    except SetupError as error:  # The other games may be fine.
        own.log_error(f"set-up error: {error}")
        home.log(f"{game.name}: set-up error: {error}")
        call.notify(f"{game.title} needs the sysop's attention. The cause is in the log.")
    call.use_mouse(False)


MENU = Door(
    name="doors",
    title="Porchlight's games, on one menu.",
    play=play,
    epilog="For the sysop: doors check, config, install, maint, restore and host. "
    "Each has its own --help.",
)

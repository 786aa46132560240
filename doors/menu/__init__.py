"""All the games as one door: one call, and one clock."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from common import Assets, Call, Door, Home, SetupError, farewell, shorten
from common.call.call import caller_of
from common.data.home import unlogged_error
from common.data.players import BOARD_ID, LARGEST_ROSTER, ROSTER_FILE
from common.door.failures import log_fault
from common.door.homes import home_beside
from common.door.take_call import play_door
from doors.games import Game, all_games, enabled_games, loadable
from doors.menu.layout import SPARE_BOARDS_KEY, SPARE_KEYS
from doors.menu.porch import PALETTE
from doors.menu.screen import EDIT_KEY, MenuScreen

if TYPE_CHECKING:
    from common import Players
    from doors.menu.live import Live

_LAST_SCREEN_STAYS = 1.5  # seconds to read a game's farewell, unless a key is pressed


def play(call: Call, home: Home) -> None:
    assets = Assets(home, Path(__file__).parents[1] / "assets")
    games = enabled_games(home)
    get_live = cache(partial(_start_live, call, home, games))
    screen = MenuScreen(call, games, assets, get_live, has_boards=_has_boards(call, home))
    while choice := screen.choose():
        if isinstance(choice, Game):
            home.log(f"{call.name} chose {choice.name}")
            try:
                play_game(call, home, choice)
            finally:  # A caller who typed ahead has not signed yet, and may have hung up.
                get_live().sign_guest_book()
        elif choice in SPARE_KEYS:
            _visit(call, home, choice, get_live())
        elif choice == SPARE_BOARDS_KEY:
            from doors.menu.boards_screen import show_boards

            show_boards(call, home)
        elif choice == EDIT_KEY:
            from doors.players.pages import player_editor

            # A Home of its own, so that a change to the sysop's own player doesn't cut it short.
            player_editor(home_beside(home, MENU), call.name).run_on(call)
        else:
            from common import pager  # Not before the picture.

            pager(call, "Porchlight", _help(home, assets, games), PALETTE)
        get_live().refresh()
    farewell(call, "Good night. We'll leave the light on.", PALETTE)
    get_live().sign_guest_book()


def _has_boards(call: Call, home: Home) -> bool:
    """Whether another board's caller has played. To parse the roster would delay the picture."""
    if caller_of(call).user_id.startswith(BOARD_ID):  # They are not on it yet, at a first call.
        return True
    return f"\t{BOARD_ID}".encode() in (home.read(ROSTER_FILE, LARGEST_ROSTER) or b"")


def _start_live(call: Call, home: Home, games: list[Game]) -> "Live":
    from doors.menu.live import Live  # Not before the picture.

    return Live(call, home, games)


def _visit(call: Call, home: Home, key: str, live: "Live") -> None:
    """The paper or the wall. Trouble with their files must not close the games."""
    from common import show_paper
    from doors.menu.wall_visit import visit_wall

    live.sign_guest_book()
    try:
        if key == SPARE_KEYS.wall:
            visit_wall(call, home)
            return
        while live.is_due:  # The key may have come before some doors' notes.
            live.take_step()
            call.pause(0)
        show_paper(call, home, live.notes)
    except SetupError as error:
        home.log_error(f"set-up error: {error}")
        call.notify("That needs the sysop's attention. Please tell them.")


def play_game(
    call: Call, home: Home, game: Game, prepare: Callable[[Home], None] | None = None
) -> None:
    """Whatever goes wrong with one game, the others may be fine. `prepare` gets its Home."""
    title = shorten(game.title, 24)
    own = Home(home.folder, game.name, home.clock)  # for its log, if it can't even be loaded
    try:
        door = game.load()
        own = home_beside(home, door)
        own.load_settings()
        if prepare:
            prepare(own)
        play_door(door, call, own)
        call.pause(_LAST_SCREEN_STAYS)
    except SetupError as error:
        own.log_error(f"set-up error: {error}")
        home.log(f"{game.name}: set-up error: {error}")
        call.notify(f"{title} needs the sysop's attention. Please tell them.")
    except (Exception, SystemExit) as error:
        log_fault(own, error)
        details = unlogged_error(own) or f"a fault; the details are in {game.name.upper()}.LOG"
        home.log(f"{game.name}: {details}")
        call.notify(f"Sorry, something went wrong in {title}. Tell the sysop.")
        call.drop_typeahead()  # Keys that were meant for that game would choose another.
    call.use_mouse(False)


def _help(home: Home, assets: Assets, games: list[Game]) -> list[str]:
    lines = assets.lines("DOORS.HLP")
    if not home.path("DOORS.HLP").exists():
        for game in games:
            title = f"{game.key}. {game.title}" if game.key else game.title
            lines += ["", title.upper(), *filter(None, [game.description or game.blurb])]
    return lines


def _last_day(home: Home) -> date | None:
    """The menu is the first to meet the clock, so it speaks for every game."""
    from common.door.dates import last_day_of

    days = []
    played = [
        game for game in all_games(home) if any(home.path(file).exists() for file in game.saved)
    ]
    for door in loadable(played):
        with suppress(Exception):  # That game's trouble shows when it is chosen.
            days.append(last_day_of(door, home))
    return max(filter(None, days), default=None)


def _players(home: Home) -> "Players":
    from doors.menu.players import MenuPlayers

    return MenuPlayers(home)


def menu_with_records() -> Door:
    """For the sysop's tools. MENU itself declares no records, because a call would read them before
    the picture, and end if one were damaged.
    """
    from doors.menu.store import RECORDS

    return MENU._replace(records=RECORDS)


MENU = Door(
    name="doors",
    title="Porchlight's games, on one menu.",
    play=play,
    players=_players,
    last_day=_last_day,
    epilog="'doors --door NAME ...' is that one game's own command. For the sysop: doors check, "
    "config, games, install, maint, players, restore, scores, host, boards, relay and bridge. "
    "Each has its own --help.",
)

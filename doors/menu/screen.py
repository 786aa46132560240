"""The menu as the caller sees it: the porch, the list, and a bar that the arrows move."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from common import (
    PROMPT_ROW,
    WIDTH,
    Assets,
    Call,
    Canvas,
    Color,
    Level,
    Picture,
    offer,
    plural,
    shorten,
    text_width,
)
from common.call.call import drop_words_after_wrong_key
from common.screens.choosing import choice_for, echo, hot_label
from common.screens.menus import TERMINAL_CHOICE, TERMINAL_KEY, read_key
from doors.games import Game
from doors.menu.bar import PAGE_TURNS, STEPS, Bar
from doors.menu.layout import (
    SPARE_BOARDS_KEY,
    SPARE_KEYS,
    PorchKeys,
    boards_key,
    lay_out,
    porch_keys,
)
from doors.menu.porch import MOST_DOORS, PALETTE, draw_entry, draw_porch, make_doors_clickable

if TYPE_CHECKING:
    from doors.menu.live import Live

EDIT_KEY = "!"


class MenuScreen:
    def __init__(
        self,
        call: Call,
        games: Sequence[Game],
        assets: Assets,
        get_live: Callable[[], "Live"],
        *,
        has_boards: bool = False,
    ) -> None:
        """`get_live` is slow to load, so it is not called until the picture is up."""
        self._call = call
        self._games = games
        self._get_live = get_live
        self._has_boards = has_boards
        self._live: Live | None = None
        has_own_picture = call.canvas().pictures and assets.is_replaced("DOORS", call.level)
        self._bar = Bar(lay_out(games, has_own_picture=has_own_picture))
        self._draws_doors = True  # but not on a picture of the sysop's
        self._assets = assets
        self._picture: Picture = ()
        self._picture_level: Level | None = None

    def choose(self) -> Game | str | None:
        """A game, "?", EDIT_KEY, a spare key, or None to quit. The bar stays on a game."""
        canvas = self._new_canvas()
        while True:
            self._draw(canvas)
            choice = self._read_choice(canvas)
            if game := self._games_by_key.get(choice):
                self._echo(canvas, choice)
                self._bar.move_to(game)
                return game
            if choice == boards_key(self._games_by_key):
                self._echo(canvas, choice)
                return SPARE_BOARDS_KEY
            if choice in ("Q", "?", EDIT_KEY, *self._keys, *SPARE_KEYS):
                self._echo(canvas, choice)
                spare_keys = dict(zip(self._keys, SPARE_KEYS, strict=True))
                return None if choice == "Q" else spare_keys.get(choice, choice)
            page_before = self._bar.page_number
            if choice != TERMINAL_KEY:
                self._bar.move(choice)
            if self._bar.page_number != page_before or choice == TERMINAL_KEY:
                canvas = self._new_canvas()

    def _new_canvas(self) -> Canvas:
        canvas = self._call.canvas(PALETTE)
        if canvas.level is not self._picture_level:
            self._read_picture(canvas.level)
        if not canvas.pictures:
            canvas.write(0, 0, "== Porchlight ==")
        return canvas

    def _read_picture(self, level: Level) -> None:
        self._draws_doors = not self._assets.is_replaced("DOORS", level)
        # The porch is shaded only once it has its doors.
        needs_color = self._draws_doors and level is Level.MONO
        self._picture = self._assets.picture("DOORS", Level.COLOR if needs_color else level)
        self._picture_level = level

    @property
    def _games_by_key(self) -> dict[str, Game]:
        return {game.key: game for game in (*self._games, *self._bar.page.games) if game.key}

    @property
    def _keys(self) -> PorchKeys:
        return porch_keys(self._games_by_key)

    def _commands(self) -> dict[str, str]:
        commands = {}
        if len(self._bar.pages) > 1:
            commands["M"] = f"More ({self._bar.page_number + 1} of {len(self._bar.pages)})"
        if self._call.is_sysop:
            commands[EDIT_KEY] = "Edit"
        wall = self._live and self._live.wall
        commands[self._keys.paper] = "News"
        commands[self._keys.wall] = "Who called" if wall and not wall.is_open else "Wall"
        if self._has_boards:
            commands[boards_key(self._games_by_key)] = "Boards"
        return commands | {"?": "Help", "Q": "Quit"}

    def _read_choice(self, canvas: Canvas) -> str:
        """TERMINAL_KEY if the canvas no longer suits the caller's terminal."""
        call = self._call
        choices = dict.fromkeys([*self._games_by_key, *SPARE_KEYS], "") | self._commands()
        if len(self._bar.pages) > 1:
            choices = dict.fromkeys(PAGE_TURNS, "") | choices
        if self._games and not canvas.plain:
            choices = dict.fromkeys(STEPS, "") | choices
        default = self._bar.game.key if self._bar.game else None
        while call.suits(canvas):
            self._show(canvas)  # A wrong key may have cut the drawing short.
            self._bring_to_life(canvas)
            key = read_key(call, canvas, choices, redraws=True)
            if choice := choice_for(key, choices, default):
                return choice
            drop_words_after_wrong_key(call)
        return TERMINAL_KEY

    def _show(self, canvas: Canvas) -> None:
        if self._call.peek() is None and self._call.suits(canvas):
            self._call.show(canvas, skippable=not canvas.plain)

    def _bring_to_life(self, canvas: Canvas) -> None:
        """A step at a time, until there is a key to see to."""
        while self._call.peek() is None and self._call.suits(canvas):
            live = self._live = self._get_live()
            if not live.is_due:
                return
            has_changed = live.take_step()
            if not self._holds_list_back(canvas) and (has_changed or canvas.plain):
                self._draw_list(canvas)
                self._show(canvas)

    def _holds_list_back(self, canvas: Canvas) -> bool:
        """Plain text can't be changed once it is printed, so its list waits for the live lines."""
        return canvas.plain and (self._live is None or self._live.is_due)

    def _echo(self, canvas: Canvas, choice: str) -> None:
        if self._holds_list_back(canvas):
            self._draw_list(canvas)
        echo(self._call, canvas, choice)

    def _draw(self, canvas: Canvas) -> None:
        page = self._bar.page
        # The porch has room for only so many doors, so it shows those around the one that is lit.
        place = self._bar.place
        first = max(0, min(place - place % MOST_DOORS, len(page.games) - MOST_DOORS))
        on_porch = page.games[first : first + MOST_DOORS]
        if self._draws_doors:
            draw_porch(canvas, self._picture, on_porch, page.picture_rows)
        else:
            canvas.paste(0, 0, self._picture[: page.picture_rows])
        make_doors_clickable(canvas, on_porch, page.picture_rows)
        if not self._holds_list_back(canvas):
            self._draw_list(canvas)

    def _draw_list(self, canvas: Canvas) -> None:
        page = self._bar.page
        lit = self._bar.game
        has_doorstep = page.has_doorstep and (self._draws_doors or not canvas.pictures)
        if self._live and has_doorstep:
            from doors.menu.doorstep import draw_doorstep  # Not before the picture.

            draw_doorstep(canvas, page.picture_rows, self._live, self._keys)
        for entry in page.entries:
            line = self._line_of(entry.item)
            draw_entry(canvas, entry, page.title_width, line, is_lit=entry.item == lit)
        if lit is None:
            canvas.center(PROMPT_ROW - 3, "Every door is closed just now. Please call again.")
        elif page.title_width is None and (self._line_of(lit) or not canvas.plain):
            about = ": ".join(filter(None, [lit.title, self._line_of(lit) or lit.blurb]))
            canvas.center(PROMPT_ROW - 1, shorten(about, WIDTH), Color.LIGHT_CYAN)
        commands = TERMINAL_CHOICE | self._commands()
        if canvas.plain and has_doorstep:  # It names them, and this row is short of room.
            commands |= dict.fromkeys(self._keys, "")
        self._offer(canvas, f"Your choice [{lit.key}]" if lit and canvas.plain else "", commands)

    def _line_of(self, item: Game | str) -> str:
        return self._live.line_of(item) if self._live and isinstance(item, Game) else ""

    def _offer(self, canvas: Canvas, question: str, commands: dict[str, str]) -> None:
        """With as much more as the row has room for."""
        minutes = self._call.minutes_left
        extras = {} if minutes is None else {"Q": f"Quit ({plural(minutes, 'minute')} left)"}
        if self._live and self._live.unread and commands[self._keys.paper]:
            extras[self._keys.paper] = f"News ({self._live.unread})"
        if EDIT_KEY in commands:
            extras[EDIT_KEY] = "Edit players"
        if not _fits(question, commands):
            question = ""
        for key, label in extras.items():
            if _fits(question, commands | {key: label}):
                commands = commands | {key: label}
        offer(canvas, question, commands)


def _fits(question: str, commands: dict[str, str]) -> bool:
    """On the prompt's row, with room for the key that answers it."""
    labels = [hot_label(PALETTE, key, label) for key, label in commands.items() if label]
    return sum(text_width(part) + len("  ") for part in [question, *labels] if part) < WIDTH

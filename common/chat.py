"""The sysop and the caller type to each other, while the game waits."""

import math

from common.clock import Clock
from common.switchboard import Switchboard
from common.term.canvas import Canvas
from common.term.cells import HEIGHT, WIDTH, Color, Level
from common.term.keys import Key
from common.text import shorten, width_of

_FIRST_ROW, _LAST_ROW = 2, HEIGHT - 2
_WRAP_AFTER = WIDTH - 15  # A space beyond this column starts a new line.


def hold_chat(board: Switchboard, level: Level, name: str, clock: Clock) -> None:
    """Until the sysop presses the chat key again, or Esc. Then the game's screen is redrawn."""
    game_canvas, page = board.canvas, _Page(level, name)
    board.presses.clear()
    board.timers.stop_clock(clock.monotonic())
    while board.chat_wanted:
        board.show(page.canvas)
        while board.chat_wanted and not board.presses and not board.notice_changed:
            board.listen(math.inf)
        if board.presses:
            press = board.presses.popleft()
            page.type(press.key, by_sysop=press.by_sysop)
            board.chat_wanted &= not (press.by_sysop and press.key == Key.ESCAPE)
    board.presses.clear()
    board.timers.start_clock(clock.monotonic())
    if game_canvas:
        board.show(game_canvas)


class _Page:
    def __init__(self, level: Level, name: str) -> None:
        self._level, self._name = level, shorten(name, 20)
        self._line: list[tuple[str, Color]] = []
        self._row = _FIRST_ROW
        self.canvas = self._new_page()

    def type(self, key: str, *, by_sysop: bool) -> None:
        if key == Key.ENTER or (key == " " and self._width() > _WRAP_AFTER):
            self._new_line()
        elif key == Key.BACKSPACE and len(self._line) > 1:
            self._line.pop()
        elif len(key) == 1:
            if self._width() + width_of(key) >= WIDTH:
                self._new_line()
            if not self._line:
                self._line.append((f"{'Sysop' if by_sysop else self._name}: ", Color.WHITE))
            self._line.append((key, Color.YELLOW if by_sysop else Color.LIGHT_CYAN))
        end = self.canvas.write(0, self._row, self._line, width=WIDTH)
        self.canvas.cursor = (end, self._row)

    def _width(self) -> int:
        return sum(width_of(text) for text, _ in self._line)

    def _new_line(self) -> None:
        if not self._line:
            return
        said, self._line, self._row = self._line, [], self._row + 1
        if self._row > _LAST_ROW:  # Scrolling would send the whole page again for each line.
            self.canvas, self._row = self._new_page(), _FIRST_ROW + 1
            self.canvas.write(0, _FIRST_ROW, said)

    def _new_page(self) -> Canvas:
        canvas = Canvas(self._level)
        heading = " The sysop is here to chat. Your clock is stopped."
        canvas.write(0, 0, heading, Color.WHITE, Color.BLUE, width=WIDTH)
        canvas.cursor = (0, _FIRST_ROW)
        return canvas

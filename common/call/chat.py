"""The sysop and the caller type to each other, while the game waits."""

import math

from common.call.display import Display
from common.call.event_loop import EventLoop
from common.clock import Clock
from common.term.canvas import Canvas
from common.term.cells import HEIGHT, WIDTH, Color
from common.term.keys import Key
from common.text import shorten, width_of

_FIRST_ROW = 2
_LAST_ROW = HEIGHT - 2
_WRAP_AFTER = 0.8  # A space beyond this much of the width starts a new line.


def hold_chat(loop: EventLoop, name: str, clock: Clock) -> None:
    """Until the sysop presses the chat key again, or Esc. Then the game's screen is redrawn."""
    game_canvas = loop.display.canvas
    page = _Page(loop.display, name)
    loop.presses.clear()
    loop.timers.stop_clock(clock.monotonic())
    while loop.chat_wanted:
        loop.show(page.canvas)
        while loop.chat_wanted and not loop.presses and not loop.display.is_stale:
            loop.wait_for_input(math.inf)
        if loop.presses:
            press = loop.presses.popleft()
            page.type(press.key, by_sysop=press.by_sysop)
            if press.by_sysop and press.key == Key.ESCAPE:
                loop.chat_wanted = False
    loop.presses.clear()
    loop.timers.start_clock(clock.monotonic())
    if game_canvas:
        loop.show(game_canvas)


class _Page:
    def __init__(self, display: Display, name: str) -> None:
        self._display = display
        self._name = shorten(name, 20)
        self._line: list[tuple[str, Color]] = []
        self._row = _FIRST_ROW
        self.canvas = self._new_page()

    def type(self, key: str, *, by_sysop: bool) -> None:
        if key == Key.ENTER or (key == " " and self._width() > _WRAP_AFTER * self.canvas.width):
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
        said = self._line
        self._line = []
        self._row += 1
        if self._row > _LAST_ROW:  # Scrolling would send the whole page again for each line.
            self.canvas = self._new_page()
            self._row = _FIRST_ROW + 1
            self.canvas.write(0, _FIRST_ROW, said)

    def _new_page(self) -> Canvas:
        canvas = self._display.new_canvas()
        heading = " The sysop is here to chat. Your clock is stopped."
        canvas.write(0, 0, heading, Color.WHITE, Color.BLUE, width=WIDTH)
        canvas.cursor = (0, _FIRST_ROW)
        return canvas

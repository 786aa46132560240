"""Running an editor at the sysop's own terminal."""

import os
from typing import Protocol

from common import HEIGHT, WIDTH, Canvas, Exit, Level, wrap
from common.call.signals import noting_signals


class FullScreen(Protocol):
    """Keys in, a canvas out."""

    finished: bool

    @property
    def has_changes(self) -> bool:
        """That are not saved."""

    def press(self, key: str) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


def run_at_terminal(editor: FullScreen) -> Exit:
    from common.call.console.terminal import open_terminal

    with noting_signals() as signals, open_terminal() as terminal:
        drawn_for = None
        while not editor.finished:
            columns, rows = terminal.size
            fits = columns >= WIDTH and rows >= HEIGHT
            if drawn_for != terminal.size:
                canvas = Canvas(Level.COLOR) if fits else _too_small(columns)
                if fits:
                    editor.draw(canvas)
                drawn_for = terminal.size
                terminal.draw(canvas.rows, canvas.cursor or (0, HEIGHT - 1))
            key = terminal.read(0.2)
            if signals or not os.isatty(0):
                return signals[0] if signals else Exit.CARRIER
            if isinstance(key, str) and fits:
                editor.press(key)
                drawn_for = None
            elif key in ("q", "Q", "^C") and not editor.has_changes:
                break
    return Exit.LEFT


def _too_small(columns: int) -> Canvas:
    canvas = Canvas(Level.COLOR)
    message = f"Make this window at least {WIDTH + 1} x {HEIGHT}. Your changes are kept meanwhile."
    for y, line in enumerate(wrap(message, max(4, columns - 1))):
        canvas.write(0, y, line)
    return canvas

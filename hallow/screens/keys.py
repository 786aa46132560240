"""Keys: showing which to press, and forgiving the Enter that habit adds."""

from collections.abc import Mapping

from common import PROMPT_ROW, WIDTH, Call, Canvas, Color, Key, width_of

_ENTER_FOLLOWS = 0.6  # seconds


def forgive_enter(call: Call) -> None:
    """After a key that acts at once, where no game's `Watch` is there to do it."""
    if call.pause(_ENTER_FOLLOWS) and call.peek() == Key.ENTER:
        call.key()


def offer(canvas: Canvas, question: str, keys: Mapping[str, str]) -> None:
    """The row that the kit's `menu` draws, without its wait, which knows no game's clock."""
    labels = [f"[{key}] {label}" for key, label in keys.items()]
    x = 0 if canvas.plain else (WIDTH - width_of("  ".join([question, *labels]).strip())) // 2
    canvas.fill(0, PROMPT_ROW, WIDTH, 1)
    canvas.hot_spot(0, PROMPT_ROW, WIDTH, 1, Key.CLICK)  # over those of the row's last offer
    if question:
        x = canvas.write(x, PROMPT_ROW, question, Color.WHITE) + 2
    for key, label in keys.items():
        end = canvas.write(x, PROMPT_ROW, ["[", (key, canvas.palette.hot), f"] {label}"])
        canvas.hot_spot(x, PROMPT_ROW, end - x, 1, key)
        x = end + 2
    canvas.cursor = (canvas.write(x - 2, PROMPT_ROW, ": " if canvas.plain else " "), PROMPT_ROW)

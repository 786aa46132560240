"""Big letters, three rows high, made of half blocks."""

_LETTERS = " $0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ!?.,-"
# One column of this sheet for each of the letters above, divided by bars.
_SHEET = (
    " |▄█▀|█▀█|▄█ |▀▀█|▀▀█|█ █|█▀▀|█▀▀|▀▀█|█▀█|█▀█|▄▀▄|█▀▄|▄▀▀|█▀▄|█▀▀|█▀▀|▄▀▀|█ █|▀█▀|  █|█ █|█  "
    "|█▄ ▄█|█▄ █|▄▀▄|█▀▄|▄▀▄|█▀▄|▄▀▀|▀█▀|█ █|█ █|█   █|█ █|█ █|▀▀█|█|▀▀▄| | |  ",
    " | █▄|█ █| █ |█▀▀| ▀█|▀▀█|▀▀█|█▀█|  █|█▀█|▀▀█|█▀█|█▀▄|█  |█ █|█▀ |█▀ |█ █|█▀█| █ |▄ █|█▀▄|█  "
    "|█ ▀ █|█ ▀█|█ █|█▀ |█▄█|█▀▄| ▀▄| █ |█ █|█ █|█▄▀▄█|▄▀▄| █ |▄▀ |▀| ▀ | | |▀▀",
    " |▀▀ |▀▀▀|▀▀▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀|▀ ▀|▀▀ | ▀▀|▀▀ |▀▀▀|▀  | ▀▀|▀ ▀|▀▀▀| ▀ |▀ ▀|▀▀▀"
    "|▀   ▀|▀  ▀| ▀ |▀  | ▀▀|▀ ▀|▀▀ | ▀ |▀▀▀| ▀ |▀   ▀|▀ ▀| ▀ |▀▀▀|▀| ▀ |▀|█|  ",
)
_ROWS = [dict(zip(_LETTERS, row.split("|"), strict=True)) for row in _SHEET]


def big_letters(text: str) -> list[str]:
    """Three rows to write one below another. A character that the font lacks becomes "?"."""
    return [" ".join(row.get(char, row["?"]) for char in text.upper()) for row in _ROWS]

"""Redraw docs/pictures from real calls: .venv/bin/python build/screenshots.py. Needs ansilove."""

import subprocess
import tempfile
from pathlib import Path

from tour import every_tour

from common import HEIGHT, Color, Picture
from common.term.art import write_ans

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# How far through each stop of the tour its picture is taken, so that a race is seen half run.
MOMENTS = {
    "doors-menu": 1.0,
    "tick-squares": 1.0,
    "tick-dragon": 1.0,
    "mcrace-news": 1.0,
    "mcrace-garage": 1.0,
    "mcrace-lights": 1.0,
    "mcrace-race": 0.6,
    "hallow-street": 1.0,
    "empire-map": 1.0,
    "empire-an-order": 1.0,
    "empire-results": 1.0,
    "holidays-menu": 1.0,
    "holidays-canada-map": 1.0,
    "booksearch-library": 1.0,
    "wordsearch-grid": 1.0,
}
_MARGIN = [(".", Color.BLACK, Color.BLACK)]  # Black on black, since ansilove trims blank rows.


def draw(rows: Picture, file: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        screen = Path(folder, "screen.ans")
        screen.write_bytes(write_ans([_MARGIN, *rows[: HEIGHT - 1], _MARGIN]))
        subprocess.run(["ansilove", "-q", "-o", file, screen], check=True)


if __name__ == "__main__":
    frames: dict[str, list[Picture]] = {}
    for door, screens in every_tour():
        for shown in screens:
            frames.setdefault(f"{door}-{shown.stop.name}", []).append(shown.rows)
    for name, moment in MOMENTS.items():
        draw(frames[name][round(moment * (len(frames[name]) - 1))], PICTURES / f"{name}.png")

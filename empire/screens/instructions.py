"""The instructions, which are one text file divided by headings such as "C. The game menu"."""

import re

from common import Assets, Call, bar, pager
from empire.screens.look import PALETTE, page

MAP_SECTION = "D"
ORDERS_SECTION = "F"
_HEADING = re.compile(r"([A-P])\. (.+)")


def show_instructions(call: Call, assets: Assets) -> None:
    sections = _sections(assets)
    titles = {key: lines[0] for key, lines in sections.items()} | {"Q": "Quit"}
    next_one = 0
    while True:
        canvas = page(call, "Instructions", text=["New to the game? Press Enter for each in turn."])
        key = bar(call, canvas, 0 if canvas.plain else 22, 4, titles, lit=next_one)
        if key == "Q":
            return
        show_section(call, assets, key)
        next_one = list(titles).index(key) + 1


def show_section(call: Call, assets: Assets, key: str) -> None:
    sections = _sections(assets)
    lines = sections.get(key) or next(iter(sections.values()))
    pager(call, lines[0], "\n".join(lines[1:]).strip("\n").split("\n"), PALETTE)


def _sections(assets: Assets) -> dict[str, list[str]]:
    """Each one's title and lines. A sysop's file with no headings is all one section."""
    sections: dict[str, list[str]] = {}
    lines = ["Instructions"]
    for line in assets.lines("EMPIRE.HLP"):
        if found := _HEADING.fullmatch(line):
            lines = sections.setdefault(found[1], [found[2]])
        else:
            lines.append(line)
    return sections or {"A": lines}

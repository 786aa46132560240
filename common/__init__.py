"""The door kit. What this file exports is its public face; docs/writing-a-door.md explains it."""

# ruff: noqa: E402
import gc

# A door makes little garbage. By default a twentieth of its start would go on looking for it.
gc.set_threshold(20_000)

from common.assets import Assets
from common.bulletin import write_bulletins
from common.call import Call
from common.clock import Clock
from common.commandline import complain, say
from common.door import Door, Handover
from common.errors import SetupError
from common.home import Home
from common.names import player_key
from common.paths import find_in
from common.records import MixedRecordFile, RecordFile
from common.runner import run, run_maintenance
from common.settings import Number, Switch
from common.term.art import color_of, from_pixels
from common.term.canvas import Canvas, Palette
from common.term.cells import HEIGHT, WIDTH, Color, Level, Picture
from common.term.keys import Key
from common.term.lettering import big_letters
from common.text import clean, plural, shorten, split_lines, width_of, wrap
from common.widgets import (
    PROMPT_ROW,
    Column,
    any_key,
    bar,
    farewell,
    heading,
    menu,
    offer,
    pager,
    prompt,
    table,
    title_screen,
)

__all__ = [
    "HEIGHT",
    "PROMPT_ROW",
    "WIDTH",
    "Assets",
    "Call",
    "Canvas",
    "Clock",
    "Color",
    "Column",
    "Door",
    "Handover",
    "Home",
    "Key",
    "Level",
    "MixedRecordFile",
    "Number",
    "Palette",
    "Picture",
    "RecordFile",
    "SetupError",
    "Switch",
    "any_key",
    "bar",
    "big_letters",
    "clean",
    "color_of",
    "complain",
    "farewell",
    "find_in",
    "from_pixels",
    "heading",
    "menu",
    "offer",
    "pager",
    "player_key",
    "plural",
    "prompt",
    "run",
    "run_maintenance",
    "say",
    "shorten",
    "split_lines",
    "table",
    "title_screen",
    "width_of",
    "wrap",
    "write_bulletins",
]

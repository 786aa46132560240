"""The door kit. What this file exports is its public face, which docs/api.md lists.

It has four floors, and each uses only those below it. docs/a-call.md follows a call through them.

    door/                       what a game declares, its arguments, and running it
    screens/                    widgets, assets and bulletins
    call/   data/               the Call and its event loop; the Home and its files
    link/   dropfile/   term/   bytes to the caller; who the caller is; keys and cells
"""

# ruff: noqa: E402
import gc

# A door makes little garbage. By default a twentieth of its start would go on looking for it.
gc.set_threshold(100_000)

from typing import TYPE_CHECKING

from common.call.call import Call
from common.clock import Clock
from common.data.home import Home
from common.data.saved_file import Damaged
from common.data.settings import Choice, Number, Setting, Switch, Text
from common.decoding import Decoded, Undecodable, decode_document
from common.door.declaration import Door, Greeting, Handover, Standings
from common.door.output import complain, confirm, say
from common.door.run import run, run_maintenance
from common.dropfile.names import player_key
from common.errors import Exit, SetupError
from common.paths import find_in
from common.screens import PROMPT_ROW
from common.screens.assets import Assets
from common.screens.stills import any_key, farewell, title_screen
from common.term.art import color_of, from_pixels
from common.term.canvas import Canvas, Palette, RichText, Span, text_width
from common.term.cells import HEIGHT, WIDTH, Cell, Color, Level, Picture
from common.term.keys import Key
from common.text import clean, plural, shorten, split_lines, width_of, wrap

# A door is a process a call, so what few doors need before their titles is imported when asked for.
_LATER = {
    "common.data.database": ("Database",),
    "common.data.paper.story": ("Story",),
    "common.data.records": ("MixedRecordFile", "RecordFile", "Upgrade", "is_record_file"),
    "common.door.players": ("Action", "Field", "Item", "Players", "Submenu"),
    "common.screens.bulletins": ("disarm", "write_bulletins"),
    "common.screens.choosing": ("hot_label", "offer"),
    "common.screens.frames": ("Column", "heading", "rule", "table"),
    "common.screens.lettering": ("big_letters",),
    "common.screens.menus": ("bar", "menu", "yes_no"),
    "common.screens.pager": ("pager",),
    "common.screens.paper": ("post_stories", "show_paper"),
    "common.screens.prompts": ("number_prompt", "prompt"),
    "common.term.drawing": ("Drawing", "Shade", "mirrored", "recolored", "size_of"),
}
if TYPE_CHECKING:
    from common.data.database import Database
    from common.data.paper.story import Story
    from common.data.records import MixedRecordFile, RecordFile, Upgrade, is_record_file
    from common.door.players import Action, Field, Item, Players, Submenu
    from common.screens.bulletins import disarm, write_bulletins
    from common.screens.choosing import hot_label, offer
    from common.screens.frames import Column, heading, rule, table
    from common.screens.lettering import big_letters
    from common.screens.menus import bar, menu, yes_no
    from common.screens.pager import pager
    from common.screens.paper import post_stories, show_paper
    from common.screens.prompts import number_prompt, prompt
    from common.term.drawing import Drawing, Shade, mirrored, recolored, size_of
else:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(__import__(module, fromlist=[name]), name)
        raise AttributeError(f"module 'common' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "HEIGHT",
    "PROMPT_ROW",
    "WIDTH",
    "Action",
    "Assets",
    "Call",
    "Canvas",
    "Cell",
    "Choice",
    "Clock",
    "Color",
    "Column",
    "Damaged",
    "Database",
    "Decoded",
    "Door",
    "Drawing",
    "Exit",
    "Field",
    "Greeting",
    "Handover",
    "Home",
    "Item",
    "Key",
    "Level",
    "MixedRecordFile",
    "Number",
    "Palette",
    "Picture",
    "Players",
    "RecordFile",
    "RichText",
    "Setting",
    "SetupError",
    "Shade",
    "Span",
    "Standings",
    "Story",
    "Submenu",
    "Switch",
    "Text",
    "Undecodable",
    "Upgrade",
    "any_key",
    "bar",
    "big_letters",
    "clean",
    "color_of",
    "complain",
    "confirm",
    "decode_document",
    "disarm",
    "farewell",
    "find_in",
    "from_pixels",
    "heading",
    "hot_label",
    "is_record_file",
    "menu",
    "mirrored",
    "number_prompt",
    "offer",
    "pager",
    "player_key",
    "plural",
    "post_stories",
    "prompt",
    "recolored",
    "rule",
    "run",
    "run_maintenance",
    "say",
    "shorten",
    "show_paper",
    "size_of",
    "split_lines",
    "table",
    "text_width",
    "title_screen",
    "width_of",
    "wrap",
    "write_bulletins",
    "yes_no",
]

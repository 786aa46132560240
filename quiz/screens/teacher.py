"""The teacher's menu, and its small forms."""

from collections.abc import Mapping, Sequence
from typing import Any

from common import (
    PROMPT_ROW,
    Call,
    Canvas,
    Color,
    Number,
    Palette,
    Setting,
    Span,
    bar,
    number_prompt,
    prompt,
    rule,
    shorten,
)
from quiz.scene import Scene
from quiz.screens.notices import BACK, form, is_sure, margin, write_wrapped
from quiz.screens.sets import Listing

_TOP = 5
_NOTES = 33  # the column beside the choices
_NEWS_ROW = 16


def teachers_menu(
    call: Call,
    scene: Scene,
    chosen: Listing,
    last: str,
    news: Span,
    *,
    has_password: bool,
    is_locked: bool,
) -> str | None:
    """`last` is the choice to leave the bar on. None to go back."""
    items = {
        "E": ("Edit questions", "List, search, change, delete and add"),
        "N": ("New set", "Name it, and type its questions"),
        "C": ("Choose the set", "The one that pupils play"),
        "R": ("Results", "Who missed what"),
        "S": ("Settings", "Questions a game, minutes, the clock"),
        "P": (
            "Password",
            "It is needed to come here" if has_password else "None: anyone can come here",
        ),
        "L": (
            ("Let pupils choose", "Now they are held to your set")
            if is_locked
            else ("Lock the set", "Now pupils may choose any set")
        ),
    }
    canvas = form(call, scene.palette, scene.title, "Teacher's menu", ())
    canvas.write(margin(canvas), 2, ["In play: ", (chosen.describe(scene), Color.WHITE)])
    return _choose(call, canvas, items, last, news)


def choose_setting(
    call: Call, palette: Palette, values: Mapping[Setting[Any], str], last: int, about: str
) -> int | None:
    hint = "A change is saved at once. Each quiz program has its own settings."
    canvas = form(call, palette, "Settings", "", [hint])
    items = {f"{at}": (each.label, values[each]) for at, each in enumerate(values, 1)}
    choice = _choose(call, canvas, items, f"{last + 1}", (about, palette.text))
    return None if choice is None else int(choice) - 1


def ask_number(call: Call, palette: Palette, setting: Number, now: int) -> int | None:
    canvas = form(call, palette, "Settings", setting.label, [setting.help])
    label = f"{setting.label}, {setting.allowed}"
    return number_prompt(call, canvas, label, low=setting.low, high=setting.high, default=now, y=5)


def ask_set_name(
    call: Call, palette: Palette, title: str, hints: Sequence[str], complaint: str
) -> str | None:
    canvas = form(call, palette, title, "", [*hints, "Esc goes back."])
    write_wrapped(canvas, 9, complaint, Color.LIGHT_RED, rows=10)
    return prompt(call, canvas, "Name:", limit=40, y=6) or None


def is_set_to_be_removed(call: Call, scene: Scene, doomed: Listing) -> bool:
    is_built_in = scene.subject_of(doomed.name) is not None
    outcome = "The built-in questions come back." if is_built_in else "It leaves the menu."
    hints = (doomed.describe(scene), "", f"{outcome} A copy is kept in the folder.")
    canvas = form(call, scene.palette, "Remove a set", "", hints)
    return is_sure(call, canvas, f"Remove {shorten(doomed.name, 32)}?")


def _choose(
    call: Call, canvas: Canvas, items: Mapping[str, tuple[str, str]], last: str, news: Span
) -> str | None:
    """Each item has a label, and a note beside it."""
    x = margin(canvas)
    width = max(len(label) for label, _ in items.values()) + 2
    if canvas.plain:  # There is no bar to keep clear of.
        choices = {key: f"{label:{width}}{note}" for key, (label, note) in items.items()}
    else:
        choices = {key: label for key, (label, _) in items.items()}
        for y, (_, note) in enumerate(items.values(), _TOP):
            canvas.write(_NOTES, y, note, Color.WHITE)
        for y in (_TOP - 1, _TOP + len(items) + 1):
            rule(canvas, x, y, 75)
        canvas.center(PROMPT_ROW, "Press a key in brackets, or use the arrows and Enter.")
    write_wrapped(canvas, _NEWS_ROW, *news, rows=5)
    choice = bar(call, canvas, x, _TOP, choices | BACK, lit=list(items).index(last))
    return None if choice in BACK else choice

"""The views that the stage shows."""

from collections.abc import Sequence

from common import WIDTH, Canvas, Color, RichText, plural
from holidays.scenes.remembrance.rules.countries import Country
from holidays.scenes.remembrance.rules.homecoming import CHOICES, Homecoming, Journey, Memorial
from holidays.scenes.remembrance.screens import maps, pictures, words
from quiz.screens.spots import LETTERS
from quiz.screens.stage import ROWS, TOP
from quiz.screens.views import paste, tell

RETURN_FRAMES = 2  # waiting, and home. A slow line has no time for a walk.
FIELD_FRAMES = 5
_PANEL = maps.MAP_WIDTH + 1  # the column where the map's companion begins
_PANEL_WIDTH = pictures.DOORSTEP_WIDTH
_FIRST_CHOICE = 14
CHOICE_SPOTS = {LETTERS[at]: (_PANEL, _FIRST_CHOICE + 2 * at) for at in range(CHOICES)}


def status(state: Homecoming, *, is_difficult: bool) -> str:
    tally = f"Home: {state.home}   Remembered: {len(state.memorials)}"
    return f"{tally}   Countries: {state.named}" if is_difficult else tally


def summary(state: Homecoming) -> tuple[str, str]:
    headline = "Lest we forget."
    if not state.home:
        return headline, "Thank you for taking time to remember."
    tally = f"{plural(state.home, 'soldier')} came home."
    if state.named:
        tally += f" You named {plural(state.named, 'country', 'countries')}."
    return headline, f"{tally} We remember them all."


def draw_opening(canvas: Canvas) -> None:
    if canvas.plain:
        tell(canvas, words=words.OPENING)
        return
    canvas.paste(0, TOP, maps.whole_map(canvas.level))
    canvas.paste(_PANEL, TOP, pictures.doorstep(1, arrived=False).picture(canvas.level))


def draw_naming(journey: Journey, canvas: Canvas, lit: str) -> None:
    if canvas.plain:
        clues = ["The way home leads through this country.", "", *words.describe(journey.country)]
        tell(canvas, words=clues)
        places = [(0, len(clues) + 3 + at) for at in range(CHOICES)]
    else:
        canvas.paste(0, TOP, maps.close_map(journey.country, canvas.level, with_names=False))
        canvas.paste(_PANEL + 3, TOP, maps.locator(journey.country, canvas.level))
        canvas.write(_PANEL, _FIRST_CHOICE - 2, " The way home leads through", Color.WHITE)
        places = [*CHOICE_SPOTS.values()]
    for key, country, (x, y) in zip(CHOICE_SPOTS, journey.choices, places, strict=True):
        paper = canvas.palette.band if key == lit else Color.BLACK
        pointer = " > " if key == lit else "   "
        label: RichText = [pointer, (key, canvas.palette.hot), f"  {country.name}"]
        canvas.write(x, y, label, Color.WHITE, paper, width=_PANEL_WIDTH)
        canvas.hot_spot(x, y, _PANEL_WIDTH, 1, key)


def draw_return(
    country: Country, home: int, canvas: Canvas, frame: int = RETURN_FRAMES - 1
) -> None:
    if canvas.plain:
        way = f"The way home leads through {country.in_a_sentence}."
        tell(canvas, words.soldiers(home), [way, *words.describe(country)])
        return
    canvas.paste(0, TOP, maps.close_map(country, canvas.level, with_names=True))
    caption: RichText = [(country.name.upper(), Color.YELLOW), f"   Capital: {country.capital}"]
    canvas.write(0, ROWS, caption, Color.WHITE, width=maps.MAP_WIDTH, align="center")
    drawing = pictures.doorstep(home, arrived=frame > 0)
    canvas.paste(_PANEL, TOP, drawing.picture(canvas.level))


def draw_field(
    memorials: Sequence[Memorial], canvas: Canvas, frame: int = FIELD_FRAMES - 1
) -> None:
    if canvas.plain:
        tell(canvas, words.field(memorials), ["The field is quiet."])
        return
    drawing = pictures.field_with(WIDTH, memorials, grown=(frame + 1) / FIELD_FRAMES)
    paste(canvas, drawing)


def draw_ending(state: Homecoming, canvas: Canvas, _frame: int) -> None:
    if canvas.plain:
        sketch = [*words.field(state.memorials), "", *words.soldiers(state.home)]
        tell(canvas, sketch, ["Poppies blow in the field."])
        return
    drawing = pictures.field_and_lane(pictures.ENDING, state.home, state.memorials)
    paste(canvas, drawing)

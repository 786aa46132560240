"""The views that the stage shows: a picture of the warren, or its twin in plain text."""

from collections.abc import Callable

from common import Canvas, Color, Drawing, plural
from holidays.scenes.easter.rules import DOORS, Hunt
from holidays.scenes.easter.screens import art, pictures
from holidays.scenes.easter.screens.pictures import DOORS_IN_A_ROW, PLOT_HEIGHT, PLOT_WIDTH
from quiz.screens.stage import TOP
from quiz.screens.views import paste, side_by_side, sketch_of, tell

DOOR_FRAMES = 2
CLOSING_FRAMES = 2
_PLAIN_RULES = (
    "The rabbit has hidden 15 eggs behind 20 doors, and will show you them once.",
    "Each right answer opens a door. But before you pick, the rabbit swaps what is",
    "behind two doors, and tells you which two. Keep track of the empty ones!",
)


def status(hunt: Hunt) -> str:
    found = plural(len(hunt.collection), "egg")
    return f"{found} in your basket, {len(hunt.hidden)} still hidden."


def summary(hunt: Hunt, rabbits: int) -> tuple[str, str]:
    headline = "The hunt is over. Happy Easter!"
    if not rabbits:
        return headline, "The rabbits are shy today, but a chick has hatched to cheer you on!"
    dancers = "1 rabbit dances" if rabbits == 1 else f"{rabbits} rabbits dance"
    return headline, f"You found {plural(len(hunt.collection), 'egg')}, and {dancers} for you!"


def draw_opening(hunt: Hunt, canvas: Canvas) -> None:
    if canvas.plain:
        tell(canvas, sketch_of(art.PLAIN_RABBIT), _PLAIN_RULES)
    else:
        paste(canvas, _warren(hunt))


def draw_eggs(hunt: Hunt, canvas: Canvas) -> None:
    if canvas.plain:
        empty = ", ".join(door for door in DOORS if door not in hunt.hidden)
        grid = _grid(lambda door: f"{door} (egg)" if door in hunt.hidden else f"{door}  ... ")
        tell(canvas, grid, [f"There is an egg behind every door but these: {empty}."])
        return
    drawing = pictures.warren(hunt.collection)
    for door in DOORS:
        egg = hunt.hidden.get(door)
        pictures.add_doorway(drawing, door, art.NEST if egg is None else pictures.painted(egg))
        x, y = pictures.corner_of(door)
        if egg is None:
            drawing.write(x + 4, y + 2, door, Color.WHITE)
    paste(canvas, drawing)


def draw_closing(hunt: Hunt, canvas: Canvas, _frame: int) -> None:
    """Every frame is the same: the doors shut at once, and are seen so for a moment."""
    paste(canvas, _warren(hunt))


def draw_doors(hunt: Hunt, canvas: Canvas, lit: str) -> None:
    if canvas.plain:
        grid = _grid(lambda door: "[   ]" if door in hunt.opened else f"[ {door} ]")
        tell(canvas, grid, [f"Right! These doors are still shut: {' '.join(hunt.closed)}"])
        return
    paste(canvas, _warren(hunt, lit))
    for door in hunt.closed:
        x, y = pictures.corner_of(door)
        canvas.hot_spot(x - 1, TOP + y // 2, PLOT_WIDTH, PLOT_HEIGHT // 2, door)


def draw_opened(
    hunt: Hunt, door: str, egg: int | None, canvas: Canvas, frame: int = DOOR_FRAMES - 1
) -> None:
    if canvas.plain:
        picture = sketch_of(art.PLAIN_CHICK if egg is None else art.PLAIN_EGG)
        basket = "\\" + "0" * len(hunt.collection) + "/"
        tell(canvas, [*picture, basket] if hunt.collection else picture, [f"Door {door} opens."])
        return
    drawing = _warren(hunt, cheers=egg is not None)
    behind = art.CHICK if egg is None else pictures.painted(egg)
    pictures.add_doorway(drawing, door, behind, is_ajar=frame == 0)
    paste(canvas, drawing)


def draw_ending(rabbits: int, canvas: Canvas, frame: int) -> None:
    if not canvas.plain:
        paste(canvas, pictures.dance(rabbits, frame))
        return
    dancers = [art.PLAIN_DANCERS[at % len(art.PLAIN_DANCERS)] for at in range(rabbits)]
    tell(canvas, side_by_side(dancers) or sketch_of(art.PLAIN_CHICK))


def _warren(hunt: Hunt, lit: str = "", *, cheers: bool = False) -> Drawing:
    drawing = pictures.warren(hunt.collection, cheers=cheers)
    for door in DOORS:
        if door in hunt.opened:
            pictures.add_doorway(drawing, door, art.NEST)
        else:
            pictures.add_door(drawing, door, is_lit=door == lit)
    return drawing


def _grid(label: Callable[[str], str]) -> list[str]:
    rows = [DOORS[at : at + DOORS_IN_A_ROW] for at in range(0, len(DOORS), DOORS_IN_A_ROW)]
    return ["   ".join(map(label, row)) for row in rows]

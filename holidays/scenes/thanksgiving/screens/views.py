"""The views: the table, the choice of a dish, and the ending, each in a picture or in words."""

from collections.abc import Mapping

from common import WIDTH, Canvas, Color, Level, plural, wrap
from holidays.scenes.thanksgiving.rules import JUNK, PLACES, TRADITIONAL, Dinner, Dish, Guest, Meal
from holidays.scenes.thanksgiving.screens import art, pictures
from holidays.screens.faces import CHEERING, SMILING
from quiz.screens.spots import LETTERS
from quiz.screens.stage import ENDING_ROWS, TOP
from quiz.screens.views import tell

DISHES = dict(zip(LETTERS, (*TRADITIONAL, *JUNK), strict=False))
KEYS = {"A-L": "Serve"}
_LIFTS = (4, 2, 0)  # pixels above the table, frame by frame
DROP_FRAMES = len(_LIFTS)
CHEER_FRAMES = len(Guest) + 1  # The guests light up in turn.

_CUPBOARDS = {"TRADITIONAL": 0, "JUNK FOOD": WIDTH - 2 * pictures.SHELF_WIDTH}
_CORNERS = [
    (left + column * pictures.SHELF_WIDTH, 2 + row * pictures.SHELF_HEIGHT)
    for left in _CUPBOARDS.values()
    for row in range(3)
    for column in range(2)
]
_SHELVES = dict(zip(DISHES, _CORNERS, strict=True))  # in pixels
SPOTS = {key: (x + pictures.SHELF_WIDTH // 2, TOP + y // 2 + 2) for key, (x, y) in _SHELVES.items()}

_REMARKS = {
    Meal.NOTHING: "No dishes yet, but everyone is thankful that you came.",
    Meal.ALL_THE_SAME: '"{dish} again?" laughs Grandpa. "I can guess what you are thankful for!"',
    Meal.TRADITIONAL: '"A real Thanksgiving dinner!" says Grandma. "Just like the old days."',
    Meal.MOSTLY_TRADITIONAL: '"A fine feast," says Grandpa, and sneaks a little of the junk food.',
    Meal.HALF_AND_HALF: '"Half old and half new," says Grandma. "Something for everyone!"',
    Meal.MOSTLY_JUNK: '"What a party!" says Brother. Grandma keeps the real food to herself.',
    Meal.JUNK: '"All junk food!" cheer the children. Grandma books the dentist.',
}


def status(dinner: Dinner, *, just_missed: bool) -> str:
    if just_missed:
        return f"No dish this time. {dinner.guest} is still hungry."
    return f"{_dishes_served(dinner)} served. {plural(dinner.smiles, 'smile')}."


def news(before: Dinner, dish: Dish) -> str:
    if before.is_wished_for(dish):
        return f"Just what {before.guest} wished for! Two smiles."
    return f"{dish.name} for {before.guest}. One smile."


def summary(dinner: Dinner) -> tuple[str, str]:
    first = dinner.served[0].name if dinner.served else ""
    dishes = f"{_dishes_served(dinner)}: {dinner.traditional} traditional, {dinner.junk} junk"
    winnings = f"You served {dishes}. You won {plural(dinner.smiles, 'smile')}."
    return _REMARKS[dinner.meal].format(dish=first), winnings if dinner.served else "Come again!"


def draw_table(
    dinner: Dinner, delighted: Guest | None, canvas: Canvas, frame: int = DROP_FRAMES - 1
) -> None:
    """The newest dish drops into its place, where it is by the last frame."""
    if canvas.plain:
        _list_table(canvas, dinner)
        return
    faces = {guest: CHEERING if guest is delighted else SMILING for guest in Guest}
    canvas.paste(0, TOP, pictures.dining_room(dinner, faces, canvas.level, _LIFTS[frame]))


def draw_ending(dinner: Dinner, canvas: Canvas, frame: int) -> None:
    if canvas.plain:
        _list_table(canvas, dinner)
        return
    faces = {
        guest: CHEERING if dinner.served and frame > seat else SMILING
        for seat, guest in enumerate(Guest)
    }
    picture = pictures.dining_room(dinner, faces, canvas.level)
    canvas.paste(0, TOP, picture[2:][:ENDING_ROWS])  # from under the garland


def draw_choice(dinner: Dinner, canvas: Canvas, lit: str) -> None:
    wish = f"I wish for something {dinner.wish}!"
    if canvas.plain:
        canvas.center(TOP + 1, f'{dinner.guest} says, "{wish}"', Color.WHITE)
        _list_choice(canvas)
        return
    shelves = {DISHES[key]: corner for key, corner in _SHELVES.items()}
    canvas.paste(0, TOP, pictures.cupboards(shelves, dinner.guest, canvas.level))
    _draw_bubble(canvas, dinner.guest, wish)
    for title, x in _CUPBOARDS.items():
        canvas.write(x, TOP, title, Color.WHITE, width=2 * pictures.SHELF_WIDTH, align="center")
    for key, (x, y) in _SHELVES.items():
        edge = TOP + (y + art.DISH_HEIGHT) // 2
        _draw_label(canvas, x, edge, key, is_lit=key == lit)
        canvas.hot_spot(x, TOP + y // 2, pictures.SHELF_WIDTH, pictures.SHELF_HEIGHT // 2, key)


def _draw_label(canvas: Canvas, x: int, y: int, key: str, *, is_lit: bool) -> None:
    name = DISHES[key].name
    width = pictures.SHELF_WIDTH
    if is_lit:
        canvas.write(x, y, f">{key} {name}", Color.BLACK, Color.GREY, width=width)
    else:
        canvas.write(x, y, [(f" {key} ", Color.YELLOW), name], Color.WHITE, width=width)


def _draw_bubble(canvas: Canvas, guest: Guest, wish: str) -> None:
    x = 32
    width = 15
    lines = ["", *wrap(wish, width - 4), ""]
    tail = TOP + 8
    for y, line in enumerate(lines, tail - len(lines)):
        canvas.write(x, y, line, Color.BLACK, Color.GREY, width=width, align="center")
    wall = Color.RED if canvas.level is Level.COLOR else Color.BLACK
    canvas.write(x + 6, tail, "▀█", Color.GREY, wall)
    canvas.write(x - 2, TOP + 18, guest, Color.WHITE, width=width + 4, align="center")


def _list_choice(canvas: Canvas) -> None:
    width = 19  # Two columns fit on a narrow screen.
    for column, title in enumerate(_CUPBOARDS):
        canvas.write(column * width, TOP + 3, title)
    for number, (key, dish) in enumerate(DISHES.items()):
        column, row = divmod(number, len(TRADITIONAL))
        canvas.write(column * width, TOP + 4 + row, f"{key}  {dish.name}")


def _list_table(canvas: Canvas, dinner: Dinner) -> None:
    table = dinner.table
    if not canvas.pictures:
        names = ", ".join(dish.name for dish in table.values()) or "only empty plates"
        tell(canvas, words=wrap(f"On the table: {names}.", WIDTH))
        return
    for seat, guest in enumerate(Guest):
        for y, line in enumerate((art.HAIR_SKETCHES[guest], "(^_^)", guest), TOP + 1):
            canvas.write(4 + 18 * seat, y, line, width=art.GUEST_WIDTH, align="center")
    _sketch_table(canvas, table, TOP + 4)


def _sketch_table(canvas: Canvas, table: Mapping[int, Dish], top: int) -> None:
    across = PLACES // 2
    for y in (top, top + 10):
        canvas.write(0, y, "=" * across * pictures.SHELF_WIDTH)
    for place in range(PLACES):
        row, column = divmod(place, across)
        dish = table.get(place)
        lines = (*art.SKETCHES[dish.name], dish.name.center(12)) if dish else art.EMPTY_SKETCH
        for y, line in enumerate(lines, top + 1 + 5 * row):
            canvas.write(1 + column * pictures.SHELF_WIDTH, y, line)


def _dishes_served(dinner: Dinner) -> str:
    return plural(len(dinner.served), "dish", "dishes")
